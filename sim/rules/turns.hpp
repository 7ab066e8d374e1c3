// Initiative, turns, waiting and resting.
#pragma once

#include "sim/rules/action.hpp"

namespace areacast {

/// Rolls a token's initiative and gives it a place in the order.
void join_fight(const Action& action, TokenId id);

void perform(const Action& action, const step::Initiative& step);
void perform(const Action& action, const step::Next& step);
void perform(const Action& action, const step::Wait& step);
void perform(const Action& action, const step::TakeRest& step);

}  // namespace areacast
