// Areas and walls that stay on the map, and what they do to those who are in them.
#pragma once

#include "sim/rules/action.hpp"

namespace areacast {

/// Leaves the casting on the map. Those in the area already do not count as entering it.
void add_zone(const Action& action, const CastingRef& casting, const step::Use& use, const PlacedArea* area);
/// Says whether there was one. Its effects are left for the caller to end.
bool remove_zone(const Action& action, CastingId casting);

/// Starts the auras that the token always has, and starts again any whose numbers have changed.
void raise_auras(const Action& action, TokenId token);

/// Brings every zone up to date with the board and the tokens.
void refresh_zones(const Action& action);
/// The same when only this token has moved or changed.
void refresh_zones_for(const Action& action, TokenId token);
/// The same when the rules for measuring have changed.
void remeasure_zones(const Action& action);
/// The same for what can change while nothing moves: who sees or hears whom, and whether the source of an
/// aura that is always on has what it needs.
void settle_zones(const Action& action);
/// The zone passes over this token from now on.
void release(const Action& action, CastingId casting, TokenId token);

/// The areas that hold the token, and the effects on it, act if this is one of their occasions. Of several
/// copies of one feature only the one that prevails does, and only once in a turn, unless it acts on moves.
void act_on(const Action& action, TokenId token, Occasion occasion);

void perform(const Action& action, const step::Shift& step);

}  // namespace areacast
