// Who sees, hears and likes whom.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

/// Past walls, fog and darkness, with the conditions and senses of both.
bool sees(const Encounter& encounter, TokenId viewer, TokenId other);
/// Whether fog or darkness hides a point from all of the viewer's outline that walls do not.
bool is_obscured(const Encounter& encounter, TokenId viewer, const Point& point);
bool hears(const Encounter& encounter, TokenId listener, TokenId other);
/// By sight, hearing or tremorsense. A token always detects itself.
bool detects(const Encounter& encounter, TokenId user, TokenId other);

Length distance(const Encounter& encounter, TokenId from, TokenId to);
SightReport sight_report(const Encounter& encounter, TokenId from, TokenId to);

/// For a memo's key: all that lines and distances hang on, but for the tokens at their ends.
void describe_surroundings(auto& key, const Encounter& encounter) {
  key(encounter.rules, encounter.board.revision(), encounter.index.obscuring_zones().size());
  for (const CastingId id : encounter.index.obscuring_zones()) {
    const Zone& zone = *encounter.zone_of(id);
    key(zone.area, zone.casting->feature().obscures);
  }
}

/// How `other` stands toward `user`.
Attitude attitude(const Encounter& encounter, TokenId user, TokenId other);

}  // namespace areacast
