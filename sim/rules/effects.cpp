#include "sim/rules/effects.hpp"

#include "sim/rules/casting.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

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
  for (const Zone& zone : action.encounter.zones) {
    if (auras_too && zone.follows && zone.area->source == token && !zone.casting->feature().save &&
        ends(*zone.casting)) {
      ended.push_back({zone.casting, true});
    }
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

template <class Wanted>
std::vector<CastingRef> lasting_that(const Encounter& encounter, Wanted wanted) {
  std::vector<CastingRef> castings;
  const auto consider = [&](const CastingRef& casting) {
    if (casting && wanted(*casting)) castings.push_back(casting);
  };
  for (const Zone& zone : encounter.zones) consider(zone.casting);
  for (const Token& token : encounter.tokens) {
    consider(token.concentrating);
    for (const Effect& effect : token.effects) consider(effect.casting);
  }
  std::ranges::sort(castings, {}, [](const CastingRef& casting) { return casting->id; });
  castings.erase(std::unique(castings.begin(), castings.end()), castings.end());
  return castings;
}

template <class Ends>
bool end_castings(const Action& action, Ends ends) {
  const std::vector<CastingRef> castings = lasting_that(action.encounter, ends);
  for (const CastingRef& casting : castings) end_casting(action, casting);
  return !castings.empty();
}

/// Of each feature's effects one applies, and none if the token has that feature working already.
void choose_effects(Token& token) {
  Table<FeatureName, Effect*> best;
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
  const std::shared_ptr<const Profile> before = token.profile;
  token.profile = std::make_shared<const Profile>(profile_of(token, *action.encounter.rules));
  if (const std::optional<Amount> most = token.max_hp())
    token.wounds = std::clamp<Amount>(token.wounds, 0, std::max<Amount>(*most, 0));

  if (token.concentrating && token.profile->is(State::incapacitated))
    end_casting(action, CastingRef{token.concentrating});
  for (const Condition condition : std::vector{token.profile->influence.conditions}) {
    if (before && holds(before->influence.conditions, condition)) continue;
    end_effects(action, id, [&](const Casting& casting) { return waits_for(casting, as<Word>(condition)); });
  }
}

void give_effect(const Action& action, TokenId token, Effect effect) {
  std::vector<Effect>& effects = action[token].effects;
  if (std::ranges::find(effects, effect.casting, &Effect::casting) != effects.end()) return;
  effects.push_back(std::move(effect));
  reconsider(action, token);
}

bool take_effect(const Action& action, TokenId token, CastingId casting) {
  if (std::erase_if(action[token].effects,
                    [&](const Effect& effect) { return effect.casting->id == casting; }) == 0) {
    return false;
  }
  reconsider(action, token);
  return true;
}

void end_casting(const Action& action, const CastingRef& casting) {
  bool any = false;
  if (casting->by && action[*casting->by].concentrating == casting) {
    action[*casting->by].concentrating = nullptr;
    any = true;
  }
  any = remove_zone(action, casting->id) || any;
  for (const TokenId token : action.encounter.present()) any = take_effect(action, token, casting->id) || any;
  if (any) action.note(Event::Kind::casting_ends, std::nullopt, *casting);
}

void cure(const Action& action, TokenId token, Condition condition) {
  end_effects(
      action, token,
      [&](const Casting& casting) { return holds(casting.feature().influence.conditions, condition); },
      false);
  if (std::erase(action[token].conditions, condition) > 0) reconsider(action, token);
}

std::vector<CastingRef> lasting(const Encounter& encounter) {
  return lasting_that(encounter, [](const Casting&) { return true; });
}

void happen_to(const Action& action, TokenId token, Ending ending) {
  end_effects(action, token,
              [&](const Casting& casting) { return ends_on(casting, ending, action.encounter.turns); });
}

void happen_to_user(const Action& action, TokenId user, Ending ending) {
  end_castings(action, [&](const Casting& casting) {
    const std::optional<Duration>& duration = casting.feature().duration;
    if (ending == Ending::user_turn_ends && duration && duration->one_turn) return true;
    return casting.by == user && ends_on(casting, ending, action.encounter.turns);
  });
}

void expire(const Action& action) {
  const Encounter& encounter = action.encounter;
  const bool in_fight = !encounter.order.places.empty();
  end_castings(action, [&](const Casting& casting) {
    return casting.ends &&
           (in_fight ? *casting.ends <= encounter.now : casting.ends->time <= encounter.now.time);
  });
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
