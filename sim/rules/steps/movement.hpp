// Tokens on the board: standing, walking and being pushed, and the board changing round them.
#pragma once

#include <span>

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

/// Pushes a token straight away from the casting's origin or user. Gives how far it went.
Length push_away(const StepContext& context, TokenId token, const Casting& casting, const PlacedArea* area);

/// Stands the tokens near an obstruction with these points again, and brings the zones up to date.
void board_changed(const StepContext& context, std::span<const Plan> points);

void perform(const StepContext& context, const step::Place& step);
void perform(const StepContext& context, const step::Move& step);

}  // namespace areacast::steps
