// An area, or a conjured wall, that stays on the map.
#pragma once

#include "sim/rules/state/placed_area.hpp"
#include "sim/rules/step.hpp"

namespace areacast {

struct Zone {
  CastingRef casting;
  std::shared_ptr<const step::Use> use;  ///< how it was asked for
  /// None for a wall. Its board is like the encounter's within `bounds`.
  std::shared_ptr<const PlacedArea> area;
  std::optional<ObstructionId> wall;
  std::shared_ptr<const Body> follows;   ///< the source's body that a moving area was last placed on
  std::vector<TokenId> inside;           ///< those that it affects, in order
  Table<TokenId, SubAreaSet> sub_areas;  ///< which of them hold each of those, if the area has any
  bool dormant = false;                  ///< an aura that is always on, while its source cannot keep it up

  CastingId id{};       ///< the casting's
  Rect bounds;          ///< no token or wall outside these matters to the area
  bool stale = false;   ///< the board has changed within them, and the area has yet to follow
  bool hazard = false;  ///< it acts on those who pass through
};

}  // namespace areacast
