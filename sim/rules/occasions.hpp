// Lingering areas and lasting effects that strike again.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/rules/action.hpp"

namespace areacast {

using Castings = boost::container::small_vector<CastingRef, 4>;

/// Those of `castings` that have this occasion act on the token. Of several copies of one feature only the
/// one that prevails does, and only once in a turn, unless it acts on moves.
void act(const Action& action, Castings castings, TokenId token, Occasion occasion);
/// The same for the areas that hold the token, and the effects on it.
void act_on(const Action& action, TokenId token, Occasion occasion);

}  // namespace areacast
