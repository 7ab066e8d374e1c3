// A convex shape in floating point. One form fits all six shapes, and answers what need not be exact:
// the `half` and `touch` rules, outlines to draw, and which cubes are too far in or out to need a test.
#pragma once

#include <span>
#include <vector>

#include "geometry/core/lattice.hpp"

namespace areacast {

/// With `q = frame * (point - centre)`, the points where `|q| <= half` on each axis, and whose distance from
/// the box `|q| <= core` is at most `radius + slope * q.x`.
struct Hull {
  /// Stands for no limit in `half`, `core` or `radius`.
  static constexpr double open = 1e9;

  Eigen::Vector3d centre = Eigen::Vector3d::Zero();
  Eigen::Matrix3d frame = Eigen::Matrix3d::Identity();
  Eigen::Vector3d half = Eigen::Vector3d::Constant(open);
  Eigen::Vector3d core = Eigen::Vector3d::Zero();
  double radius = open;
  double slope = 0;

  /// A conservative signed distance: the point is at least this far outside the hull or, if negative, inside.
  double gap(const Eigen::Vector3d& point) const;

  /// How the part of a level convex polygon that is inside compares with half of it. Its `corners` are
  /// relative to `middle`.
  std::weak_ordering compare_with_half(const Point& middle, std::span<const Plan> corners) const;

  /// Whether the hull meets that polygon, drawn out `half_height` up and down.
  bool meets(const Point& middle, std::span<const Plan> corners, Coord half_height) const;
};

}  // namespace areacast
