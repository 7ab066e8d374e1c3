// One floor's plan, from a file, a sketch or a bare size, and several of them stacked into a building.
#pragma once

#include "sim/files/maps/core/regions.hpp"
#include "sim/files/maps/plans/typed.hpp"

namespace areacast::maps {

/// The keys of a map or of a floor. A bare scalar is a file.
Fields plan_fields(const Node& node, std::string_view what, const KeyTable& table);

/// A plan before its typed walls. The holes drawn in a sketch go to `holes`.
LoadedMap read_plan(const Fields& fields, MapReading& reading, std::vector<Patch>& holes);

/// Reads the key `floors`, which lists one or more, the lowest first.
LoadedMap read_floors(const Fields& map, MapReading& reading);

}  // namespace areacast::maps
