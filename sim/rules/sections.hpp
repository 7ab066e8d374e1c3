// The parts of an area that have their own damage, save or timing. A scenario calls them `zones`.
#pragma once

#include <bitset>

#include "sim/rules/feature.hpp"

namespace areacast {

/// 0 is the area itself, and the others are the feature's `sections`, from 1.
enum class SectionId : std::uint8_t { main };

inline constexpr std::size_t most_sections = 15;
using SectionSet = std::bitset<most_sections + 1>;

/// What the feature does in a section.
const Feature& feature_in(const Feature& feature, SectionId section);

/// Empty for the area itself.
std::string_view section_name(const Feature& feature, SectionId section);

/// The one among `holding` that strikes on this occasion: the first section that does, or else the area
/// itself.
std::optional<SectionId> striking(const Feature& feature, SectionSet holding, Occasion occasion);

/// Whether the area or any of its sections strikes on this occasion.
inline bool ever_strikes(const Feature& feature, Occasion occasion) {
  return feature.sections.empty() ? holds(feature.acts, occasion)
                                  : striking(feature, ~SectionSet{}, occasion).has_value();
}

/// Whether a section lies in wait, while another part of the area strikes as it appears.
inline bool strikes_later(const Feature& feature, SectionId section) {
  return !holds(feature_in(feature, section).acts, Occasion::appear) &&
         ever_strikes(feature, Occasion::appear);
}

/// The one that a result is told by: that which strikes as the area appears, or else the first.
SectionId foremost(const Feature& feature, SectionSet holding);

}  // namespace areacast
