// Changing the board: doors, and walls that are drawn, raised and taken away.
#pragma once

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

/// `author` is the address of the step that gives the obstruction, or of a lasting copy; the memo keys on it.
ObstructionId add_to_board(Encounter& encounter, const void* author, const Obstruction& obstruction,
                           const ObstructionLabel& label);
void remove_from_board(Encounter& encounter, ObstructionId id);

void perform(const StepContext& context, const step::SetOpen& step);
void perform(const StepContext& context, const step::Draw& step);
void perform(const StepContext& context, const step::Erase& step);

}  // namespace areacast::steps
