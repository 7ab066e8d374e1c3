// Areas and walls that stay on the map, and what they do to those who are in them.
#pragma once

#include "sim/rules/action.hpp"

namespace areacast {

/// Leaves the casting on the map. Those in the area already do not count as entering it.
void add_zone(const Action& action, const CastingRef& casting, const step::Use& use, const PlacedArea* area);
/// Says whether there was one. Its effects are left for the caller to end.
bool remove_zone(const Action& action, CastingId casting);

/// Starts, or starts again, the auras that the token always has.
void raise_auras(const Action& action, TokenId token);

/// Brings every zone up to date with the board and the tokens.
void refresh_zones(const Action& action);
/// The same when only this token has moved or changed.
void refresh_zones_for(const Action& action, TokenId token);
/// The same when the rules for measuring have changed.
void remeasure_zones(const Action& action);
/// Puts out, or lights again, auras whose sources have lost or regained what they need.
void refresh_dormancy(const Action& action);

/// The areas that hold the token, and the effects on it, act if this is one of their occasions. Of several
/// copies of one feature only the one that prevails does, and only once in a turn, unless it acts on moves.
void act_on(const Action& action, TokenId token, Occasion occasion);

void perform(const Action& action, const step::Shift& step);

}  // namespace areacast
