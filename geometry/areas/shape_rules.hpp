// Which shape an area takes under a table's rules.
#pragma once

#include "geometry/placement.hpp"

namespace areacast {

/// The shape of `spec` with its origin at `origin`. An aura is centred on that point until the caller sets
/// its source.
Shape shape_for(const AreaSpec& spec, CubeFace face, const Point& origin, const Point& direction,
                const Measures& measures);

/// How a radius is measured. An aura on hexes is always counted, since a token on hexes is not a box.
Ruler radius_ruler(ShapeKind shape, const Measures& measures);

}  // namespace areacast
