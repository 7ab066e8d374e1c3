#include "sim/rules/effects.hpp"

#include <boost/container/small_vector.hpp>

#include "sim/rules/casting.hpp"
#include "sim/rules/lasting.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

template <class Item>
using Few = boost::container::small_vector<Item, 8>;

bool ends_on(const Casting& casting, Ending ending, std::uint64_t turn) {
  const std::optional<Duration>& duration = casting.feature().duration;
  if (!duration || !holds(duration->endings, ending)) return false;
  // "Until the end of its turn" means the next one, when it begins in that very turn.
  return casting.turn != turn || (ending != Ending::turn_ends && ending != Ending::user_turn_ends);
}

/// Ends the effects on a token, and the auras that come out of it, that `ends` picks.
template <class Ends>
bool end_effects(const Action& action, TokenId token, Ends ends, bool auras_too = true) {
  std::vector<Effect> ended;
  for (const auto& [source, id] : action.encounter.index.sources.of(token)) {
    const Zone& zone = *action.encounter.zone_of(id);
    if (auras_too && zone.follows && !zone.casting->feature().save && ends(*zone.casting))
      ended.push_back({zone.casting, true});
  }
  const std::size_t auras = ended.size();
  for (const Effect& effect : action[token].effects) {
    if ((auras_too || !effect.while_inside) && ends(*effect.casting)) ended.push_back(effect);
  }
  for (std::size_t i = 0; i < auras; ++i) end_casting(action, ended[i].casting);
  for (const Effect& effect : std::span{ended}.subspan(auras)) {
    if (!take_effect(action, token, effect.casting->id)) continue;
    if (effect.while_inside) release(action, effect.casting->id, token);
    action.note(Event::Kind::effect_ends, token, *effect.casting);
  }
  return !ended.empty();
}

/// The oldest first.
bool end_all(const Action& action, Few<CastingRef>& castings) {
  std::ranges::sort(castings, {}, [](const CastingRef& casting) { return casting->id; });
  for (const CastingRef& casting : castings) end_casting(action, casting);
  return !castings.empty();
}

template <class Ends>
bool end_castings(const Action& action, Ends ends) {
  Few<CastingRef> castings;
  for (const CastingRef& casting : action.encounter.index.lasting) {
    if (ends(*casting)) castings.push_back(casting);
  }
  return end_all(action, castings);
}

auto effect_of(Token& token, CastingId casting) {
  return std::ranges::find(token.effects, casting, [](const Effect& effect) { return effect.casting->id; });
}

/// Its auras may have to lie dormant, or wake.
void stir(Index& index, TokenId id) {
  if (!index.users.of(id).empty()) index.stirred.push_back(id);
}

/// Of each feature's effects one applies, and none if the token has that feature working already.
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
    const Known* own = token.character->known(name);
    effect->applies = own == nullptr || !own->feature()->is_passive();
  }
}

bool waits_for(const Casting& casting, Word cue) {
  return casting.feature().duration && holds(casting.feature().duration->cues, cue);
}

}  // namespace

bool matches(const step::Lasting& which, const Casting& casting) {
  return (!which.feature || which.feature->name == casting.feature().name) &&
         (!which.by || which.by == casting.by);
}

void reconsider(const Action& action, TokenId id) {
  Token& token = action[id];
  choose_effects(token);
  const bool was_down = token.profile && token.is_down();
  const std::shared_ptr<const Profile> before =
      std::exchange(token.profile, shared_profile_of(token, action.encounter.rules, action.encounter.memo));
  if (const std::optional<Amount> most = token.max_hp())
    token.wounds = std::clamp<Amount>(token.wounds, 0, std::max<Amount>(*most, 0));
  stir(action.encounter.index, id);

  Few<Condition> gained;
  for (const Condition condition : token.profile->influence.conditions) {
    if (!before || !holds(before->influence.conditions, condition)) gained.push_back(condition);
  }
  if (!was_down && token.is_down()) go_down(action, id);  // its maximum has fallen
  if (token.concentrating && token.profile->is(State::incapacitated))
    end_casting(action, CastingRef{token.concentrating});
  for (const Condition condition : gained)
    end_effects(action, id, [&](const Casting& casting) { return waits_for(casting, as<Word>(condition)); });
}

void wounds_changed(const Action& action, TokenId id) {
  if (action[id].profile->heeds_wounds) return reconsider(action, id);
  stir(action.encounter.index, id);
}

void go_down(const Action& action, TokenId id) {
  if (action[id].concentrating) end_casting(action, CastingRef{action[id].concentrating});
  happen_to(action, id, Ending::down);
  happen_to_user(action, id, Ending::user_down);
}

void give_effect(const Action& action, TokenId token, Effect effect) {
  std::vector<Effect>& effects = action[token].effects;
  if (effect_of(action[token], effect.casting->id) != effects.end()) return;
  keep(action.encounter, effect.casting);
  action.encounter.index.holders.add(effect.casting->id, token);
  effects.push_back(std::move(effect));
  reconsider(action, token);
}

bool take_effect(const Action& action, TokenId token, CastingId casting) {
  const auto effect = effect_of(action[token], casting);
  if (effect == action[token].effects.end()) return false;
  action.encounter.index.holders.erase(casting, token);
  let_go(action.encounter, *effect->casting);
  action[token].effects.erase(effect);
  reconsider(action, token);
  return true;
}

void end_casting(const Action& action, const CastingRef& casting) {
  Encounter& encounter = action.encounter;
  bool any = false;
  if (casting->by && action[*casting->by].concentrating == casting) {
    action[*casting->by].concentrating = nullptr;
    any = true;
  }
  any = remove_zone(action, casting->id) || any;
  Few<TokenId> holders;
  for (const auto& [id, token] : encounter.index.holders.of(casting->id)) holders.push_back(token);
  encounter.index.holders.erase(casting->id);
  let_go(encounter, *casting);
  for (const TokenId token : holders) {
    const auto effect = effect_of(action[token], casting->id);
    if (effect == action[token].effects.end()) continue;
    action[token].effects.erase(effect);
    reconsider(action, token);
    any = true;
  }
  if (any) action.note(Event::Kind::casting_ends, std::nullopt, *casting);
}

void cure(const Action& action, TokenId token, Condition condition) {
  end_effects(
      action, token,
      [&](const Casting& casting) { return holds(casting.feature().influence.conditions, condition); },
      false);
  if (std::erase(action[token].conditions, condition) > 0) reconsider(action, token);
}

void happen_to(const Action& action, TokenId token, Ending ending) {
  const auto awaits = [&](const Effect& effect) {
    return ends_on(*effect.casting, ending, action.encounter.turns);
  };
  if (std::ranges::none_of(action[token].effects, awaits) && action.encounter.index.sources.of(token).empty())
    return;
  end_effects(action, token,
              [&](const Casting& casting) { return ends_on(casting, ending, action.encounter.turns); });
}

void happen_to_user(const Action& action, TokenId user, Ending ending) {
  const Encounter& encounter = action.encounter;
  Few<CastingRef> ended;
  for (const auto& [by, id] : encounter.index.users.of(user)) {
    if (ends_on(*lasting(encounter, id), ending, encounter.turns)) ended.push_back(lasting(encounter, id));
  }
  if (ending == Ending::user_turn_ends) {
    for (const CastingId id : encounter.index.fleeting) ended.push_back(lasting(encounter, id));
  }
  if (!ended.empty()) end_all(action, ended);
}

void expire(const Action& action) {
  const Encounter& encounter = action.encounter;
  const bool in_fight = !encounter.order.places.empty();
  Few<CastingRef> ended;
  for (const auto& [ends, id] : encounter.index.expiries.all()) {
    if (in_fight ? ends > encounter.now : ends.time > encounter.now.time) break;
    ended.push_back(lasting(encounter, id));
  }
  if (!ended.empty()) end_all(action, ended);
}

void perform(const Action& action, const step::End& step) {
  const auto picked = [&](const Casting& casting) { return matches(step.which, casting); };
  if (step.which.token ? end_effects(action, *step.which.token, picked) : end_castings(action, picked))
    return;
  // An instant feature leaves its conditions with the token itself.
  const Feature* feature = step.which.feature.get();
  if (step.which.token && feature != nullptr && !feature->duration) {
    const auto given = [&](Condition condition) { return holds(feature->influence.conditions, condition); };
    if (std::erase_if(action[*step.which.token].conditions, given) > 0)
      return reconsider(action, *step.which.token);
  }
  action.refuse({Reason::no_such_effect, step.which.token, step.which.feature});
}

void perform(const Action& action, const step::Prefer& step) {
  std::vector<Effect>& effects = action[*step.which.token].effects;
  const auto chosen = std::find_if(effects.rbegin(), effects.rend(), [&](const Effect& effect) {
    return matches(step.which, *effect.casting);
  });
  if (chosen == effects.rend())
    return action.refuse({Reason::no_such_effect, step.which.token, step.which.feature});
  for (Effect& effect : effects) {
    if (effect.casting->feature().name == chosen->casting->feature().name)
      effect.preferred = &effect == &*chosen;
  }
  reconsider(action, *step.which.token);
}

void perform(const Action& action, const step::Trigger& step) {
  const auto waits = [&](const Casting& casting) { return waits_for(casting, step.cue); };
  if (step.token) {
    end_effects(action, *step.token, waits);
  } else {
    end_castings(action, waits);
  }
}

}  // namespace areacast
