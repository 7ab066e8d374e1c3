// Whether a token may use a feature, and what that costs it.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/rules/encounter.hpp"

namespace areacast {

/// The first reason, in the order of `Reason`, that the user cannot use the feature and its maneuvers.
std::optional<Refusal> check_user(const Encounter& encounter, const step::Use& use);
/// `owned` is the step's feature as the user has it.
std::optional<Refusal> check_user(const Encounter& encounter, const step::Use& use,
                                  const OwnedFeature& owned);

using Price = Table<Stat, Amount, boost::container::small_vector<std::pair<Stat, Amount>, 2>>;
/// The stats that a use spends. A maneuver takes as much stamina as its level, unless it says otherwise.
Price price_of(const Feature& feature);

}  // namespace areacast
