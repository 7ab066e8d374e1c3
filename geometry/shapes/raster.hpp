// The `half` and `touch` rules for a shape that is not convex. They are decided on points 0.1 ft apart, and
// a block of points that is well inside or outside the shape is settled at once.
#pragma once

#include "geometry/shapes/piece.hpp"

namespace areacast {

/// How the part of the cube's level section that is in the piece compares with half of it.
std::weak_ordering rastered_compare_with_half(const Piece& piece, const Cube& cube);

/// Whether the piece meets the space that the cube's drawn-in corners span.
bool rastered_meets(const Piece& piece, const Cube& cube);

}  // namespace areacast
