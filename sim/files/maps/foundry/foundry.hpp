// Foundry VTT scenes from 0.8 to v14, and Dungeon Alchemist's export for Foundry.
#pragma once

#include "sim/files/maps/core/json.hpp"
#include "sim/files/maps/core/map_builder.hpp"

namespace areacast::maps {

bool is_foundry_scene(const Json& value);

/// The walls are as drawn, not yet welded. Images are looked for near `path`, the scene's own file.
LoadedMap read_foundry(const Json& scene, const std::filesystem::path& path, const MapSettings& settings);

}  // namespace areacast::maps
