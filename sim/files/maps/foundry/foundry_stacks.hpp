// The floors of a Foundry scene that lists none, told from how its walls stand on one another.
#pragma once

#include "sim/files/maps/core/regions.hpp"
#include "sim/files/maps/foundry/foundry_canvas.hpp"

namespace areacast::maps {

/// The heights `bottom <= z < top`.
struct HeightRange {
  Coord bottom = 0;
  Coord top = unlimited_height;
};

/// The heights that the Wall Height module gives a wall, in either of its layouts.
HeightRange written_heights(const Json& wall, const Canvas& canvas, Coord bottom_if_missing);

struct StackedFloor {
  Coord bottom = 0;
  Coord written_top = unlimited_height;  ///< where its walls end, which may be just short of the next floor
  std::vector<Patch> slab;               ///< empty for one under the whole map
};

/// The lowest first, in the scene's own heights. There are none unless walls as tall as a room start where
/// other such walls end, so low walls, a platform's rail and the lintel of a door make no floor.
std::vector<StackedFloor> stacked_floors(const Json& scene, const Canvas& canvas);

}  // namespace areacast::maps
