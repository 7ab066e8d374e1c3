// Choosing targets by rule. The weakest has the fewest hit points, and is the nearest of those that tie.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/play/order.hpp"
#include "sim/rules/state/memo.hpp"

namespace areacast {

using Tokens = boost::container::small_vector<TokenId, 4>;

/// What a `use` or a `preview` asks for.
step::Use& use_in(Step& step);

/// The valid targets of the order's use that come first by its rule: up to the feature's `count` of them if
/// the pick is for `targets`, and otherwise one.
Tokens picks(const Encounter& encounter, const Order& order);

/// The order's step, with these tokens put where its pick goes.
Recalled<Step> aimed_at(const Encounter& encounter, const Order& order, const Tokens& tokens);

/// Chooses by `rule` among the standing foes that the token can walk to, and gives the spot where it stops:
/// the first with that foe in reach, or else the farthest within its speed, and never an occupied one.
/// Nothing if the token need not or cannot move.
std::optional<step::Place> place_near_foe(const Encounter& encounter, TokenId mover, TargetPick::Rule rule);

}  // namespace areacast
