// Choosing targets by rule. The weakest has the fewest hit points, and is the nearest of those that tie.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/play/order.hpp"
#include "sim/rules/state/memo.hpp"

namespace areacast {

using Tokens = boost::container::small_vector<TokenId, 4>;

/// What a `use` or a `preview` asks for.
step::Use& use_in(Step& step);

/// The first by the order's rule of those that its use is meant for and can take: as many as the feature's
/// `count`, if it names targets.
Tokens picks(const Encounter& encounter, const Order& order);

/// The order's step, with these tokens put where its pick goes.
Recalled<Step> aimed_at(const Encounter& encounter, const Order& order, const Tokens& tokens);

/// Where a token stops on its way to the first by this rule of the standing foes that it can walk to: as soon
/// as that one is in its reach, within its speed, and in no one's space. Nothing if it need not or cannot
/// move.
std::optional<step::Place> place_near_foe(const Encounter& encounter, TokenId mover, TargetPick::Rule rule);

}  // namespace areacast
