// What is at, under and over a point. Only obstructions that stop effects count, unless a sense is named.
#pragma once

#include <optional>

#include "geometry/board/board.hpp"

namespace areacast {

/// The wall that `point` is on, or the solid that it is in or on, at a height `bottom <= z < top`.
std::optional<ObstructionId> occupant(const Board& board, const Point& point, Sense sense = Sense::effect);

inline bool is_free(const Board& board, const Point& point, Sense sense = Sense::effect) {
  return !occupant(board, point, sense);
}

/// The tallest solid that has `point` strictly inside its polygon, at a height `bottom <= z < top`.
std::optional<ObstructionId> solid_around(const Board& board, const Point& point);

/// The height of the highest surface at or under `point`: the ground, or a solid's top, its edge included.
Coord surface_below(const Board& board, const Point& point);

/// The lowest bottom of a solid that is strictly over `point`, or `unlimited_height`.
Coord ceiling_above(const Board& board, const Point& point);

/// Gives a height to a point that has none: half a cell above the highest surface there that is less than a
/// cell above `eye_height`, the user's anchor.
Point with_height(const Board& board, const Plan& spot, Coord eye_height = half_cell);

/// The free point beside `origin` that is on the side of `eye`.
std::optional<Point> start_beside(const Board& board, const Point& origin, const Point& eye);

}  // namespace areacast
