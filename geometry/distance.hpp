// How a table measures ranges and movement.
#pragma once

#include "geometry/lattice.hpp"

namespace areacast {

/// `equal` counts diagonals 5/5/5 and `alternating` 5/10/5; both round each axis up to whole cells.
enum class Diagonals { equal, alternating, euclidean };

/// The length of `offset`. A Euclidean one is rounded up to a step, so comparing it with a Length is exact.
Length measure(const Point& offset, Diagonals rule);

/// The distance from the nearest point of `box`.
inline Length measure(const Box& box, const Point& to, Diagonals rule) {
  return measure(Point{to - box.nearest(to)}, rule);
}

}  // namespace areacast
