// Plays one run of a drill. The dice are keyed as the full rules key them.
#include "sim/play/drill.hpp"

#include <limits>

namespace areacast {
namespace {

Drill::Health& health_of(Drill::State& state, TokenId token) {
  return state.health[static_cast<std::size_t>(token)];
}

Amount roll_damage(const Expression& amount, DamageType type, const Dice& dice, const StatLookup& stats) {
  Dice own = dice.branch("damage").branch(type.text());
  return std::max<Amount>(0, amount.roll(own, stats));
}

}  // namespace

void Drill::pick(const Beat& beat, State& state) {
  state.picked.clear();
  for (std::size_t index = 0; index < beat.options.size(); ++index) {
    const std::optional<TokenId> token = beat.options[index].pick;
    if (!token || beat.picks_the_down || health_of(state, *token).hp != 0) state.picked.push_back(index);
  }
  if (beat.rule == Pick::Rule::weakest) {
    std::ranges::sort(state.picked, {}, [&](std::size_t index) {
      const std::optional<Amount> hp = health_of(state, *beat.options[index].pick).hp;
      return std::pair{hp.value_or(std::numeric_limits<Amount>::max()), index};
    });
  }
  state.picked.resize(std::min(state.picked.size(), beat.pick_count));
}

bool Drill::strike(const Beat& beat, const Target& target, const Dice& dice, State& state) {
  const Casting& casting = *beat.casting;
  bool critical = false;
  if (const auto& terms = target.attack) {
    const AttackRoll attack =
        terms->with({roll_d20(dice.branch("attack").branch(target.id), terms->edge)}, 0);
    if (!attack.hit) return true;
    critical = attack.critical;
  }
  const bool saved =
      target.save &&
      target.save->with({roll_d20(dice.branch("save").branch(target.id), target.save->edge)}).success;

  Amount damage = 0;
  for (std::size_t part = 0; part < casting.damage.size(); ++part) {
    const auto& [amount, type] = casting.damage[part];
    if (!critical && state.rolled.size() == part)
      state.rolled.push_back(roll_damage(amount, type, dice, beat.stats));
    const Amount rolled =
        critical ? roll_damage(beat.doubled[part], type, dice, beat.stats) : state.rolled[part];
    damage += target.defences[part].reduce(rolled, target.share[saved ? 1 : 0]);
  }
  Health& health = health_of(state, target.token);
  const Amount absorbed = std::min(health.temp_hp, damage);
  health.temp_hp -= absorbed;
  if (health.hp) health.hp = std::max<Amount>(0, *health.hp - (damage - absorbed));

  const std::optional<Expression>& temporary = casting.feature().temp_hp;
  if (saved || (!casting.heal && !temporary)) return true;
  if (health.hp == 0) return false;  // it would act again, with uses that the rehearsal has spent
  Dice healing = dice.branch("heal");
  const Amount healed = casting.heal ? std::max<Amount>(0, casting.heal->roll(healing, beat.stats)) : 0;
  if (health.hp) health.hp = std::min(health.most, *health.hp + healed);
  if (temporary) health.temp_hp = std::max(health.temp_hp, temporary->roll(healing, beat.stats));
  return true;
}

bool Drill::play(const Dice& dice, State& state, Aftermath& aftermath) const {
  state.health = start_;
  state.times_used = times_used_;
  aftermath.refused.clear();
  for (const Beat& beat : beats_) {
    if (beat.by && !beat.forced && health_of(state, *beat.by).hp == 0) {
      if (beat.walks) return false;
      continue;
    }
    if (beat.refused) aftermath.refused.push_back(beat.step);
    pick(beat, state);
    if (state.picked.empty()) {
      if (beat.costs) return false;
      continue;
    }
    const Dice own = dice.branch(beat.feature).branch(beat.by_id).branch(state.times_used[beat.counter]++);
    state.rolled.clear();
    for (const std::size_t option : state.picked) {
      for (const Target& target : beat.options[option].targets) {
        if (!strike(beat, target, own, state)) return false;
      }
    }
  }
  aftermath.hp.clear();
  for (const Health& health : state.health) aftermath.hp.push_back(health.hp);
  return true;
}

}  // namespace areacast
