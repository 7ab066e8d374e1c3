// Lasting effects: how they start, combine and end.
#pragma once

#include "sim/rules/action.hpp"

namespace areacast {

/// Chooses which of the token's effects apply, and works its profile out again.
void reconsider(const Action& action, TokenId id);

void give_effect(const Action& action, TokenId token, Effect effect);
/// Ends what one casting does to one token. Says whether there was anything.
bool take_effect(const Action& action, TokenId token, CastingId casting);
/// Ends a casting's effects, its area or wall, and the concentration on it.
void end_casting(const Action& action, const CastingRef& casting);

/// Rids a token of a condition, and of the effects that give it.
void cure(const Action& action, TokenId token, Condition condition);

/// Brings up to date what hangs on a token's hit points.
void wounds_changed(const Action& action, TokenId id);
/// Ends what a token that has just dropped cannot keep up.
void go_down(const Action& action, TokenId id);

/// Ends the effects on `token` that last until this happens to it.
void happen_to(const Action& action, TokenId token, Ending ending);
/// Ends the castings by `user` that last until this happens to it.
void happen_to_user(const Action& action, TokenId user, Ending ending);
/// Ends the castings whose time has fully passed.
void expire(const Action& action);

void perform(const Action& action, const step::End& step);
void perform(const Action& action, const step::Prefer& step);
void perform(const Action& action, const step::Trigger& step);

bool matches(const step::Lasting& which, const Casting& casting);

}  // namespace areacast
