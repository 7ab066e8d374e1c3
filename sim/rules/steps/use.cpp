#include "sim/rules/steps/use.hpp"

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/permission.hpp"
#include "sim/rules/queries/targeting.hpp"
#include "sim/rules/state/lasting.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/strike.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast {
namespace {

void record(const StepContext& context, const CastingRef& casting) {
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
    track(encounter, casting);
  }
}

/// An aura that is always on is not doubled by using it.
void replace_standing_aura(const StepContext& context, const Casting& casting) {
  if (!casting.feature().always) return;
  Outcome unreported;
  for (const CastingRef& other : std::vector{context.encounter.index.lasting}) {
    if (matches({casting.owned.base, casting.by}, *other))
      end_casting({context.encounter, context.rolls, unreported}, other);
  }
}

/// A conjured wall with no path goes where its area points. That area is gone at once, unless it lingers too.
void prepare_zone(Prepared& prepared, step::Use use) {
  const Feature& feature = prepared.casting->feature();
  const std::optional<PlacedArea>& area = prepared.preview.area;
  if (feature.wall && use.path.empty()) {
    const Point origin = area->area().origin;
    use.path = {plan(origin), plan(stepped(origin, area->placement.direction, feature.wall->length))};
  }
  prepared.use = std::make_shared<const step::Use>(std::move(use));
  if (area && (!feature.wall || feature.lingers)) prepared.area = std::make_shared<const PlacedArea>(*area);
}

/// One entered total does not stand for a sub-area that has damage of its own.
Rolls rolls_in(const Feature& feature, SubAreaId sub_area, Rolls rolls) {
  if (!feature.sub_areas[static_cast<std::size_t>(sub_area) - 1].own_damage) return rolls;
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
  const Strike* const in_main = holds(feature.acts, AreaTrigger::appear) ? &main : nullptr;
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
    if (!holds(feature_in(feature, result.sub_area).acts, AreaTrigger::appear)) return nullptr;
    return &others[static_cast<std::size_t>(result.sub_area) - 1];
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

Prepared prepared_afresh(const Encounter& encounter, const step::Use& use) {
  Prepared prepared{.casting = cast(encounter, use, use.feature)};
  if (!use.maneuvers.empty()) prepared.maneuver = cast(encounter, use, use.maneuvers.front(), 1);
  Outcome& preview = prepared.preview;
  preview.casting = prepared.casting;
  preview.maneuver = prepared.maneuver;
  if (std::optional<Refusal> refusal = find_targets(encounter, use, preview)) {
    if (!refusal->feature) refusal->feature = prepared.casting->owned.feature();
    refusal->user = use.by;
    preview = {.refusal = std::move(refusal)};
  }
  return prepared;
}

/// Whether it does nothing but to the tokens that a step names.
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

Recalled<Prepared> prepare(const Encounter& encounter, const step::Use& use, const OwnedFeature& owned) {
  const auto describe = [&](auto& key) {
    const Feature& feature = *owned.feature();
    const auto stance = [&](TokenId id) { key(encounter[id].profile, encounter[id].body); };
    key(&use);
    describe_surroundings(key, encounter);
    if (use.by) stance(*use.by);
    for (const auto* where : {&use.at, &use.toward}) {
      if (*where && std::holds_alternative<TokenId>(**where)) stance(std::get<TokenId>(**where));
    }
    for (const TokenId id : use.targets) stance(id);
    const TargetRule& rule = feature.target;
    if (!rule.aura.empty() || !use.maneuvers.empty()) {
      key(encounter.zones.size());
      for (const Zone& zone : encounter.zones)
        key(zone.area, zone.dormant, zone.casting->feature().aura_name);
    }
    if (!feature.area && rule.aura.empty()) return;
    for (const Token& token : encounter.tokens) {
      key(token.present, token.body, token.character);
      if (rule.needs_sight || rule.needs_hearing || !rule.aura.empty()) key(token.profile);
    }
  };
  const auto make = [&] {
    Prepared prepared = prepared_afresh(encounter, use);
    if (!prepared.preview.refusal && prepared.casting->feature().stays_on_map()) prepare_zone(prepared, use);
    return prepared;
  };
  return recall(encounter.memo, describe, make, sizeof(Prepared) + sizeof(Casting) + sizeof(step::Use));
}

Outcome preview_of(const Encounter& encounter, const step::Use& use) {
  return prepared_afresh(encounter, use).preview;
}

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
  record(context, casting);
  if (preview.maneuver) record(context, preview.maneuver);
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

}  // namespace areacast
