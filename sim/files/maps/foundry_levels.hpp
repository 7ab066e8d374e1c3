// The floors of a Foundry scene: v14's levels and surfaces, or those of the Levels module.
#pragma once

#include "sim/files/maps/foundry_canvas.hpp"

namespace areacast {

struct SceneLevel {
  std::string id;
  Storey storey;      ///< it reaches up to the next level
  Coord written_top;  ///< where the scene says that it ends, which may leave a gap
  Json source;
};

/// The heights `bottom <= z < top`.
struct HeightRange {
  Coord bottom = 0;
  Coord top = unlimited_height;
};

/// The lowest first. It moves the canvas's ground to the lowest, as nothing can be below z = 0.
std::vector<SceneLevel> read_levels(const Json& scene, Canvas& canvas);

/// The runs of height that a wall, tile or region is on, from its list of level ids. None listed means all.
std::vector<HeightRange> ranges_on(const Json& ids, const std::vector<SceneLevel>& levels);

/// Adds the scene's surfaces, and a whole floor under each upper level that has none.
void add_surfaces(const Json& scene, const Canvas& canvas, const std::vector<SceneLevel>& levels,
                  BattleMap& map);

}  // namespace areacast
