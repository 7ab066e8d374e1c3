// The parts of a map that are typed in a scenario: its size and grid, walls, solids and outlines.
#pragma once

#include <set>

#include "sim/files/maps/core/map_builder.hpp"
#include "sim/files/yaml/fields.hpp"

namespace areacast::maps {

/// The state that all the floors of one `map:` share while it is read.
struct MapReading {
  std::filesystem::path folder;
  MapSettings settings;
  std::optional<Node> weld;
  std::set<std::string> ids;  ///< the key forms of the ids typed so far
  WallTally walls;
};

/// The keys `cell` and `grid`.
MapSettings read_settings(const Fields& map);

/// `[30, 20]` or `30x20`.
Grid read_size(const Node& node, GridKind kind);

/// A list of three or more points, a cell (`C4`) or a block of cells (`C4:D6`).
std::vector<Plan> read_outline(const Node& node, const Grid& grid, const Scale& scale);

/// Adds what is under the keys `walls` and `solids`.
void add_typed(const Fields& fields, BattleMap& map, MapReading& reading);

}  // namespace areacast::maps
