// Exact point tests, seen from above.
#pragma once

#include <span>

#include "geometry/exact.hpp"

namespace areacast {

enum class Location { outside, on_edge, inside };

/// Whether `spot` is on the segment from `a` to `b`, its ends included.
inline bool on_segment(const Plan& a, const Plan& b, const Plan& spot) {
  return cross(a - spot, b - spot) == 0 && (a - spot).dot(b - spot) <= 0;
}

/// Where `from + share * offset` lies. A polygon that crosses itself is filled by the even-odd rule.
Location locate(std::span<const Plan> polygon, const Plan& from, const Plan& offset, Fraction share);

inline Location locate(std::span<const Plan> polygon, const Plan& spot) {
  return locate(polygon, spot, Plan::Zero(), {});
}

/// The smallest rectangle round some points, of which there is at least one.
Rect bounds_of(std::span<const Plan> points);

}  // namespace areacast
