// How a table measures ranges and movement.
#pragma once

#include "geometry/core/tiling.hpp"

namespace areacast {

/// `equal` counts diagonals 5/5/5 and `alternating` 5/10/5; both round each axis up to whole cells.
enum class Diagonals { equal, alternating, euclidean };

/// A rule for diagonals on a kind of grid. On hexes the level distance is a count of steps, and the rule only
/// says how height adds to it. With no grid, every distance is Euclidean.
struct Ruler {
  Diagonals diagonals = Diagonals::equal;
  GridKind grid = GridKind::square;

  constexpr Ruler() = default;
  constexpr Ruler(Diagonals rule, GridKind kind = GridKind::square)
      : diagonals(kind == GridKind::none ? Diagonals::euclidean : rule), grid(kind) {}

  constexpr bool counts_cells() const { return diagonals != Diagonals::euclidean; }
  bool operator==(const Ruler&) const = default;
};

/// The length of `offset`. A Euclidean one is rounded up to a step, so comparing it with a Length is exact.
Length measure(const Point& offset, Ruler ruler);

/// The distance from the nearest point of `box`. Steps on hexes are counted from the nearest hex of the token
/// that has this box, and no point of a hex is farther than its centre.
Length measure(const Box& box, const Point& to, Ruler ruler);

/// How far over or under `box` a point at `spot` can be and still measure at most `limit`, by a ruler that
/// counts cells. It is negative if the spot is too far at any height.
Coord height_within(const Box& box, const Plan& spot, Length limit, Ruler ruler);

}  // namespace areacast
