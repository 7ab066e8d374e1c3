// Adding, changing and removing tokens, and changing the rules under them.
#pragma once

#include "sim/rules/action.hpp"

namespace areacast {

void perform(const Action& action, const step::Add& step);
void perform(const Action& action, const step::Set& step);
void perform(const Action& action, const step::Remove& step);
void perform(const Action& action, const step::ChangeRules& step);

}  // namespace areacast
