// Choosing targets by rule.
#pragma once

#include "sim/play/order.hpp"

namespace areacast {

/// The use, with this token put where the pick goes.
step::Use aimed_at(step::Use use, Pick::As as, TokenId token);

/// Those that the use is meant for and can take, nearest first, and then in the order of the tokens.
/// It stops at `most`.
std::vector<TokenId> nearest_takers(const Encounter& encounter, const step::Use& use, Pick::As as,
                                    std::size_t most);

/// How many a pick names: as many as the feature's `count`, if it names targets.
std::size_t pick_count(const step::Use& use, const Pick& pick);

/// The use with its pick made, if there is anyone to pick. The weakest has the fewest hit points, and is the
/// nearest of those that tie.
std::optional<step::Use> with_pick(const Encounter& encounter, const step::Use& use, const Pick& pick);

}  // namespace areacast
