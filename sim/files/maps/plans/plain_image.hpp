// A picture with no walls as a map. The user says how its pixels fall into cells.
#pragma once

#include "sim/files/maps/core/map_builder.hpp"
#include "sim/files/yaml/fields.hpp"

namespace areacast::maps {

/// Reads the keys `pixels_per_cell`, `size` and `offset`. With neither of the first two, the file's name must
/// give the size, as `Crypt 30x20.jpg` does.
LoadedMap read_plain_image(const std::filesystem::path& path, const Position& pixels, const Fields& fields,
                           const MapSettings& settings);

}  // namespace areacast::maps
