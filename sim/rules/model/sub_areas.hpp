// The parts of an area that have their own damage, save or timing. A scenario calls them `zones`.
#pragma once

#include <algorithm>
#include <bitset>

#include "sim/rules/model/feature.hpp"

namespace areacast {

/// 0 is the area itself, and the others are the feature's `sub_areas`, from 1.
enum class SubAreaId : std::uint8_t { main };

inline constexpr std::size_t most_sub_areas = 15;
using SubAreaSet = std::bitset<most_sub_areas + 1>;

/// What the feature does in a sub-area.
const Feature& feature_in(const Feature& feature, SubAreaId sub_area);
const Feature& feature_in(Feature&& feature, SubAreaId sub_area) = delete;

/// Empty for the area itself.
std::string_view sub_area_name(const Feature& feature, SubAreaId sub_area);

/// The one among `holding` that strikes on this trigger: the first sub-area that does, or else the area
/// itself.
std::optional<SubAreaId> striking(const Feature& feature, SubAreaSet holding, AreaTrigger trigger);

/// Whether the area or any of its sub-areas strikes on this trigger.
inline bool ever_strikes(const Feature& feature, AreaTrigger trigger) {
  return feature.sub_areas.empty() ? std::ranges::contains(feature.acts, trigger)
                                   : striking(feature, ~SubAreaSet{}, trigger).has_value();
}

/// Whether this sub-area strikes only later, while another part of the area strikes at once.
inline bool strikes_later(const Feature& feature, SubAreaId sub_area) {
  return !std::ranges::contains(feature_in(feature, sub_area).acts, AreaTrigger::appear) &&
         ever_strikes(feature, AreaTrigger::appear);
}

/// The sub-area that a token's result is reported under: the one that strikes at once, or else the first.
SubAreaId foremost(const Feature& feature, SubAreaSet holding);

}  // namespace areacast
