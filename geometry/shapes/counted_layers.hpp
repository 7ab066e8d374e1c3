// Shapes that are counted out in cells, a whole stack at a time.
#pragma once

#include "geometry/core/stacks.hpp"
#include "geometry/shapes/shape.hpp"

namespace areacast {

/// A stepped shape is all that is inside this hull and that `keep_counted_layers` keeps.
Hull counted_hull(const Shape& shape);

/// Leaves only the wanted layers that a stepped shape's count takes in. The lowest centres are at `base`.
void keep_counted_layers(const Shape& shape, Coord base, Stacks& stacks);

}  // namespace areacast
