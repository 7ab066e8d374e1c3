// The search behind welding.
#include "geometry/core/near_segments.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

namespace areacast {

TEST_CASE("every segment within reach of an end is found, and few others, in knots that are far apart") {
  std::mt19937 random{8};
  const auto offset = [&](Coord size) {
    const auto x = static_cast<Coord>(random() % size);
    return Plan{x, static_cast<Coord>(random() % size)};
  };
  std::vector<NearSegments::Ends> segments;
  for (Coord i = 0; i < 1000; ++i) {
    const Plan a = offset(1500) + Plan::Constant(i % 2 * 4'000'000);
    const Coord size = i % 50 < 2 ? 3000 : 60;
    segments.push_back({a, a + offset(2 * size) - Plan::Constant(size)});
  }
  NearSegments index{segments, {25}};
  std::size_t shown = 0;
  for (std::size_t end = 0; end < segments.size(); end += 25) {
    const std::span<const std::uint32_t> found = index.around(segments[end].b);
    shown += found.size();
    for (std::uint32_t i = 0; i < segments.size(); ++i) {
      const Eigen::Vector2d gap = (segments[end].b - segments[i].a).cast<double>();
      const Eigen::Vector2d run = (segments[i].b - segments[i].a).cast<double>();
      const double share = std::clamp(gap.dot(run) / std::max(run.squaredNorm(), 1.0), 0.0, 1.0);
      if ((gap - share * run).norm() <= 25) CHECK(std::ranges::binary_search(found, i));
    }
  }
  CHECK(shown < segments.size() * 2);
}

}  // namespace areacast
