// Range, and which tokens a use targets.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

/// The height of the floor that is meant when none is named: the one that the map shows, or the ground.
Coord usual_floor(const BattleMap& map);

/// Gives a height to a spot that has none, as `user` would mean it.
Point point_of(const Encounter& encounter, const Where& where, std::optional<TokenId> user);

/// Nothing if there is no limit.
std::optional<Amount> most_targets(const Casting& casting);

/// How far the feature reaches for this user; nothing if it is unlimited.
std::optional<Length> range_of(const Encounter& encounter, const Feature& feature,
                               std::optional<TokenId> user);

/// In order, all that the area may cover, and its source.
std::vector<TokenId> tokens_near(const Encounter& encounter, const PlacedArea& area);

/// Whether this use's area would affect the token, if the area reached it. `source` is the area's own.
bool area_takes(const Encounter& encounter, const step::Use& use, const Feature& feature,
                std::optional<TokenId> source, TokenId token);

/// Fills in the area, the targets with their cover, and those shielded or spared, for `outcome.casting`.
std::optional<Refusal> find_targets(const Encounter& encounter, const step::Use& use, Outcome& outcome);

}  // namespace areacast
