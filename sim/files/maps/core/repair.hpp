// Makes what a map file holds fit to play on: walls without faults, and a name for each thing.
#pragma once

#include <set>

#include "sim/files/maps/core/map_builder.hpp"

namespace areacast::maps {

/// The width below which gaps are sealed, unless the scenario says otherwise (0.25 ft).
inline constexpr Length usual_weld{25};

/// Drops walls that are doubled or have no length, joins runs of like segments, and welds gaps.
/// The map gets notes of the gaps that are sealed, and of the small ones that are left.
void repair_walls(LoadedMap& loaded, Length tolerance);

/// Gives each door and window that has no id one such as `door1`, in the order of the list, with those on the
/// map first. `taken` holds the key forms of the ids in use.
void name_openings(BattleMap& map, const std::set<std::string>& taken);

/// Leaves out the tokens that are off the map, and numbers those that share a name.
void clean_up_tokens(LoadedMap& loaded);

}  // namespace areacast::maps
