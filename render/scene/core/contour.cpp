// Marching squares on a polar grid, then a search for the corners that it cuts off.
#include "render/scene/core/contour.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "geometry/core/polygon.hpp"

namespace areacast::render {
namespace {

using Eigen::Vector2d;

/// A crossing between two samples, of which the first is inside.
struct Crossing {
  int spoke = 0;
  int ring = 0;
  int direction = 0;  ///< toward the outside sample; see `neighbour_steps`
  bool operator==(const Crossing&) const = default;
};

/// Outward, clockwise, inward and anticlockwise, as changes of spoke and ring. Each is right of the last.
constexpr std::array<std::array<int, 2>, 4> neighbour_steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

class Tracer {
 public:
  Tracer(const PolarSampling& sampling, const SpotTest& inside, const SpotTest& lit)
      : sampling_(sampling),
        inside_(inside),
        lit_(lit),
        samples_(static_cast<std::size_t>(sampling.spokes) * sampling.rings) {
    for (int spoke = 0; spoke < sampling.spokes; ++spoke) {
      // No spoke lies along the grid, where walls would be grazed.
      const double angle = 2 * std::numbers::pi * (spoke + 0.37) / sampling.spokes;
      directions_.emplace_back(std::cos(angle), std::sin(angle));
      sample_spoke(spoke);
    }
  }

  std::vector<Contour> contours() {
    std::vector<Contour> found;
    for (int spoke = 0; spoke < sampling_.spokes; ++spoke) {
      for (int ring = 0; ring < sampling_.rings; ++ring) {
        for (int direction = 0; direction < 4 && is_in(spoke, ring); ++direction) {
          if ((sample(spoke, ring) & (1 << direction)) != 0 ||
              is_in(spoke + neighbour_steps[direction][0], ring + neighbour_steps[direction][1]))
            continue;
          const Contour rough = follow({spoke, ring, direction});
          if (!is_speck(rough)) found.push_back(sharpened(thinned(rough)));
        }
      }
    }
    return found;
  }

 private:
  static constexpr std::uint8_t in = 16;  ///< the lower bits say which of a sample's crossings are traced
  static constexpr double hub = 4;        ///< the radius of the first ring, in steps

  int wrapped(int spoke) const { return (spoke + sampling_.spokes) % sampling_.spokes; }
  std::uint8_t& sample(int spoke, int ring) { return samples_[wrapped(spoke) * sampling_.rings + ring]; }
  bool is_in(int spoke, int ring) { return ring >= 0 && ring < sampling_.rings && sample(spoke, ring) != 0; }
  static Plan spot_of(const Vector2d& point) { return {nearest_step(point.x()), nearest_step(point.y())}; }
  bool holds(const Vector2d& point) const {
    const Plan spot = spot_of(point);
    return inside_(spot) && (!lit_ || lit_(spot));
  }
  Vector2d place(int spoke, int ring) const {
    const double radius = ring < 0 ? 0 : hub + sampling_.reach * ring / sampling_.rings;
    return sampling_.centre.cast<double>() + directions_[wrapped(spoke)] * radius;
  }

  void sample_spoke(int spoke) {
    rings_.clear();
    for (int ring = 0; ring < sampling_.rings; ++ring) {
      if (inside_(spot_of(place(spoke, ring)))) rings_.push_back(ring);
    }
    const auto is_lit = [&](int ring) { return !lit_ || lit_(spot_of(place(spoke, ring))); };
    if (sampling_.endless_shadows) {
      rings_.erase(std::ranges::partition_point(rings_, is_lit), rings_.end());
    } else {
      std::erase_if(rings_, std::not_fn(is_lit));
    }
    for (const int ring : rings_) sample(spoke, ring) = in;
  }

  Vector2d edge_between(Vector2d inner, Vector2d outer) const {
    while ((inner - outer).squaredNorm() > sampling_.tolerance * sampling_.tolerance) {
      const Vector2d middle = (inner + outer) / 2;
      (holds(middle) ? inner : outer) = middle;
    }
    return (inner + outer) / 2;
  }

  /// Tries `share` of the way out first, and updates it. Along a shadow or an arc the share stays the same.
  Vector2d edge_near(const Vector2d& inner, const Vector2d& outer, double& share) const {
    const double length = (outer - inner).norm();
    const auto at = [&](double part) {
      return Vector2d{inner + (outer - inner) * std::clamp(part, 0.0, 1.0)};
    };
    const Vector2d before = at(share - sampling_.tolerance / length);
    const Vector2d after = at(share + sampling_.tolerance / length);
    const bool farther = holds(after);
    if (!farther && holds(before)) return at(share);
    const Vector2d edge = farther ? edge_between(after, outer) : edge_between(inner, before);
    share = (edge - inner).norm() / length;
    return edge;
  }

  /// Walks round with the inside on its right.
  Contour follow(const Crossing& first) {
    Contour contour;
    Crossing at = first;
    std::array<double, 4> shares{0.5, 0.5, 0.5, 0.5};
    do {
      sample(at.spoke, at.ring) |= static_cast<std::uint8_t>(1 << at.direction);
      const auto [out_spoke, out_ring] = neighbour_steps[at.direction];
      const auto [on_spoke, on_ring] = neighbour_steps[(at.direction + 1) % 4];
      contour.push_back(edge_near(place(at.spoke, at.ring), place(at.spoke + out_spoke, at.ring + out_ring),
                                  shares[at.direction]));
      const int spoke = wrapped(at.spoke + on_spoke);
      const int ring = at.ring + on_ring;
      if (is_in(spoke + out_spoke, ring + out_ring)) {
        at = {wrapped(spoke + out_spoke), ring + out_ring, (at.direction + 3) % 4};
      } else if (is_in(spoke, ring)) {
        at = {spoke, ring, at.direction};
      } else {
        at.direction = (at.direction + 1) % 4;
      }
    } while (at != first);
    return contour;
  }

  bool is_speck(const Contour& contour) const {
    const double size = 2 * (hub + sampling_.tolerance);
    return std::ranges::all_of(contour,
                               [&](const Vector2d& point) { return (point - contour[0]).norm() < size; });
  }

  /// Leaves out the points of straight runs.
  Contour thinned(const Contour& contour) const {
    Contour kept{contour.front()};
    std::size_t last = 0;
    for (std::size_t next = 2; next <= contour.size(); ++next) {
      const Vector2d& end = contour[next % contour.size()];
      const auto strays = [&](const Vector2d& point) {
        return squared_distance_to(contour[last], end, point) > sampling_.tolerance * sampling_.tolerance;
      };
      const auto begin = contour.begin();
      if (std::any_of(begin + static_cast<std::ptrdiff_t>(last + 1),
                      begin + static_cast<std::ptrdiff_t>(next), strays)) {
        kept.push_back(contour[last = next - 1]);
      }
    }
    return kept;
  }

  Contour sharpened(const Contour& contour) const {
    Contour result;
    for (std::size_t i = 0; i < contour.size(); ++i) {
      result.push_back(contour[i]);
      sharpen(contour[i], contour[(i + 1) % contour.size()], 6, result);
    }
    return result;
  }

  /// Adds the points that the edge passes through between `from` and `to`, where it leaves their chord.
  void sharpen(const Vector2d& from, const Vector2d& to, int depth, Contour& result) const {
    const double length = (to - from).norm();
    const double slack = 2 * sampling_.tolerance;
    if (depth == 0 || length < 2 * slack) return;
    const Vector2d middle = (from + to) / 2;
    const Vector2d outward = Vector2d{to.y() - from.y(), from.x() - to.x()} / length;
    const bool bulges = holds(middle + outward * slack);
    if (bulges == !holds(middle - outward * slack)) return;
    const Vector2d direction = bulges ? outward : Vector2d{-outward};
    const double farthest = std::min(length, 2 * sampling_.reach / sampling_.rings);
    for (int doublings = 0; std::ldexp(slack, doublings) < farthest; ++doublings) {
      const double near = std::ldexp(slack, doublings);
      const Vector2d a = middle + direction * near;
      const Vector2d b = middle + direction * near * 2;
      if (holds(b) == bulges) continue;
      const Vector2d point = bulges ? edge_between(a, b) : edge_between(b, a);
      sharpen(from, point, depth - 1, result);
      result.push_back(point);
      sharpen(point, to, depth - 1, result);
      return;
    }
  }

  const PolarSampling& sampling_;
  const SpotTest& inside_;
  const SpotTest& lit_;
  std::vector<int> rings_;  ///< the rings of one spoke that may still be lit
  std::vector<std::uint8_t> samples_;
  std::vector<Vector2d> directions_;
};

}  // namespace

std::vector<Contour> trace_contours(const PolarSampling& sampling, const SpotTest& inside,
                                    const SpotTest& lit) {
  return Tracer{sampling, inside, lit}.contours();
}

}  // namespace areacast::render
