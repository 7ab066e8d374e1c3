#include "sim/rules/turns.hpp"

#include <boost/container/small_vector.hpp>

#include "sim/rules/effects.hpp"
#include "sim/rules/occasions.hpp"
#include "sim/rules/resolve.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

using namespace std::chrono_literals;

/// A wait plays this many rounds turn by turn, if turns matter to anything; the rest of it passes at once.
constexpr Amount most_rounds_played = 100;

template <class Returns>
void regain_uses(const Action& action, TokenId id, Returns returns) {
  std::erase_if(action[id].spent,
                [&](const Spent& spent) { return returns(spent, *spent.known.feature()->uses); });
}

void note_uses(const Action& action, Event::Kind kind, TokenId id, const Spent& spent, Amount die = 0,
               bool back = true) {
  if (action.is_told())
    action.outcome.events.push_back({kind, id, spent.known.feature(), id, {.gained_effect = back}, die});
}

void clock_moved(const Action& action) {
  Encounter& encounter = action.encounter;
  expire(action);
  std::optional<Seconds>& next = encounter.index.next_regain;
  if (!next || *next > encounter.now.time) return;
  next.reset();
  for (const TokenId id : encounter.present()) {
    regain_uses(action, id, [&](const Spent& spent, const Uses& uses) {
      if (!uses.after) return false;
      if (const Seconds due = spent.since + *uses.after; due > encounter.now.time) {
        next = std::min(due, next.value_or(due));
        return false;
      }
      note_uses(action, Event::Kind::uses_back, id, spent);
      return true;
    });
  }
}

void repeat_saves(const Action& action, TokenId id, Occasion occasion) {
  boost::container::small_vector<CastingRef, 4> resisted;
  for (const Effect& effect : action[id].effects) {
    const std::optional<SaveRule>& rule = effect.casting->feature().save;
    if (rule && rule->repeat == occasion) resisted.push_back(effect.casting);
  }
  for (const CastingRef& held : resisted) {
    if (action[id].is_down()) return;
    const Casting& casting = *held;
    const SaveRoll save =
        make_save(save_terms(action.encounter, casting, {id}, nullptr), action.side_dice(id),
                  action.rolls.saves.get(id), action.rolls.saved.get(id));
    action.note(Event::Kind::repeated_save, id, casting, save);
    if (save.success) take_effect(action, id, casting.id);
  }
}

void start_turn(const Action& action, TokenId id) {
  ++action.encounter.turns;
  if (!action[id].present) return;
  happen_to_user(action, id, Ending::user_turn_starts);
  happen_to(action, id, Ending::turn_starts);
  settle_zones(action);
  regain_uses(action, id, [&](const Spent& spent, const Uses& uses) {
    if (!uses.recharge || action[id].is_down()) return false;
    const std::optional<EnteredRoll> entered = action.rolls.recharge.get(id);
    const Amount die = entered ? entered->value : action.side_dice(id).roll(6);
    note_uses(action, Event::Kind::recharge, id, spent, die, die >= *uses.recharge);
    return die >= *uses.recharge;
  });
  act_on(action, id, Occasion::turn_start);
  repeat_saves(action, id, Occasion::turn_start);
}

void end_turn(const Action& action, TokenId id) {
  if (!action[id].present) return;
  act_on(action, id, Occasion::turn_end);
  repeat_saves(action, id, Occasion::turn_end);
  happen_to(action, id, Ending::turn_ends);
  happen_to_user(action, id, Ending::user_turn_ends);
}

bool can_take_turn(const Token& token) { return token.present && !token.is_down(); }

/// Moves the clock to the next place in the order and starts that turn. Gives whose it is.
TokenId open_next_turn(const Action& action, bool announce) {
  Encounter& encounter = action.encounter;
  const auto& places = encounter.order.places;
  auto next = std::ranges::upper_bound(places, encounter.now.turn, {}, &TurnOrder::Place::rank);
  if (next == places.end() || encounter.order.round == 0) {
    next = places.begin();
    if (encounter.order.round++ > 0) encounter.now.time += round_length;
    if (announce)
      action.outcome.events.push_back({.kind = Event::Kind::round_starts, .amount = encounter.order.round});
  }
  const TokenId id = next->token;
  encounter.now.turn = next->rank;
  if (announce && can_take_turn(action[id])) action.outcome.events.push_back({Event::Kind::turn_starts, id});
  clock_moved(action);
  start_turn(action, id);
  return id;
}

/// Passes over those who are down or gone, and all but `wanted`, for one round at most.
void open_turn_of(const Action& action, std::optional<TokenId> wanted) {
  for (std::size_t left = action.encounter.order.places.size(); left > 0; --left) {
    const TokenId id = open_next_turn(action, action.is_told());
    if (left == 1 || (wanted ? id == wanted : can_take_turn(action[id]))) return;
    end_turn(action, id);
  }
}

bool turns_matter(const Encounter& encounter) {
  for (const Token& token : encounter.tokens) {
    const auto recharges = [](const Spent& spent) {
      return spent.known.feature()->uses->recharge.has_value();
    };
    if (can_take_turn(token) && std::ranges::any_of(token.spent, recharges)) return true;
  }
  return std::ranges::any_of(encounter.index.lasting, [](const CastingRef& casting) {
    const Feature& feature = casting->feature();
    static const std::vector<Ending> turn_endings{Ending::turn_starts, Ending::turn_ends,
                                                  Ending::user_turn_starts, Ending::user_turn_ends};
    return ever_strikes(feature, Occasion::turn_start) || ever_strikes(feature, Occasion::turn_end) ||
           (feature.save && feature.save->repeat) ||
           (feature.duration && holds_any(feature.duration->endings, turn_endings));
  });
}

void play_round(const Action& action) {
  Encounter& encounter = action.encounter;
  for (std::size_t left = encounter.order.places.size(); left > 0; --left) {
    end_turn(action, *encounter.acting());
    open_next_turn(action, false);
  }
  if (encounter.acting()) return;
  for (const TokenId id : encounter.present()) {
    start_turn(action, id);
    end_turn(action, id);
  }
  encounter.now.time += round_length;
  clock_moved(action);
}

void pass(const Action& action, Seconds time) {
  Encounter& encounter = action.encounter;
  for (Amount played = 0; time >= round_length && played < most_rounds_played && turns_matter(encounter);
       ++played) {
    play_round(played == 0 ? action : action.unscripted());
    time -= round_length;
  }
  if (encounter.acting()) encounter.order.round += time / round_length;
  encounter.now.time += time;
  ++encounter.turns;
  clock_moved(action);
}

TurnOrder::Place roll_initiative(const Action& action, TokenId id) {
  const auto& named = stats::named();
  const Profile& profile = *action[id].profile;
  const Amount rank = profile[named.initiative_rank];
  const std::optional<EnteredRoll> entered = action.rolls.initiative.get(id);
  const EnteredRoll roll =
      entered ? *entered
              : EnteredRoll{roll_d20(action.side_dice(id), edge_on(profile, RollKind::Of::initiative))};
  const Amount total =
      roll.value + (roll.is_total ? 0 : profile[named.dex] + profile[named.initiative] + rank);

  // The higher total first, then the higher Initiative Rank, then the higher Dexterity, then as listed.
  std::uint64_t key = 0;
  for (const Amount value : {total, rank, profile[named.dex]}) {
    constexpr Amount half_range = 1 << 12;
    key = key * 2 * half_range +
          static_cast<std::uint64_t>(half_range - std::clamp(value, 1 - half_range, half_range - 1));
  }
  return {id, total, TurnRank{(key << 24) + static_cast<std::uint64_t>(id)}};
}

}  // namespace

void join_fight(const Action& action, TokenId id) {
  const TurnOrder::Place place = roll_initiative(action, id);
  auto& places = action.encounter.order.places;
  places.insert(std::ranges::upper_bound(places, place.rank, {}, &TurnOrder::Place::rank), place);
}

void perform(const Action& action, const step::Initiative& step) {
  Encounter& encounter = action.encounter;
  encounter.order = {};
  encounter.now.turn = {};
  if (step.over) return expire(action);
  for (const TokenId id : encounter.present()) {
    if (encounter[id].character->kind == TokenKind::creature)
      encounter.order.places.push_back(roll_initiative(action, id));
  }
  std::ranges::sort(encounter.order.places, {}, &TurnOrder::Place::rank);
  open_turn_of(action, std::nullopt);
}

void perform(const Action& action, const step::Next& step) {
  if (!action.encounter.acting()) {
    perform(action, step::Initiative{});
    if (!step.token || !action.encounter.acting() || action.encounter.acting() == step.token) return;
  }
  end_turn(action, *action.encounter.acting());
  open_turn_of(action, step.token);
}

void perform(const Action& action, const step::Wait& step) { pass(action, step.time); }

void perform(const Action& action, const step::TakeRest& step) {
  const bool is_long = step.length == Rest::long_rest;
  perform(action, step::Initiative{.over = true});
  pass(action, is_long ? 8h : 1h);
  for (const TokenId id : step.tokens.empty() ? action.encounter.present() : step.tokens) {
    for (const Ending ending : {Ending::short_rest, is_long ? Ending::long_rest : Ending::short_rest}) {
      happen_to(action, id, ending);
      happen_to_user(action, id, ending);
    }
    regain_uses(action, id, [&](const Spent& spent, const Uses& uses) {
      const bool rested = uses.rest && *uses.rest <= step.length;
      if (!uses.recharge && !rested) return false;
      note_uses(action, Event::Kind::uses_back, id, spent);
      return true;
    });
    Token& token = action[id];
    if (!is_long || token.is_down() || token.character->kind == TokenKind::object) continue;
    if (token.wounds > 0)
      action.outcome.results.push_back({.token = id, .healed = token.wounds, .hp = token.max_hp()});
    token.wounds = token.temp_hp = 0;
    token.drained = {};
    reconsider(action, id);
  }
}

}  // namespace areacast
