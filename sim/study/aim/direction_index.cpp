#include "sim/study/aim/direction_index.hpp"

#include <algorithm>

namespace areacast::aiming {

void DirectionIndex::clear() {
  for (std::vector<Item>& wedge : wedges_) wedge.clear();
}

void DirectionIndex::add(Item item, const Eigen::Vector2d& offset, double width, double behind) {
  const auto file = [&](std::vector<Item>& wedge) {
    if (wedge.empty() || wedge.back() != item) wedge.push_back(item);
  };
  const double along_squared = offset.squaredNorm() - width * width;
  if (along_squared <= behind * behind) {
    std::ranges::for_each(wedges_, file);
    return;
  }
  // The two tangents to the circle of `width` round the offset.
  const Eigen::Vector2d ahead = offset * std::sqrt(along_squared);
  const Eigen::Vector2d aside = Eigen::Vector2d{-offset.y(), offset.x()} * width;
  const std::size_t last = wedge_of(ahead + aside);
  for (std::size_t wedge = wedge_of(ahead - aside); wedge != last; wedge = (wedge + 1) % count)
    file(wedges_[wedge]);
  file(wedges_[last]);
  file(wedges_.back());
}

/// The share of the way round a diamond rises with the angle, and takes no trigonometry.
std::size_t DirectionIndex::wedge_of(const Eigen::Vector2d& direction) {
  const double east = direction.x() / direction.lpNorm<1>();
  const double quarters = direction.y() >= 0 ? 1 - east : 3 + east;
  return static_cast<std::size_t>(quarters * count / 4) % count;
}

}  // namespace areacast::aiming
