// Lasting effects: how they start, combine and end.
#pragma once

#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

/// Chooses which of the token's effects apply, and works its profile out again.
void refresh_profile(const StepContext& context, TokenId id);

void add_effect(const StepContext& context, TokenId token, Effect effect);
/// Ends what one casting does to one token. Returns whether there was anything.
bool remove_effect(const StepContext& context, TokenId token, CastingId casting);
/// Ends a casting's effects, its area or wall, and the concentration on it.
void end_casting(const StepContext& context, const CastingRef& casting);

/// Rids a token of a condition, and of the effects that give it.
void cure(const StepContext& context, TokenId token, Condition condition);

/// Refreshes whatever depends on a token's hit points.
void wounds_changed(const StepContext& context, TokenId id);
/// For a token that has just dropped to 0: ends its concentration, and what lasts until it is down.
void go_down(const StepContext& context, TokenId id);

/// Ends the effects on `token` that last until this happens to it.
void end_effects_on(const StepContext& context, TokenId token, EndTrigger ending);
/// Ends the castings by `user` that last until this happens to it.
void end_castings_on(const StepContext& context, TokenId user, EndTrigger ending);
/// Ends the castings whose time has fully passed.
void expire(const StepContext& context);

void perform(const StepContext& context, const step::End& step);
void perform(const StepContext& context, const step::Prefer& step);
void perform(const StepContext& context, const step::Trigger& step);

bool matches(const step::Lasting& which, const Casting& casting);

}  // namespace areacast::steps
