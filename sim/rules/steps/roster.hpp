// Adding, changing and removing tokens, and changing the rules under them.
#pragma once

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

void perform(const StepContext& context, const step::Add& step);
void perform(const StepContext& context, const step::Set& step);
void perform(const StepContext& context, const step::Remove& step);
void perform(const StepContext& context, const step::ChangeRules& step);

}  // namespace areacast::steps
