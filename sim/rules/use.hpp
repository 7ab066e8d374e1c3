// Using a feature, from the checks on its user to what it leaves on the map.
#pragma once

#include "sim/rules/action.hpp"

namespace areacast {

/// `found`, if given, is an earlier preview whose area and targets are known to hold still.
Outcome preview_of(const Encounter& encounter, const step::Use& use, const Outcome* found = nullptr);
void perform(const Action& action, const step::Use& use, const Outcome* found = nullptr);

/// `Encounter::apply`, with such a preview for a `use`.
Outcome apply_step(Encounter& encounter, const Step& step, const Outcome* found);

}  // namespace areacast
