// When a straight line is blocked. This is the kernel's definition; the batched code defers to it.
//
// Seen from above, each segment that the line meets strictly between its ends, at a height
// `bottom <= z < top`, closes the sides of the line on which it has an end. The line is blocked when both
// sides are closed, or when it passes strictly through a solid's top or bottom, in or on its polygon.
//
// A terrain wall closes a side only at the second place where such walls meet the line on that side, so a
// joint or a doubled wall counts once. One-way and proximity walls count or not by where the line starts.
//
//   1. The ends can be swapped, one-way and proximity walls aside.
//   2. A joint never leaks.
//   3. Grazing one corner, or running along a wall, is free.
//   4. Adding an obstruction never lets a line through.
#pragma once

#include <optional>

#include "geometry/board/board.hpp"
#include "geometry/core/exact.hpp"

namespace areacast {

bool is_blocked(const Board& board, const Point& from, const Point& to, Sense sense = Sense::effect);

inline bool is_clear(const Board& board, const Point& from, const Point& to, Sense sense = Sense::effect) {
  return !is_blocked(board, from, to, sense);
}

struct Blockage {
  ObstructionId by{};
  Point at;  ///< rounded to the lattice
};

/// Where the line becomes blocked on its way from `from`, and what blocks it there.
std::optional<Blockage> first_blockage(const Board& board, const Point& from, const Point& to,
                                       Sense sense = Sense::effect);

}  // namespace areacast
