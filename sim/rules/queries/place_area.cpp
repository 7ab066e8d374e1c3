#include "sim/rules/queries/place_area.hpp"

#include "geometry/areas/designed_area.hpp"
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast {
namespace {

Aim aim_of(const Encounter& encounter, const step::Use& use, const std::optional<Where>& at,
           const Feature& feature) {
  Aim aim{.heading = use.heading, .floating = use.floating};
  if (feature.area->takes_path()) aim.path = use.path;
  if (at) {
    aim.at = point_of(encounter, *at, use.by);
    if (const auto* token = std::get_if<TokenId>(&*at)) aim.at_token = encounter[*token].body.get();
  }
  if (use.toward) aim.toward = point_of(encounter, *use.toward, use.by);
  if (!use.by) return aim;
  const Token& user = encounter[*use.by];
  aim.user = user.body.get();
  aim.range = range_of(encounter, feature, use.by);
  aim.must_see = feature.target.point_seen && !use.force;
  if (user.profile->is(State::blind)) {
    aim.sees_only = user.profile->traits.senses.get(Perception::blindsight).value_or(Length{-1});
  }
  return aim;
}

Reason reason_for(Misplacement fault) {
  switch (fault) {
    case Misplacement::out_of_range: return Reason::out_of_range;
    case Misplacement::no_clear_path: return Reason::no_clear_path;
    case Misplacement::not_seen: return Reason::not_seen;
    case Misplacement::no_direction: return Reason::no_direction;
    default: return Reason::origin_obstructed;
  }
}

std::expected<PlacedArea, Refusal> place_at(const Encounter& encounter, const step::Use& use,
                                            const std::optional<Where>& at, const Casting& casting) {
  const Feature& feature = casting.feature();
  const Measures& measures = encounter.rules->measures;
  AreaSpec spec = feature.area->grown({feature.upcast.size.steps * casting.levels_up});
  spec.include_origin =
      use.include_origin.value_or(spec.include_origin || (feature.is_aura() && feature.target.self == true));

  Aim aim = aim_of(encounter, use, at, feature);
  if (const Length length = length_along(aim.path); length > spec.size && !use.force)
    return std::unexpected{Refusal{.reason = Reason::too_long, .distance = length, .limit = spec.size}};
  auto placed = place(encounter.board, spec, aim, measures);
  const auto fails_for = [&](Misplacement fault) {
    return std::holds_alternative<Misplacement>(placed) && std::get<Misplacement>(placed) == fault;
  };
  if (use.force && fails_for(Misplacement::out_of_range)) {
    aim.range.reset();
    placed = place(encounter.board, spec, aim, measures);
  }
  if (use.force && aim.at && fails_for(Misplacement::no_clear_path)) {
    aim.user = nullptr;
    placed = place(encounter.board, spec, aim, measures);
  }
  if (const auto* fault = std::get_if<Misplacement>(&placed)) {
    Refusal refusal{reason_for(*fault)};
    if (*fault == Misplacement::out_of_range && aim.at) {
      refusal.distance = measure(aim.user->box, *aim.at, measures.ruler());
      refusal.limit = aim.range;
    }
    return std::unexpected{refusal};
  }

  PlacedArea area{encounter.board, spec, std::get<Placement>(std::move(placed)), use.by, nullptr, use.layer};
  if (aim.must_see && is_obscured(encounter, *use.by, area.placement.asked))
    return std::unexpected{Refusal{Reason::not_seen}};
  if (feature.is_aura() && aim.at_token != nullptr) area.source = std::get<TokenId>(*at);
  if (!area.area().source) area.source.reset();
  return area;
}

/// Adds the area, and each of the feature's sub-areas beside it.
void add_parts(const PlacedArea& area, const Feature& feature, const step::Use& use, const Measures& measures,
               std::vector<PlacedArea>& parts) {
  parts.push_back(area);
  for (std::uint8_t number = 0; const SubArea& sub_area : feature.sub_areas) {
    PlacedArea& part = parts.emplace_back(area);
    part.sub_area = SubAreaId{++number};
    if (!sub_area.form) continue;
    // A sub-area of the area's own size grows with it.
    part.spec.form =
        sub_area.form->size == feature.area->size ? resized(sub_area.form, area.spec.size) : sub_area.form;
    part.placement.area =
        sub_area_of(area.board, area.spec, area.placement, *part.spec.form, use.path, measures);
  }
}

}  // namespace

std::expected<PlacedArea, Refusal> place_area(const Encounter& encounter, const step::Use& use,
                                              const Casting& casting) {
  const Feature& feature = casting.feature();
  auto whole = place_at(encounter, use, use.at, casting);
  if (!whole) return whole;
  if (!use.also_at.empty() || !feature.sub_areas.empty()) {
    std::vector<PlacedArea> parts;
    add_parts(*whole, feature, use, encounter.rules->measures, parts);
    for (const Where& at : use.also_at) {
      auto other = place_at(encounter, use, at, casting);
      if (!other) return other;
      add_parts(*other, feature, use, encounter.rules->measures, parts);
    }
    std::vector<Area> areas;
    areas.reserve(parts.size());
    for (const PlacedArea& part : parts) areas.push_back(part.area());
    whole->placement.area = union_of_areas(areas);
    whole->parts = std::move(parts);
    whole->feature = casting.owned.feature();
  }
  if (feature.spreads) whole->adopt(encounter.board, true);
  return whole;
}

}  // namespace areacast
