// Who sees, hears and likes whom.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

/// Whether `viewer` sees `other`, given walls, fog, darkness, and the conditions and senses of both.
bool sees(const Encounter& encounter, TokenId viewer, TokenId other);
/// Whether fog or darkness hides a point from all of the viewer's outline that walls do not.
bool is_obscured(const Encounter& encounter, TokenId viewer, const Point& point);
bool hears(const Encounter& encounter, TokenId listener, TokenId other);
/// By sight, hearing or tremorsense. A token always detects itself.
bool detects(const Encounter& encounter, TokenId user, TokenId other);

Length distance(const Encounter& encounter, TokenId from, TokenId to);
SightReport sight_report(const Encounter& encounter, TokenId from, TokenId to);

/// Writes to a memo's key all that sight and distance depend on, apart from the two tokens.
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
