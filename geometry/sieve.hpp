// Which cells an area covers, many at a time.
#pragma once

#include "geometry/area.hpp"
#include "geometry/stacks.hpp"

namespace areacast {

/// Sets `stacks.yes` to the layers among `wanted` for which `area.covers_cell` holds. Layer 0's centre is at
/// `base`. Vector code settles the cubes that are well inside or outside, and the exact test the rest.
void sift(const Area& area, Coord base, LayerMask wanted, Stacks& stacks);

}  // namespace areacast
