#include "sim/rules/steps/effects.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/state/shared_profile.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast::steps {
namespace {

template <class Item>
using Few = boost::container::small_vector<Item, 8>;

bool ends_on(const Casting& casting, EndTrigger ending, std::uint64_t turn) {
  const std::optional<Duration>& duration = casting.feature().duration;
  if (!duration || !std::ranges::contains(duration->endings, ending)) return false;
  // An effect that lasts "until the end of its turn" outlasts the turn in which it was cast.
  return casting.turn != turn || (ending != EndTrigger::turn_ends && ending != EndTrigger::user_turn_ends);
}

/// Ends the effects on a token, and the auras from it, for which `ends` is true. Returns whether there were
/// any.
template <class Ends>
bool end_effects(const StepContext& context, TokenId token, Ends ends, bool auras_too = true) {
  std::vector<Effect> ended;
  for (const CastingId id : context.encounter.index.zones_from(token)) {
    const Zone& zone = *context.encounter.zone_of(id);
    if (auras_too && zone.follows && !zone.casting->feature().save && ends(*zone.casting))
      ended.push_back({zone.casting, true});
  }
  const std::size_t auras = ended.size();
  for (const Effect& effect : context[token].effects) {
    if ((auras_too || !effect.while_inside) && ends(*effect.casting)) ended.push_back(effect);
  }
  for (std::size_t i = 0; i < auras; ++i) end_casting(context, ended[i].casting);
  for (const Effect& effect : std::span{ended}.subspan(auras)) {
    if (!remove_effect(context, token, effect.casting->id)) continue;
    if (effect.while_inside) exempt_from_zone(context, effect.casting->id, token);
    context.note(Event::Kind::effect_ends, token, *effect.casting);
  }
  return !ended.empty();
}

/// Ends the castings, the oldest first. Returns whether there were any.
bool end_all(const StepContext& context, Few<CastingRef>& castings) {
  std::ranges::sort(castings, {}, [](const CastingRef& casting) { return casting->id; });
  for (const CastingRef& casting : castings) end_casting(context, casting);
  return !castings.empty();
}

template <class Ends>
bool end_castings(const StepContext& context, Ends ends) {
  Few<CastingRef> castings;
  for (const CastingRef& casting : context.encounter.index.castings()) {
    if (ends(*casting)) castings.push_back(casting);
  }
  return end_all(context, castings);
}

auto effect_of(Token& token, CastingId casting) {
  return std::ranges::find(token.effects, casting, [](const Effect& effect) { return effect.casting->id; });
}

/// Notes that the token has changed, so `recheck_zones` checks whether it can still keep up its auras.
void mark_dirty(Encounter& encounter, TokenId id) {
  if (!encounter.index.depending_on(id).empty()) encounter.dirty_users.push_back(id);
}

/// Marks the one effect of each feature that applies. None does if the token has the feature as a passive
/// one.
void choose_effects(Token& token) {
  Table<FeatureName, Effect*, Few<std::pair<FeatureName, Effect*>>> best;
  for (Effect& effect : token.effects) {
    const FeatureName name = effect.casting->feature().name;
    effect.applies = name.empty();
    if (name.empty()) continue;
    Effect*& rival = best[name];
    if (rival == nullptr ||
        (effect.preferred != rival->preferred ? effect.preferred
                                              : prevails(*effect.casting, *rival->casting)))
      rival = &effect;
  }
  for (const auto& [name, effect] : best) {
    const OwnedFeature* own = token.character->owned(name);
    effect->applies = own == nullptr || !own->feature()->is_passive();
  }
}

bool waits_for(const Casting& casting, Word cue) {
  return casting.feature().duration && std::ranges::contains(casting.feature().duration->cues, cue);
}

}  // namespace

bool matches(const step::Lasting& which, const Casting& casting) {
  return (!which.feature || which.feature->name == casting.feature().name) &&
         (!which.by || which.by == casting.by);
}

void refresh_profile(const StepContext& context, TokenId id) {
  Token& token = context[id];
  choose_effects(token);
  const bool was_down = token.profile && token.is_down();
  const std::shared_ptr<const Profile> before =
      std::exchange(token.profile, shared_profile_of(token, context.encounter.rules, context.encounter.memo));
  if (const std::optional<Amount> most = token.max_hp())
    token.wounds = std::clamp<Amount>(token.wounds, 0, std::max<Amount>(*most, 0));
  mark_dirty(context.encounter, id);

  Few<Condition> gained;
  for (const Condition condition : token.profile->traits.conditions) {
    if (!before || !std::ranges::contains(before->traits.conditions, condition)) gained.push_back(condition);
  }
  if (!was_down && token.is_down()) go_down(context, id);  // its hit point maximum has fallen
  if (token.concentrating && token.profile->is(State::incapacitated))
    end_casting(context, CastingRef{token.concentrating});
  for (const Condition condition : gained)
    end_effects(context, id, [&](const Casting& casting) { return waits_for(casting, as<Word>(condition)); });
}

void wounds_changed(const StepContext& context, TokenId id) {
  if (context[id].profile->depends_on_hp) return refresh_profile(context, id);
  mark_dirty(context.encounter, id);
}

void go_down(const StepContext& context, TokenId id) {
  if (context[id].concentrating) end_casting(context, CastingRef{context[id].concentrating});
  end_effects_on(context, id, EndTrigger::down);
  end_castings_on(context, id, EndTrigger::user_down);
}

void add_effect(const StepContext& context, TokenId token, Effect effect) {
  std::vector<Effect>& effects = context[token].effects;
  if (effect_of(context[token], effect.casting->id) != effects.end()) return;
  context.encounter.index.add_effect(token, effect.casting);
  effects.push_back(std::move(effect));
  refresh_profile(context, token);
}

bool remove_effect(const StepContext& context, TokenId token, CastingId casting) {
  const auto effect = effect_of(context[token], casting);
  if (effect == context[token].effects.end()) return false;
  context.encounter.index.remove_effect(token, casting);
  context[token].effects.erase(effect);
  refresh_profile(context, token);
  return true;
}

void end_casting(const StepContext& context, const CastingRef& casting) {
  Encounter& encounter = context.encounter;
  bool any = false;
  if (casting->by && context[*casting->by].concentrating == casting) {
    context[*casting->by].concentrating = nullptr;
    encounter.index.remove_concentration(casting->id);
    any = true;
  }
  any = remove_zone(context, casting->id) || any;
  Few<TokenId> holders;
  for (const TokenId token : encounter.index.holders_of(casting->id)) holders.push_back(token);
  encounter.index.remove_effects(casting->id);
  for (const TokenId token : holders) {
    const auto effect = effect_of(context[token], casting->id);
    if (effect == context[token].effects.end()) continue;
    context[token].effects.erase(effect);
    refresh_profile(context, token);
    any = true;
  }
  if (any) context.note(Event::Kind::casting_ends, std::nullopt, *casting);
}

void cure(const StepContext& context, TokenId token, Condition condition) {
  end_effects(
      context, token,
      [&](const Casting& casting) {
        return std::ranges::contains(casting.feature().traits.conditions, condition);
      },
      false);
  if (std::erase(context[token].conditions, condition) > 0) refresh_profile(context, token);
}

void end_effects_on(const StepContext& context, TokenId token, EndTrigger ending) {
  const auto awaits = [&](const Effect& effect) {
    return ends_on(*effect.casting, ending, context.encounter.turns);
  };
  if (std::ranges::none_of(context[token].effects, awaits) &&
      context.encounter.index.zones_from(token).empty())
    return;
  end_effects(context, token,
              [&](const Casting& casting) { return ends_on(casting, ending, context.encounter.turns); });
}

void end_castings_on(const StepContext& context, TokenId user, EndTrigger ending) {
  const Encounter& encounter = context.encounter;
  Few<CastingRef> ended;
  for (const CastingId id : encounter.index.depending_on(user)) {
    if (ends_on(*encounter.index.casting(id), ending, encounter.turns))
      ended.push_back(encounter.index.casting(id));
  }
  if (ending == EndTrigger::user_turn_ends) {
    for (const CastingId id : encounter.index.ending_this_turn())
      ended.push_back(encounter.index.casting(id));
  }
  if (!ended.empty()) end_all(context, ended);
}

void expire(const StepContext& context) {
  const Encounter& encounter = context.encounter;
  const bool in_fight = !encounter.order.places.empty();
  Few<CastingRef> ended;
  for (const auto& [ends, id] : encounter.index.by_expiry()) {
    if (in_fight ? ends > encounter.now : ends.time > encounter.now.time) break;
    ended.push_back(encounter.index.casting(id));
  }
  if (!ended.empty()) end_all(context, ended);
}

void perform(const StepContext& context, const step::End& step) {
  const auto picked = [&](const Casting& casting) { return matches(step.which, casting); };
  if (step.which.token ? end_effects(context, *step.which.token, picked) : end_castings(context, picked))
    return;
  // A feature with no duration leaves no effect: its conditions become the token's own.
  const Feature* feature = step.which.feature.get();
  if (step.which.token && feature != nullptr && !feature->duration) {
    const auto given = [&](Condition condition) {
      return std::ranges::contains(feature->traits.conditions, condition);
    };
    if (std::erase_if(context[*step.which.token].conditions, given) > 0)
      return refresh_profile(context, *step.which.token);
  }
  context.refuse({Reason::no_such_effect, step.which.token, step.which.feature});
}

void perform(const StepContext& context, const step::Prefer& step) {
  std::vector<Effect>& effects = context[*step.which.token].effects;
  const auto chosen = std::find_if(effects.rbegin(), effects.rend(), [&](const Effect& effect) {
    return matches(step.which, *effect.casting);
  });
  if (chosen == effects.rend())
    return context.refuse({Reason::no_such_effect, step.which.token, step.which.feature});
  for (Effect& effect : effects) {
    if (effect.casting->feature().name == chosen->casting->feature().name)
      effect.preferred = &effect == &*chosen;
  }
  refresh_profile(context, *step.which.token);
}

void perform(const StepContext& context, const step::Trigger& step) {
  const auto waits = [&](const Casting& casting) { return waits_for(casting, step.cue); };
  if (step.token) {
    end_effects(context, *step.token, waits);
  } else {
    end_castings(context, waits);
  }
}

}  // namespace areacast::steps
