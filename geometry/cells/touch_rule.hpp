// The `touch` rule for the cubes on an area's edge, many at a time.
#pragma once

#include "geometry/cells/cell_filter.hpp"

namespace areacast::cells {

/// Settles most of the unsure cubes, for a shape that is all of `hull`. The other arguments are as for
/// `filter_cells`.
void apply_touch_rule(const Hull& hull, Coord extent, GridKind grid, Coord base, FilteredCells& filtered);

}  // namespace areacast::cells
