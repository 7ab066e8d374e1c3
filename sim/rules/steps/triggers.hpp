// Lingering areas and lasting effects that strike again.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

using Castings = boost::container::small_vector<CastingRef, 4>;

/// The castings that have this trigger strike the token. Of several castings of one feature only the most
/// potent strikes, and only once a turn, unless the trigger is `move`.
void fire_trigger(const StepContext& context, Castings castings, TokenId token, AreaTrigger trigger);
/// The same for the areas that hold the token, and the effects on it.
void fire_triggers_on(const StepContext& context, TokenId token, AreaTrigger trigger);

}  // namespace areacast::steps
