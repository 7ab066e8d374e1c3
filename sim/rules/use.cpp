#include "sim/rules/use.hpp"

#include "sim/rules/casting.hpp"
#include "sim/rules/effects.hpp"
#include "sim/rules/lasting.hpp"
#include "sim/rules/perception.hpp"
#include "sim/rules/permission.hpp"
#include "sim/rules/resolve.hpp"
#include "sim/rules/targeting.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

void record(const Action& action, const CastingRef& casting) {
  Encounter& encounter = action.encounter;
  const Feature& feature = casting->feature();
  ++encounter.castings;
  ++(casting->by ? action[*casting->by].times_used : encounter.times_used)[feature.name];
  if (!casting->by) return;
  Token& user = action[*casting->by];
  if (pay(encounter, *casting->by, casting->known)) reconsider(action, *casting->by);
  if (feature.concentration) {
    if (user.concentrating) end_casting(action, CastingRef{user.concentrating});
    user.concentrating = casting;
    keep(encounter, casting);
  }
}

/// An aura that is always on is not doubled by using it.
void replace_standing_aura(const Action& action, const Casting& casting) {
  if (!casting.feature().always) return;
  Outcome unreported;
  for (const CastingRef& other : std::vector{action.encounter.index.lasting}) {
    if (matches({casting.known.base, casting.by}, *other))
      end_casting({action.encounter, action.rolls, unreported}, other);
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

/// One entered total does not stand for a section that has damage of its own.
Rolls rolls_in(const Feature& feature, SectionId section, Rolls rolls) {
  if (!feature.sections[static_cast<std::size_t>(section) - 1].own_damage) return rolls;
  rolls.damage = rolls.damage_by_section.get(section);
  rolls.damage_by_type = {};
  return rolls;
}

void strike_all(const Action& action, const step::Use& use, const Outcome& preview) {
  Outcome& outcome = action.outcome;
  const PlacedArea* area = preview.area ? &*preview.area : nullptr;
  const Feature& feature = preview.casting->feature();
  const Blow main{action, preview.casting, preview.casting->dice, &use, area};
  std::optional<Blow> maneuver;
  if (preview.maneuver)
    maneuver.emplace(action, preview.maneuver, preview.maneuver->dice, &use, area, preview.casting.get());
  const Blow* const in_main = holds(feature.acts, Occasion::appear) ? &main : nullptr;
  if (in_main != nullptr && action.is_told()) outcome.rolled.overlay(main.rolled());
  std::vector<Rolls> rolls;
  std::vector<Blow> others;
  rolls.reserve(feature.sections.size());  // the blows refer to them
  others.reserve(feature.sections.size());
  for (std::uint8_t number = 0; const CastingRef& casting : preview.casting->sections) {
    rolls.push_back(rolls_in(feature, SectionId{++number}, action.rolls));
    others.emplace_back(Action{action.encounter, rolls.back(), outcome}, casting, casting->dice, &use, area);
  }
  const auto blow_at = [&](const Result& result) -> const Blow* {
    if (result.section == SectionId::main) return in_main;
    if (!holds(feature_in(feature, result.section).acts, Occasion::appear)) return nullptr;
    return &others[static_cast<std::size_t>(result.section) - 1];
  };

  boost::container::small_vector<Blow::Landed, 16> landed(outcome.results.size());
  for (std::size_t i = 0; i < landed.size(); ++i) {
    Result& result = outcome.results[i];
    const Blow* blow = blow_at(result);
    if (blow != nullptr && (feature.acts.size() > 1 || !others.empty()))
      action[result.token].acted_on[feature.name] = action.encounter.turns;
    if (blow != nullptr) landed[i] = blow->judge(result, maneuver ? &*maneuver : nullptr);
  }
  for (std::size_t i = 0; i < landed.size(); ++i) {
    if (const Blow* blow = blow_at(outcome.results[i])) blow->land(outcome.results[i], landed[i]);
  }
}

Prepared prepared_afresh(const Encounter& encounter, const step::Use& use) {
  Prepared prepared{.casting = cast(encounter, use, use.feature)};
  if (!use.maneuvers.empty()) prepared.maneuver = cast(encounter, use, use.maneuvers.front(), 1);
  Outcome& preview = prepared.preview;
  preview.casting = prepared.casting;
  preview.maneuver = prepared.maneuver;
  if (std::optional<Refusal> refusal = find_targets(encounter, use, preview)) {
    if (!refusal->feature) refusal->feature = prepared.casting->known.feature();
    refusal->user = use.by;
    preview = {.refusal = std::move(refusal)};
  }
  return prepared;
}

/// Whether it does nothing but to the tokens that a step names.
bool needs_targets(const Feature& feature) {
  if (feature.area || feature.wall || !feature.target.aura.empty()) return false;
  return feature.is_harmful() || feature.heal || feature.temp_hp || feature.target.count ||
         feature.push > Length{} || !feature.removes.empty() || !feature.influence.conditions.empty();
}

std::optional<Refusal> check_preview(const Action& action, const step::Use& use, const Outcome& preview) {
  if (preview.refusal) return preview.refusal;
  const Casting& casting = *preview.casting;
  if (preview.results.empty() && !use.force && needs_targets(casting.feature()))
    return Refusal{Reason::no_placement, use.by, casting.known.feature(), "it needs a target"};
  if (!action.rolls.damage) return std::nullopt;
  for (const Result& result : preview.results) {
    if (!takes_one_total(casting, preview.maneuver.get(), *action[result.token].profile))
      return Refusal{Reason::damage_by_type, result.token, casting.known.feature()};
  }
  return std::nullopt;
}

}  // namespace

Recalled<Prepared> prepare(const Encounter& encounter, const step::Use& use, const Known& known) {
  const auto describe = [&](auto& key) {
    const Feature& feature = *known.feature();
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

void perform(const Action& action, const step::Use& use) {
  Encounter& encounter = action.encounter;
  const Recalled<Known> known = recall_known(encounter, use, use.feature);
  if (auto refusal = use.force ? std::nullopt : check_user(encounter, use, *known))
    return action.refuse(std::move(*refusal));
  const Recalled<Prepared> prepared = prepare(encounter, use, *known);
  const Outcome& preview = prepared->preview;
  if (auto refusal = check_preview(action, use, preview)) return action.refuse(std::move(*refusal));
  stamp(*prepared->casting, encounter, 0);
  if (prepared->maneuver) stamp(*prepared->maneuver, encounter, 1);
  if (action.is_told()) {
    action.outcome = preview;
  } else {
    action.outcome.results = preview.results;
  }

  const CastingRef& casting = preview.casting;
  const Feature& feature = casting->feature();
  replace_standing_aura(action, *casting);
  record(action, casting);
  if (preview.maneuver) record(action, preview.maneuver);
  if (feature.stays_on_map()) add_zone(action, casting, prepared->use, prepared->area);
  if (ever_strikes(feature, Occasion::appear)) {
    strike_all(action, use, preview);
  } else if (!feature.stays_on_map()) {
    for (Result& result : action.outcome.results) {
      result.gained_effect = true;
      give_effect(action, result.token, {casting});
    }
  }
  if (use.by && feature.is_harmful()) happen_to(action, *use.by, Ending::attacks);
}

}  // namespace areacast
