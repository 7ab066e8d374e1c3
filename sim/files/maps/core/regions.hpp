// Parts of the plan made by adding and cutting polygons, such as a floor with a stairwell.
#pragma once

#include "sim/files/maps/core/map_builder.hpp"

namespace areacast::maps {

/// One step in making a region. A hole is cut from the patches before it.
struct Patch {
  std::vector<Plan> outline;
  bool hole = false;
};

/// The region as polygons that do not overlap. One with a hole reaches it by a slit of no width.
std::vector<std::vector<Plan>> polygons_of(const std::vector<Patch>& patches);

/// A patch under the whole map, with a margin so that no line slips round its edge.
Patch whole_floor(const Grid& grid);

/// A MapFault if a floor and its holes have too many corners.
void check_corners(std::size_t corners);

/// Adds a floor whose upper face is at `height`.
void add_slab(BattleMap& map, const std::vector<Patch>& patches, Coord height,
              Senses stops = stopped_by(ObstructionKind::wall));

}  // namespace areacast::maps
