// A map typed as ASCII art, one character to a cell.
#pragma once

#include "sim/files/maps/core/regions.hpp"
#include "sim/files/yaml/fields.hpp"

namespace areacast::maps {

/// Reads the keys `sketch`, `legend` and `size`. The cells drawn as holes in the floor go to `holes`.
LoadedMap read_sketch(const Fields& fields, const MapSettings& settings, std::vector<Patch>& holes);

}  // namespace areacast::maps
