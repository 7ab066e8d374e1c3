// An area, or a conjured wall, that stays on the map.
#pragma once

#include "sim/rules/state/placed_area.hpp"
#include "sim/rules/step.hpp"

namespace areacast {

struct Zone {
  CastingRef casting;
  std::shared_ptr<const step::Use> use;  ///< the step that placed it
  /// None for a wall. Its board is like the encounter's within `bounds`.
  std::shared_ptr<const PlacedArea> area;
  std::optional<ObstructionId> wall;
  std::shared_ptr<const Body> follows;   ///< the source's body that a moving area was last placed on
  std::vector<TokenId> inside;           ///< the tokens that it affects, in order
  Table<TokenId, SubAreaSet> sub_areas;  ///< the sub-areas that hold each token inside
  bool dormant = false;                  ///< an aura that is always on, while its source cannot keep it up

  CastingId id{};       ///< the casting's
  Rect bounds;          ///< no token or wall outside these matters to the area
  bool stale = false;   ///< the board has changed within `bounds` since the area was placed
  bool hazard = false;  ///< it strikes tokens that enter it or move in it
};

}  // namespace areacast
