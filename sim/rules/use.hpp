// Using a feature, from the checks on its user to what it leaves on the map.
#pragma once

#include "sim/rules/action.hpp"

namespace areacast {

Outcome preview_of(const Encounter& encounter, const step::Use& use);
void perform(const Action& action, const step::Use& use);

}  // namespace areacast
