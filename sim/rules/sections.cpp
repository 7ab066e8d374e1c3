#include "sim/rules/sections.hpp"

namespace areacast {
namespace {

template <class Test>
std::optional<SectionId> first_of(const Feature& feature, SectionSet holding, Test test) {
  const std::size_t count = feature.sections.size() + 1;
  for (std::size_t place = 1; place <= count; ++place) {
    const auto section = static_cast<SectionId>(place % count);
    if (holding[place % count] && test(feature_in(feature, section))) return section;
  }
  return std::nullopt;
}

}  // namespace

const Feature& feature_in(const Feature& feature, SectionId section) {
  return section == SectionId::main ? feature : *feature.sections[static_cast<std::size_t>(section) - 1].does;
}

std::string_view section_name(const Feature& feature, SectionId section) {
  return section == SectionId::main
             ? ""
             : std::string_view{feature.sections[static_cast<std::size_t>(section) - 1].name};
}

std::optional<SectionId> striking(const Feature& feature, SectionSet holding, Occasion occasion) {
  return first_of(feature, holding, [&](const Feature& there) { return holds(there.acts, occasion); });
}

SectionId foremost(const Feature& feature, SectionSet holding) {
  if (const auto section = striking(feature, holding, Occasion::appear)) return *section;
  return first_of(feature, holding, [](const Feature&) { return true; }).value_or(SectionId::main);
}

}  // namespace areacast
