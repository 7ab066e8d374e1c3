#include "sim/rules/use.hpp"

#include "sim/rules/casting.hpp"
#include "sim/rules/effects.hpp"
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
  ++encounter.times_used[{feature.name, casting->by}];
  if (!casting->by) return;
  Token& user = action[*casting->by];
  if (pay(user, casting->known, encounter.now.time)) reconsider(action, *casting->by);
  if (feature.concentration) {
    if (user.concentrating) end_casting(action, CastingRef{user.concentrating});
    user.concentrating = casting;
  }
}

/// An aura that is always on is not doubled by using it.
void replace_standing_aura(const Action& action, const Casting& casting) {
  if (!casting.feature().always) return;
  Outcome unreported;
  for (const CastingRef& other : lasting(action.encounter)) {
    if (matches({casting.known.base, casting.by}, *other))
      end_casting({action.encounter, action.rolls, unreported}, other);
  }
}

/// A conjured wall with no path goes where its area points. That area is gone at once, unless it lingers too.
void leave_on_map(const Action& action, const CastingRef& casting, step::Use use) {
  const Feature& feature = casting->feature();
  const std::optional<PlacedArea>& area = action.outcome.area;
  if (feature.wall && use.path.empty()) {
    const Point origin = area->area().origin;
    use.path = {plan(origin), plan(stepped(origin, area->placement.direction, feature.wall->length))};
  }
  add_zone(action, casting, use, area && (!feature.wall || feature.lingers) ? &*area : nullptr);
}

/// One entered total does not stand for a section that has damage of its own.
Rolls rolls_in(const Feature& feature, SectionId section, Rolls rolls) {
  if (!feature.sections[static_cast<std::size_t>(section) - 1].own_damage) return rolls;
  rolls.damage = rolls.damage_by_section.get(section);
  rolls.damage_by_type = {};
  return rolls;
}

void strike_all(const Action& action, const step::Use& use) {
  Outcome& outcome = action.outcome;
  const PlacedArea* area = outcome.area ? &*outcome.area : nullptr;
  const Feature& feature = outcome.casting->feature();
  const Blow main{action, outcome.casting, outcome.casting->dice, &use, area};
  std::optional<Blow> maneuver;
  if (outcome.maneuver)
    maneuver.emplace(action, outcome.maneuver, outcome.maneuver->dice, &use, area, outcome.casting.get());
  if (holds(feature.acts, Occasion::appear)) outcome.rolled = main.rolled();
  std::vector<Rolls> rolls;
  std::vector<Blow> others;
  rolls.reserve(feature.sections.size());  // the blows refer to them
  others.reserve(feature.sections.size());
  for (std::uint8_t number = 0; const CastingRef& casting : outcome.casting->sections) {
    rolls.push_back(rolls_in(feature, SectionId{++number}, action.rolls));
    others.emplace_back(Action{action.encounter, rolls.back(), outcome}, casting, casting->dice, &use, area);
  }
  const auto blow_at = [&](const Result& result) {
    if (!holds(feature_in(feature, result.section).acts, Occasion::appear))
      return static_cast<const Blow*>(nullptr);
    return result.section == SectionId::main ? &main : &others[static_cast<std::size_t>(result.section) - 1];
  };

  std::vector<Blow::Landed> landed(outcome.results.size());
  for (std::size_t i = 0; i < landed.size(); ++i) {
    Result& result = outcome.results[i];
    const Blow* blow = blow_at(result);
    if (blow == nullptr) continue;
    if (feature.acts.size() > 1 || !others.empty())
      action[result.token].acted_on[feature.name] = action.encounter.turns;
    landed[i] = blow->judge(result, maneuver ? &*maneuver : nullptr);
  }
  for (std::size_t i = 0; i < landed.size(); ++i) {
    if (const Blow* blow = blow_at(outcome.results[i])) blow->land(outcome.results[i], landed[i]);
  }
}

}  // namespace

Outcome preview_of(const Encounter& encounter, const step::Use& use, const Outcome* found) {
  Outcome outcome = found != nullptr ? *found : Outcome{};
  outcome.casting = cast(encounter, use, use.feature);
  if (!use.maneuvers.empty()) outcome.maneuver = cast(encounter, use, use.maneuvers.front(), 1);
  if (found != nullptr) return outcome;
  if (std::optional<Refusal> refusal = find_targets(encounter, use, outcome)) {
    if (!refusal->feature) refusal->feature = outcome.casting->known.feature();
    refusal->user = use.by;
    return {.refusal = std::move(refusal)};
  }
  return outcome;
}

void perform(const Action& action, const step::Use& use, const Outcome* found) {
  Encounter& encounter = action.encounter;
  Outcome& outcome = action.outcome;
  if (auto refusal = use.force ? std::nullopt : check_user(encounter, use))
    return action.refuse(std::move(*refusal));
  outcome = preview_of(encounter, use, found);
  if (outcome.refusal) return;
  const CastingRef casting = outcome.casting;
  const Feature& feature = casting->feature();
  for (const Result& result : outcome.results) {
    if (action.rolls.damage &&
        !takes_one_total(*casting, outcome.maneuver.get(), *encounter[result.token].profile)) {
      return action.refuse({Reason::damage_by_type, result.token, casting->known.feature()});
    }
  }

  replace_standing_aura(action, *casting);
  record(action, casting);
  if (outcome.maneuver) record(action, outcome.maneuver);
  if (feature.stays_on_map()) leave_on_map(action, casting, use);
  if (striking(feature, ~SectionSet{}, Occasion::appear)) {
    strike_all(action, use);
  } else if (!feature.stays_on_map()) {
    for (Result& result : outcome.results) {
      result.gained_effect = true;
      give_effect(action, result.token, {casting});
    }
  }
  if (use.by && feature.is_harmful()) happen_to(action, *use.by, Ending::attacks);
}

}  // namespace areacast
