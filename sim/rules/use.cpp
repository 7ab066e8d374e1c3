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

void strike_all(const Action& action, const step::Use& use) {
  Outcome& outcome = action.outcome;
  const PlacedArea* area = outcome.area ? &*outcome.area : nullptr;
  Blow blow{action, outcome.casting, outcome.casting->dice, &use, area};
  std::optional<Blow> maneuver;
  if (outcome.maneuver)
    maneuver.emplace(action, outcome.maneuver, outcome.maneuver->dice, &use, area, outcome.casting.get());
  outcome.rolled = blow.rolled();
  const Feature& feature = outcome.casting->feature();
  std::vector<Blow::Landed> landed;
  landed.reserve(outcome.results.size());
  for (Result& result : outcome.results) {
    if (feature.acts.size() > 1) action[result.token].acted_on[feature.name] = action.encounter.turns;
    landed.push_back(blow.judge(result, maneuver ? &*maneuver : nullptr));
  }
  for (std::size_t i = 0; i < landed.size(); ++i) blow.land(outcome.results[i], landed[i]);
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
  if (feature.stays_on_map()) add_zone(action, casting, use, outcome.area ? &*outcome.area : nullptr);
  if (holds(feature.acts, Occasion::appear)) {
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
