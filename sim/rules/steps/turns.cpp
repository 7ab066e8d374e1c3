#include "sim/rules/steps/turns.hpp"

#include <boost/container/small_vector.hpp>
#include <utility>

#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/strike.hpp"
#include "sim/rules/steps/triggers.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast::steps {
namespace {

using namespace std::chrono_literals;

/// A wait plays this many rounds turn by turn, if turns matter to anything; the rest of it passes at once.
constexpr Amount most_rounds_played = 100;

template <class Returns>
void regain_uses(const StepContext& context, TokenId id, Returns returns) {
  std::erase_if(context[id].spent,
                [&](const Spent& spent) { return returns(spent, *spent.owned.feature()->uses); });
}

void note_uses(const StepContext& context, Event::Kind kind, TokenId id, const Spent& spent, Amount die = 0,
               bool back = true) {
  if (context.records_outcome())
    context.outcome.events.push_back({kind, id, spent.owned.feature(), id, {.gained_effect = back}, die});
}

void clock_moved(const StepContext& context) {
  Encounter& encounter = context.encounter;
  expire(context);
  std::optional<Seconds>& next = encounter.next_regain;
  if (!next || *next > encounter.now.time) return;
  next.reset();
  for (const TokenId id : encounter.present()) {
    regain_uses(context, id, [&](const Spent& spent, const Uses& uses) {
      if (!uses.after) return false;
      if (const Seconds due = spent.since + *uses.after; due > encounter.now.time) {
        next = std::min(due, next.value_or(due));
        return false;
      }
      note_uses(context, Event::Kind::uses_back, id, spent);
      return true;
    });
  }
}

void repeat_saves(const StepContext& context, TokenId id, AreaTrigger trigger) {
  boost::container::small_vector<CastingRef, 4> resisted;
  for (const Effect& effect : context[id].effects) {
    const std::optional<SaveRule>& rule = effect.casting->feature().save;
    if (rule && rule->repeat == trigger) resisted.push_back(effect.casting);
  }
  for (const CastingRef& held : resisted) {
    if (context[id].is_down()) return;
    const Casting& casting = *held;
    const SaveRoll save =
        make_save(save_terms(context.encounter, casting, {id}, nullptr), context.side_dice(id),
                  context.rolls.saves.get(id), context.rolls.saved.get(id));
    context.note(Event::Kind::repeated_save, id, casting, save);
    if (save.success) remove_effect(context, id, casting.id);
  }
}

void start_turn(const StepContext& context, TokenId id) {
  ++context.encounter.turns;
  if (!context[id].present) return;
  end_castings_on(context, id, EndTrigger::user_turn_starts);
  end_effects_on(context, id, EndTrigger::turn_starts);
  recheck_zones(context);
  regain_uses(context, id, [&](const Spent& spent, const Uses& uses) {
    if (!uses.recharge || context[id].is_down()) return false;
    const std::optional<EnteredRoll> entered = context.rolls.recharge.get(id);
    const Amount die = entered ? entered->value : context.side_dice(id).roll(6);
    note_uses(context, Event::Kind::recharge, id, spent, die, die >= *uses.recharge);
    return die >= *uses.recharge;
  });
  fire_triggers_on(context, id, AreaTrigger::turn_start);
  repeat_saves(context, id, AreaTrigger::turn_start);
}

void end_turn(const StepContext& context, TokenId id) {
  if (!context[id].present) return;
  fire_triggers_on(context, id, AreaTrigger::turn_end);
  repeat_saves(context, id, AreaTrigger::turn_end);
  end_effects_on(context, id, EndTrigger::turn_ends);
  end_castings_on(context, id, EndTrigger::user_turn_ends);
}

bool can_take_turn(const Token& token) { return token.present && !token.is_down(); }

/// Moves the clock to the next place in the order and starts that turn. Gives whose it is.
TokenId open_next_turn(const StepContext& context, bool announce) {
  Encounter& encounter = context.encounter;
  const auto& places = encounter.order.places;
  auto next = std::ranges::upper_bound(places, encounter.now.turn, {}, &TurnOrder::Place::rank);
  if (next == places.end() || encounter.order.round == 0) {
    next = places.begin();
    if (encounter.order.round++ > 0) encounter.now.time += round_length;
    if (announce)
      context.outcome.events.push_back({.kind = Event::Kind::round_starts, .amount = encounter.order.round});
  }
  const TokenId id = next->token;
  encounter.now.turn = next->rank;
  if (announce && can_take_turn(context[id]))
    context.outcome.events.push_back({Event::Kind::turn_starts, id});
  clock_moved(context);
  start_turn(context, id);
  return id;
}

/// Passes over those who are down or gone, and all but `wanted`, for one round at most.
void open_turn_of(const StepContext& context, std::optional<TokenId> wanted) {
  for (std::size_t left = context.encounter.order.places.size(); left > 0; --left) {
    const TokenId id = open_next_turn(context, context.records_outcome());
    if (left == 1 || (wanted ? id == wanted : can_take_turn(context[id]))) return;
    end_turn(context, id);
  }
}

bool turns_matter(const Encounter& encounter) {
  for (const Token& token : encounter.tokens) {
    const auto recharges = [](const Spent& spent) {
      return spent.owned.feature()->uses->recharge.has_value();
    };
    if (can_take_turn(token) && std::ranges::any_of(token.spent, recharges)) return true;
  }
  return std::ranges::any_of(encounter.index.castings(), [](const CastingRef& casting) {
    const Feature& feature = casting->feature();
    static const std::vector<EndTrigger> turn_endings{EndTrigger::turn_starts, EndTrigger::turn_ends,
                                                      EndTrigger::user_turn_starts,
                                                      EndTrigger::user_turn_ends};
    return ever_strikes(feature, AreaTrigger::turn_start) || ever_strikes(feature, AreaTrigger::turn_end) ||
           (feature.save && feature.save->repeat) ||
           (feature.duration && holds_any(feature.duration->endings, turn_endings));
  });
}

void play_round(const StepContext& context) {
  Encounter& encounter = context.encounter;
  for (std::size_t left = encounter.order.places.size(); left > 0; --left) {
    end_turn(context, *encounter.acting());
    open_next_turn(context, false);
  }
  if (encounter.acting()) return;
  for (const TokenId id : encounter.present()) {
    start_turn(context, id);
    end_turn(context, id);
  }
  encounter.now.time += round_length;
  clock_moved(context);
}

void pass(const StepContext& context, Seconds time) {
  Encounter& encounter = context.encounter;
  for (Amount played = 0; time >= round_length && played < most_rounds_played && turns_matter(encounter);
       ++played) {
    play_round(played == 0 ? context : context.without_entered_rolls());
    time -= round_length;
  }
  if (encounter.acting()) encounter.order.round += time / round_length;
  encounter.now.time += time;
  ++encounter.turns;
  clock_moved(context);
}

TurnOrder::Place roll_initiative(const StepContext& context, TokenId id) {
  const auto& named = stats::named();
  const Profile& profile = *context[id].profile;
  const Amount rank = profile[named.initiative_rank];
  const std::optional<EnteredRoll> entered = context.rolls.initiative.get(id);
  const EnteredRoll roll =
      entered ? *entered
              : EnteredRoll{roll_d20(context.side_dice(id), advantage_on(profile, RollKind::Of::initiative))};
  const Amount total =
      roll.value + (roll.is_total ? 0 : profile[named.dex] + profile[named.initiative] + rank);

  // The higher total first, then the higher Initiative Rank, then the higher Dexterity, then as listed.
  std::uint64_t key = 0;
  for (const Amount value : {total, rank, profile[named.dex]}) {
    constexpr Amount half_range = 1 << 12;
    key = key * 2 * half_range +
          static_cast<std::uint64_t>(half_range - std::clamp(value, 1 - half_range, half_range - 1));
  }
  return {id, total, TurnRank{(key << 24) + std::to_underlying(id)}};
}

}  // namespace

void join_fight(const StepContext& context, TokenId id) {
  const TurnOrder::Place place = roll_initiative(context, id);
  auto& places = context.encounter.order.places;
  places.insert(std::ranges::upper_bound(places, place.rank, {}, &TurnOrder::Place::rank), place);
}

void perform(const StepContext& context, const step::Initiative& step) {
  Encounter& encounter = context.encounter;
  encounter.order = {};
  encounter.now.turn = {};
  if (step.over) return expire(context);
  for (const TokenId id : encounter.present()) {
    if (encounter[id].character->kind == TokenKind::creature)
      encounter.order.places.push_back(roll_initiative(context, id));
  }
  std::ranges::sort(encounter.order.places, {}, &TurnOrder::Place::rank);
  open_turn_of(context, std::nullopt);
}

void perform(const StepContext& context, const step::Next& step) {
  if (!context.encounter.acting()) {
    perform(context, step::Initiative{});
    if (!step.token || !context.encounter.acting() || context.encounter.acting() == step.token) return;
  }
  end_turn(context, *context.encounter.acting());
  open_turn_of(context, step.token);
}

void perform(const StepContext& context, const step::Wait& step) { pass(context, step.time); }

void perform(const StepContext& context, const step::TakeRest& step) {
  const bool is_long = step.length == Rest::long_rest;
  perform(context, step::Initiative{.over = true});
  pass(context, is_long ? 8h : 1h);
  for (const TokenId id : step.tokens.empty() ? context.encounter.present() : step.tokens) {
    for (const EndTrigger ending :
         {EndTrigger::short_rest, is_long ? EndTrigger::long_rest : EndTrigger::short_rest}) {
      end_effects_on(context, id, ending);
      end_castings_on(context, id, ending);
    }
    regain_uses(context, id, [&](const Spent& spent, const Uses& uses) {
      const bool rested = uses.rest && *uses.rest <= step.length;
      if (!uses.recharge && !rested) return false;
      note_uses(context, Event::Kind::uses_back, id, spent);
      return true;
    });
    Token& token = context[id];
    if (!is_long || token.is_down() || token.character->kind == TokenKind::object) continue;
    if (token.wounds > 0)
      context.outcome.results.push_back({.token = id, .healed = token.wounds, .hp = token.max_hp()});
    token.wounds = token.temp_hp = 0;
    token.drained = {};
    refresh_profile(context, id);
  }
}

}  // namespace areacast::steps
