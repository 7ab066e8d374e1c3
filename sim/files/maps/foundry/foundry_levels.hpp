// The floors of a Foundry scene: v14's levels and surfaces, or those of the Levels module.
#pragma once

#include "sim/files/maps/foundry/foundry_stacks.hpp"

namespace areacast::maps {

struct SceneLevel {
  std::string id;
  Storey storey;      ///< it reaches up to the next level
  Coord written_top;  ///< where the scene says that it ends, which may leave a gap
  Json source;
  bool inferred = false;    ///< from the heights of the walls
  std::vector<Patch> slab;  ///< empty for a floor under the whole map
};

/// The scene's levels, the lowest first. Moves the canvas's ground to the lowest level, as nothing can be
/// below z = 0.
std::vector<SceneLevel> read_levels(const Json& scene, Canvas& canvas);

/// The level that the scene opens on, or else the one nearest to its elevation 0. There must be some.
std::size_t initial_level(const Json& scene, const Canvas& canvas, const std::vector<SceneLevel>& levels);

/// The runs of height that a wall, tile or region is on, from its list of level ids. None listed means all.
std::vector<HeightRange> ranges_on(const Json& ids, const std::vector<SceneLevel>& levels);

/// Adds the scene's surfaces, and a floor under each upper level that has none.
void add_surfaces(const Json& scene, const Canvas& canvas, const std::vector<SceneLevel>& levels,
                  BattleMap& map);

}  // namespace areacast::maps
