// Points against segments and polygons, seen from above. Tests on the lattice are exact.
#pragma once

#include <algorithm>
#include <span>

#include "geometry/core/exact.hpp"

namespace areacast {

enum class Location { outside, on_edge, inside };

/// Whether `spot` is on the segment from `a` to `b`, its ends included.
inline bool on_segment(const Plan& a, const Plan& b, const Plan& spot) {
  return cross(a - spot, b - spot) == 0 && (a - spot).dot(b - spot) <= 0;
}

/// The point of the segment from `a` to `b` that is nearest to `spot`.
template <class Vector>
Eigen::Vector2d nearest_on(const Vector& a, const Vector& b, const Vector& spot) {
  const Eigen::Vector2d run = (b - a).template cast<double>();
  const double along = run.dot((spot - a).template cast<double>());
  return a.template cast<double>() + run * (along > 0 ? std::min(along / run.squaredNorm(), 1.0) : 0.0);
}

template <class Vector>
double squared_distance_to(const Vector& a, const Vector& b, const Vector& spot) {
  return (nearest_on(a, b, spot) - spot.template cast<double>()).squaredNorm();
}

/// Where `from + share * offset` lies. A polygon that crosses itself is filled by the even-odd rule.
Location locate(std::span<const Plan> polygon, const Plan& from, const Plan& offset, Fraction share);

inline Location locate(std::span<const Plan> polygon, const Plan& spot) {
  return locate(polygon, spot, Plan::Zero(), {});
}

/// The smallest rectangle round some points, of which there is at least one.
Rect bounds_of(std::span<const Plan> points);

}  // namespace areacast
