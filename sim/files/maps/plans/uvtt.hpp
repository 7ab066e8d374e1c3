// Universal VTT: .dd2vtt, .uvtt and .df2vtt, as Dungeondraft, Arkenforge and others export them.
#pragma once

#include "sim/files/maps/core/json.hpp"
#include "sim/files/maps/core/map_builder.hpp"

namespace areacast::maps {

bool is_uvtt(const Json& root);

/// The walls are as drawn, not yet welded. The image is moved out of `file`.
LoadedMap read_uvtt(JsonFile& file, const std::filesystem::path& path, const MapSettings& settings);

}  // namespace areacast::maps
