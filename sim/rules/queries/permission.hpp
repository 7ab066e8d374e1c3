// Whether a token may use a feature, and what that costs it.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

/// The first reason, in the order of `Reason`, that the user cannot use the feature and its maneuvers.
std::optional<Refusal> check_user(const Encounter& encounter, const step::Use& use);
/// `owned` is the step's feature as the user has it.
std::optional<Refusal> check_user(const Encounter& encounter, const step::Use& use,
                                  const OwnedFeature& owned);

/// Takes a use, stamina and whatever else the feature spends. Says whether a stat has changed.
bool pay(Encounter& encounter, TokenId id, const OwnedFeature& owned);

}  // namespace areacast
