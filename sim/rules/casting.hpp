// Fixing a use's numbers: its DC, its bonuses and its dice.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

/// The feature as the user has it, with its tier and options.
Known as_known(const Encounter& encounter, const step::Use& use, const FeatureRef& feature);

/// `feature` is that of `use`, or its maneuver. `ahead` counts castings that are made but not yet recorded.
CastingRef cast(const Encounter& encounter, const step::Use& use, const FeatureRef& feature,
                unsigned ahead = 0);

/// Whether `a` is the one to apply: the more potent, then the longer to run, then the more recent.
bool prevails(const Casting& a, const Casting& b);

}  // namespace areacast
