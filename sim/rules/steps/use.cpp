#include "sim/rules/steps/use.hpp"

#include <algorithm>
#include <utility>

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/permission.hpp"
#include "sim/rules/queries/preview.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/strike.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast::steps {
namespace {

/// Takes a use, stamina and whatever else the feature spends. Returns whether a stat has changed.
bool pay(Encounter& encounter, TokenId id, const OwnedFeature& owned) {
  Token& user = encounter[id];
  const Seconds now = encounter.now.time;
  if (owned.feature()->uses && user.uses_left(owned) > 0) {
    if (const std::optional<Seconds>& after = owned.feature()->uses->after)
      encounter.next_regain = std::min(now + *after, encounter.next_regain.value_or(Seconds::max()));
    const auto same = std::ranges::find(user.spent, owned.feature()->uses->pool,
                                        [](const Spent& gone) { return gone.owned.feature()->uses->pool; });
    ++(same != user.spent.end() ? *same : user.spent.emplace_back(Spent{owned, 0, now})).count;
  }
  bool changed = false;
  for (const auto& [stat, amount] : price_of(*owned.feature())) {
    const Amount paid = std::min(amount, (*user.profile)[stat]);  // a forced use may be short
    if (paid <= 0) continue;
    user.drained[stat] += paid;
    changed = true;
  }
  return changed;
}

void record_use(const StepContext& context, const CastingRef& casting) {
  Encounter& encounter = context.encounter;
  const Feature& feature = casting->feature();
  ++encounter.castings;
  ++(casting->by ? context[*casting->by].times_used : encounter.times_used)[feature.name];
  if (!casting->by) return;
  Token& user = context[*casting->by];
  if (pay(encounter, *casting->by, casting->owned)) refresh_profile(context, *casting->by);
  if (feature.concentration) {
    if (user.concentrating) end_casting(context, CastingRef{user.concentrating});
    user.concentrating = casting;
    encounter.index.add_concentration(casting);
  }
}

/// Using an aura that is always on replaces the copy that is on the map.
void replace_standing_aura(const StepContext& context, const Casting& casting) {
  if (!casting.feature().always) return;
  Outcome unreported;
  for (const CastingRef& other : std::ranges::to<std::vector>(context.encounter.index.castings())) {
    if (matches({casting.owned.base, casting.by}, *other))
      end_casting({context.encounter, context.rolls, unreported}, other);
  }
}

/// One entered total does not stand for a sub-area that has damage of its own.
Rolls rolls_in(const Feature& feature, SubAreaId sub_area, Rolls rolls) {
  if (!feature.sub_areas[std::to_underlying(sub_area) - 1].own_damage) return rolls;
  rolls.damage = rolls.damage_by_sub_area.get(sub_area);
  rolls.damage_by_type = {};
  return rolls;
}

void strike_all(const StepContext& context, const step::Use& use, const Outcome& preview) {
  Outcome& outcome = context.outcome;
  const PlacedArea* area = preview.area ? &*preview.area : nullptr;
  const Feature& feature = preview.casting->feature();
  const Strike main{context, preview.casting, preview.casting->dice, &use, area};
  std::optional<Strike> maneuver;
  if (preview.maneuver)
    maneuver.emplace(context, preview.maneuver, preview.maneuver->dice, &use, area, preview.casting.get());
  const Strike* const in_main = std::ranges::contains(feature.acts, AreaTrigger::appear) ? &main : nullptr;
  if (in_main != nullptr && context.records_outcome()) outcome.rolled.overlay(main.rolled());
  std::vector<Rolls> rolls;
  std::vector<Strike> others;
  rolls.reserve(feature.sub_areas.size());  // the strikes refer to them
  others.reserve(feature.sub_areas.size());
  for (std::uint8_t number = 0; const CastingRef& casting : preview.casting->sub_areas) {
    rolls.push_back(rolls_in(feature, SubAreaId{++number}, context.rolls));
    others.emplace_back(StepContext{context.encounter, rolls.back(), outcome}, casting, casting->dice, &use,
                        area);
  }
  const auto strike_at = [&](const Result& result) -> const Strike* {
    if (result.sub_area == SubAreaId::main) return in_main;
    if (!std::ranges::contains(feature_in(feature, result.sub_area).acts, AreaTrigger::appear))
      return nullptr;
    return &others[std::to_underlying(result.sub_area) - 1];
  };

  boost::container::small_vector<Strike::Landed, 16> landed(outcome.results.size());
  for (std::size_t i = 0; i < landed.size(); ++i) {
    Result& result = outcome.results[i];
    const Strike* strike = strike_at(result);
    if (strike != nullptr && (feature.acts.size() > 1 || !others.empty()))
      context[result.token].acted_on[feature.name] = context.encounter.turns;
    if (strike != nullptr) landed[i] = strike->roll(result, maneuver ? &*maneuver : nullptr);
  }
  for (std::size_t i = 0; i < landed.size(); ++i) {
    if (const Strike* strike = strike_at(outcome.results[i])) strike->apply(outcome.results[i], landed[i]);
  }
}

/// Whether the feature does nothing unless a step names its targets.
bool needs_targets(const Feature& feature) {
  if (feature.area || feature.wall || !feature.target.aura.empty()) return false;
  return feature.is_harmful() || feature.heal || feature.temp_hp || feature.target.count ||
         feature.push > Length{} || !feature.removes.empty() || !feature.traits.conditions.empty();
}

std::optional<Refusal> check_preview(const StepContext& context, const step::Use& use,
                                     const Outcome& preview) {
  if (preview.refusal) return preview.refusal;
  const Casting& casting = *preview.casting;
  if (preview.results.empty() && !use.force && needs_targets(casting.feature()))
    return Refusal{Reason::no_placement, use.by, casting.owned.feature(), "it needs a target"};
  if (!context.rolls.damage) return std::nullopt;
  for (const Result& result : preview.results) {
    if (!takes_one_total(casting, preview.maneuver.get(), *context[result.token].profile))
      return Refusal{Reason::damage_by_type, result.token, casting.owned.feature()};
  }
  return std::nullopt;
}

}  // namespace

void perform(const StepContext& context, const step::Use& use) {
  Encounter& encounter = context.encounter;
  const Recalled<OwnedFeature> owned = recall_owned(encounter, use, use.feature);
  if (auto refusal = use.force ? std::nullopt : check_user(encounter, use, *owned))
    return context.refuse(std::move(*refusal));
  const Recalled<Prepared> prepared = prepare(encounter, use, *owned);
  const Outcome& preview = prepared->preview;
  if (auto refusal = check_preview(context, use, preview)) return context.refuse(std::move(*refusal));
  stamp(*prepared->casting, encounter, 0);
  if (prepared->maneuver) stamp(*prepared->maneuver, encounter, 1);
  if (context.records_outcome()) {
    context.outcome = preview;
  } else {
    context.outcome.results = preview.results;
  }

  const CastingRef& casting = preview.casting;
  const Feature& feature = casting->feature();
  replace_standing_aura(context, *casting);
  record_use(context, casting);
  if (preview.maneuver) record_use(context, preview.maneuver);
  if (feature.stays_on_map()) add_zone(context, casting, prepared->use, prepared->area);
  if (ever_strikes(feature, AreaTrigger::appear)) {
    strike_all(context, use, preview);
  } else if (!feature.stays_on_map()) {
    for (Result& result : context.outcome.results) {
      result.gained_effect = true;
      add_effect(context, result.token, {casting});
    }
  }
  if (use.by && feature.is_harmful()) end_effects_on(context, *use.by, EndTrigger::attacks);
}

}  // namespace areacast::steps
