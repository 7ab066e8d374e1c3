#include "sim/rules/model/sub_areas.hpp"

#include <algorithm>
#include <utility>

namespace areacast {
namespace {

template <class Test>
std::optional<SubAreaId> first_of(const Feature& feature, SubAreaSet holding, Test test) {
  const std::size_t count = feature.sub_areas.size() + 1;
  for (std::size_t place = 1; place <= count; ++place) {
    const auto sub_area = static_cast<SubAreaId>(place % count);
    if (holding[place % count] && test(feature_in(feature, sub_area))) return sub_area;
  }
  return std::nullopt;
}

}  // namespace

const Feature& feature_in(const Feature& feature, SubAreaId sub_area) {
  return sub_area == SubAreaId::main ? feature : *feature.sub_areas[std::to_underlying(sub_area) - 1].does;
}

std::string_view sub_area_name(const Feature& feature, SubAreaId sub_area) {
  return sub_area == SubAreaId::main
             ? ""
             : std::string_view{feature.sub_areas[std::to_underlying(sub_area) - 1].name};
}

std::optional<SubAreaId> striking(const Feature& feature, SubAreaSet holding, AreaTrigger trigger) {
  return first_of(feature, holding,
                  [&](const Feature& there) { return std::ranges::contains(there.acts, trigger); });
}

SubAreaId foremost(const Feature& feature, SubAreaSet holding) {
  if (const auto sub_area = striking(feature, holding, AreaTrigger::appear)) return *sub_area;
  return first_of(feature, holding, [](const Feature&) { return true; }).value_or(SubAreaId::main);
}

}  // namespace areacast
