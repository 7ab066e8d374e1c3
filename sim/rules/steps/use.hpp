// Using a feature, from the checks on its user to what it leaves on the map.
#pragma once

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

void perform(const StepContext& context, const step::Use& use);

}  // namespace areacast::steps
