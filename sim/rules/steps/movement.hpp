// Placing, walking and pushing tokens.
#pragma once

#include <span>

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

/// Pushes a token straight away from the casting's origin or user. Gives how far it went.
Length push_away(const StepContext& context, TokenId token, const Casting& casting, const PlacedArea* area);

/// After an obstruction with these points has changed: places the tokens near it again, and refreshes the
/// zones.
void board_changed(const StepContext& context, std::span<const Plan> points);

void perform(const StepContext& context, const step::Place& step);
void perform(const StepContext& context, const step::Move& step);

}  // namespace areacast::steps
