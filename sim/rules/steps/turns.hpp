// Initiative, turns, waiting and resting.
#pragma once

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

/// Rolls a token's initiative and gives it a place in the order.
void join_fight(const StepContext& context, TokenId id);

void perform(const StepContext& context, const step::Initiative& step);
void perform(const StepContext& context, const step::Next& step);
void perform(const StepContext& context, const step::Wait& step);
void perform(const StepContext& context, const step::TakeRest& step);

}  // namespace areacast::steps
