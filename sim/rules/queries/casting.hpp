// Fixing a use's numbers: its DC, its bonuses and its dice.
#pragma once

#include "sim/rules/encounter.hpp"
#include "sim/rules/state/memo.hpp"

namespace areacast {

/// The feature as the user has it, with its tier and options.
OwnedFeature as_owned(const Encounter& encounter, const step::Use& use, const FeatureRef& feature);

/// The same from the encounter's memo, if it has one.
Recalled<OwnedFeature> recall_owned(const Encounter& encounter, const step::Use& use,
                                    const FeatureRef& feature);

/// `feature` is that of `use`, or its maneuver. `ahead` counts castings that are made but not yet recorded.
std::shared_ptr<Casting> cast(const Encounter& encounter, const step::Use& use, const FeatureRef& feature,
                              unsigned ahead = 0);

/// Sets the parts of a casting that depend on the time and the dice: its id, its end and its rolled
/// modifiers. The rest follows from the step and its user's profile.
void stamp(Casting& casting, const Encounter& encounter, unsigned ahead);

/// Whether `a` is the one to apply: the more potent, then the longer to run, then the more recent.
bool prevails(const Casting& a, const Casting& b);

}  // namespace areacast
