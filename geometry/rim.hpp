// The `touch` rule for the cubes on an area's rim, many at a time.
#pragma once

#include "geometry/sieve.hpp"

namespace areacast {

/// Settles most of the unsure cubes, for a shape that is all of `hull`. The other arguments are as for
/// `sift`.
void settle_rim(const Hull& hull, Coord extent, GridKind grid, Coord base, Sifted& sifted);

}  // namespace areacast
