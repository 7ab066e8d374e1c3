// Loads the file that a map names, whatever its format, which is told from its contents.
#pragma once

#include "sim/files/maps/core/map_builder.hpp"
#include "sim/files/yaml/fields.hpp"

namespace areacast::maps {

/// Reads the key `file`, with `scene`, `image`, `size`, `pixels_per_cell` and `offset`. Walls are as drawn.
LoadedMap read_map_file(const Fields& fields, const std::filesystem::path& folder,
                        const MapSettings& settings);

/// The size of the file under the key `file`, or 0 if there is none.
std::uintmax_t map_file_bytes(const Fields& fields, const std::filesystem::path& folder);

/// Lays the picture under the key `image`, if there is one, over the map in place of its own.
void replace_art(const Fields& fields, const std::filesystem::path& folder, LoadedMap& loaded);

}  // namespace areacast::maps
