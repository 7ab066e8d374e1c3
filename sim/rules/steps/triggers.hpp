// Lingering areas and lasting effects that strike again.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

using Castings = boost::container::small_vector<CastingRef, 4>;

/// Those of `castings` that have this trigger act on the token. Of several copies of one feature only the
/// one that prevails does, and only once in a turn, unless it acts on moves.
void act(const StepContext& context, Castings castings, TokenId token, AreaTrigger trigger);
/// The same for the areas that hold the token, and the effects on it.
void act_on(const StepContext& context, TokenId token, AreaTrigger trigger);

}  // namespace areacast::steps
