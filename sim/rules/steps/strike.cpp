#include "sim/rules/steps/strike.hpp"

#include <algorithm>

#include "sim/rules/queries/perception.hpp"
#include "sim/rules/state/memo.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/movement.hpp"

namespace areacast::steps {
namespace {

namespace keys {
constexpr DiceKey attack = dice_key("attack"), boost = dice_key("boost"), damage = dice_key("damage"),
                  extra = dice_key("extra"), heal = dice_key("heal"), save = dice_key("save");
}  // namespace keys

Amount roll_extra(const Expression* extra, const Dice& dice) {
  if (extra == nullptr) return 0;
  Dice own = dice.branch(keys::extra);
  return extra->roll(own, {});
}

void keep_concentration(const StepContext& context, TokenId id, Amount damage) {
  if (!context[id].concentrating) return;
  const CastingRef casting = context[id].concentrating;
  if (!context[id].is_down()) {
    const SaveRoll save = make_save(concentration_terms(context[id], damage), context.side_dice(id),
                                    context.rolls.concentration.get(id), std::nullopt);
    context.note(Event::Kind::concentration, id, *casting, save);
    if (save.success) return;
  }
  end_casting(context, casting);
}

/// Takes the result's damage, from temporary hit points first.
void apply_damage(const StepContext& context, Result& result) {
  Token& token = context[result.token];
  const Amount damage = result.damage.value_or(0);
  if (damage <= 0) return;
  const bool was_down = token.is_down();
  const Amount absorbed = std::min(token.temp_hp, damage);
  token.temp_hp -= absorbed;
  token.wounds += std::min(damage - absorbed, token.hp().value_or(0));
  result.dropped = !was_down && token.is_down();
  end_effects_on(context, result.token, EndTrigger::damaged);
  keep_concentration(context, result.token, damage);
  if (result.dropped) go_down(context, result.token);
  wounds_changed(context, result.token);
}

void heal(const StepContext& context, Result& result, Amount amount) {
  Token& token = context[result.token];
  result.healed = std::clamp<Amount>(amount, 0, token.wounds);
  token.wounds -= *result.healed;
  wounds_changed(context, result.token);
}

Amount add_damage_part(Result& result, const Defences& defences, Amount damage, SaveRule::Success share) {
  result.immune = result.immune || defences.immune;
  result.resisted = result.resisted || (defences.resists && !defences.immune);
  result.vulnerable = result.vulnerable || (defences.vulnerable && !defences.immune);
  const Amount taken = defences.reduce(damage, share);
  result.damage = result.damage.value_or(0) + taken;
  return taken;
}

}  // namespace

SaveRoll make_save(const SaveTerms& terms, const Dice& dice, std::optional<EnteredRoll> entered,
                   std::optional<bool> ruled) {
  SaveRoll save = terms.with(entered ? *entered : EnteredRoll{roll_d20(dice, terms.advantage)},
                             roll_extra(terms.extra, dice));
  if (!entered && (terms.auto_fails || ruled)) save.roll = save.total = std::nullopt;
  save.success = ruled.value_or(save.success);
  return save;
}

bool takes_one_total(const Casting& casting, const Casting* maneuver, const Profile& target) {
  std::vector<Defences> met;
  for (const Casting* source : {&casting, maneuver}) {
    if (source == nullptr) continue;
    for (const DamagePart& part : source->damage)
      add_once(met, defences_of(target.traits, part.type, &source->feature()));
  }
  const auto turns_on_save = [](const Casting& source) {
    return source.feature().save && source.feature().save->success != SaveRule::Success::full;
  };
  const bool in_two = maneuver != nullptr && !maneuver->damage.empty() && !casting.damage.empty();
  return met.size() <= 1 && !(in_two && (turns_on_save(casting) || turns_on_save(*maneuver)));
}

Strike::Strike(const StepContext& context, const CastingRef& casting, Dice dice, const step::Use* use,
               const PlacedArea* area, const Casting* leader)
    : context_(context),
      casting_(casting),
      dice_(dice),
      use_(use),
      area_(area),
      leader_(leader),
      rolled_(roll_damage(false)) {}

Strike::Rolled Strike::roll_damage(bool critical) const {
  Rolled parts;
  const Rolls& rolls = context_.rolls;
  if (rolls.damage && !casting_->damage.empty()) {
    if (leader_ == nullptr || leader_->damage.empty()) parts[casting_->damage.front().type] = *rolls.damage;
    return parts;
  }
  for (const DamagePart& part : casting_->damage) {
    const DamageType type = part.type;
    if (const std::optional<Amount> entered = rolls.damage_by_type.get(type)) {
      if (leader_ == nullptr || !deals(leader_->damage, type)) parts[type] = *entered;
      continue;
    }
    Dice dice = dice_.branch(keys::damage).branch(type.key());
    const auto roll = [&](const Expression& amount) {
      return std::max<Amount>(0, amount.roll(dice, casting_->stats()));
    };
    const auto describe = [&](auto& key) { key(casting_, &part); };
    const auto doubled = [&] { return part.amount.with_dice_doubled(); };
    parts[type] = critical ? roll(*recall(context_.encounter.memo, describe, doubled)) : roll(part.amount);
  }
  return parts;
}

bool Strike::roll_attack(Result& result, const Strike* maneuver) const {
  if (!casting_->feature().attack) return true;
  const Encounter& encounter = context_.encounter;
  const Token& target = encounter[result.token];
  const auto describe = [&](auto& key) {
    key(casting_, use_, result.token, result.cover, target.profile, target.body);
    if (casting_->by) key(encounter[*casting_->by].profile, encounter[*casting_->by].body);
    describe_surroundings(key, encounter);
  };
  const AttackTerms terms =
      *recall(encounter.memo, describe, [&] { return attack_terms(encounter, *casting_, result, use_); });
  const Dice dice = dice_.branch(keys::attack).branch(target.key);
  Amount boost = roll_extra(terms.extra, dice);
  if (maneuver != nullptr && maneuver->casting_->feature().attack_boost) {
    Dice extra = dice.branch(keys::boost);
    boost += maneuver->casting_->feature().attack_boost->roll(extra, maneuver->casting_->stats());
  }
  const std::optional<EnteredRoll> entered = context_.rolls.attacks.get(result.token);
  AttackRoll& attack = result.attack.emplace(
      terms.with(entered ? *entered : EnteredRoll{roll_d20(dice, terms.advantage)}, boost));
  attack.hit = context_.rolls.hit.get(result.token).value_or(attack.hit);
  attack.critical = attack.critical && attack.hit;
  return attack.hit;
}

// Inlined whole, the roll is built where it is kept, and is not copied there field by field.
[[gnu::flatten]] std::optional<bool> Strike::roll_save(Result& result) const {
  if (!casting_->feature().save) return std::nullopt;
  const Encounter& encounter = context_.encounter;
  const Token& target = encounter[result.token];
  const auto describe = [&](auto& key) { key(casting_, use_, result.token, result.cover, target.profile); };
  const auto terms =
      recall(encounter.memo, describe, [&] { return save_terms(encounter, *casting_, result, use_); });
  const SaveRoll save =
      make_save(*terms, dice_.branch(keys::save).branch(target.key), context_.rolls.saves.get(result.token),
                context_.rolls.saved.get(result.token));
  if (result.save) {  // a maneuver's, after that of the feature
    context_.note(Event::Kind::area_acts, result.token, *casting_, save);
  } else {
    result.save = save;
  }
  return save.success;
}

bool Strike::add_damage(Result& result, std::optional<bool> saved) const {
  const Feature& feature = casting_->feature();
  const Profile& profile = *context_[result.token].profile;
  const SaveRule::Success share = share_for(feature, profile, saved);
  const bool critical = result.attack && result.attack->critical;
  Amount taken = 0;
  bool feat_helped = false;
  const Rolled doubled = critical ? roll_damage(true) : Rolled{};
  for (const auto& [type, damage] : critical ? doubled : rolled_) {
    taken += add_damage_part(result, defences_of(profile.traits, type, &feature), damage, share);
    if (!context_.encounter.rules->no_damage_no_condition) continue;
    feat_helped = feat_helped || defences_of(profile.from_feats, type, &feature).reduce(damage, share) <
                                     Defences{}.reduce(damage, share);
  }
  return feat_helped && taken == 0;
}

void Strike::apply_traits(Result& result) const {
  const Feature& feature = casting_->feature();
  const TokenId id = result.token;
  if (feature.stays_on_map() && (!feature.save || feature.traits.empty()))
    return;  // the zone gives the traits
  if (!feature.duration && feature.traits.empty()) return;
  boost::container::small_vector<Condition, 4> gained;
  for (const Condition condition : feature.traits.conditions) {
    if (!std::ranges::contains(context_[id].profile->traits.immune, as<Word>(condition)))
      gained.push_back(condition);
  }
  if (context_.records_outcome())
    result.conditions.insert(result.conditions.end(), gained.begin(), gained.end());
  if (gained.empty() && !feature.traits.empty() && feature.traits.only_conditions()) {
    result.immune = result.immune || !result.damage;
    return;
  }
  if (feature.duration || feature.lingers || !feature.traits.only_conditions()) {
    // Concentration may have been lost since the strike began.
    if (feature.concentration && casting_->by) {
      const CastingRef& held = context_[*casting_->by].concentrating;
      if (!held || held->id != casting_->id) return result.conditions.clear();
    }
    result.gained_effect = true;
    return add_effect(context_, id, {casting_});
  }
  for (const Condition condition : gained) add_once(context_[id].conditions, condition);
  refresh_profile(context_, id);
}

Strike::Landed Strike::roll(Result& result, const Strike* maneuver) const {
  const Feature& feature = casting_->feature();
  const TokenId id = result.token;
  if (!casting_->damage.empty()) result.damage = 0;
  result.immune = is_immune_to(*context_[id].profile, feature);
  const bool hits = !result.immune && roll_attack(result, maneuver);
  const auto landing = [&](const Strike* strike) -> const Strike* {
    if (!hits || strike == nullptr) return nullptr;
    const std::optional<bool> saved = strike->roll_save(result);
    return !strike->add_damage(result, saved) && saved != true ? strike : nullptr;
  };
  const Landed landed{landing(this), landing(maneuver)};
  if (const std::optional<Amount> ruled = context_.rolls.taken.get(id)) result.damage = ruled;
  return landed;
}

void Strike::apply(Result& result, const Landed& landed) const {
  const TokenId id = result.token;
  apply_damage(context_, result);
  for (const Strike* strike : landed) {
    if (strike == nullptr) continue;
    const Casting& casting = *strike->casting_;
    Dice dice = strike->dice_.branch(keys::heal);
    if (casting.heal)
      heal(context_, result, context_.rolls.heal.value_or(casting.heal->roll(dice, casting.stats())));
    if (const auto& temporary = casting.feature().temp_hp) {
      result.temp_hp = std::max<Amount>(0, temporary->roll(dice, casting.stats()));
      context_[id].temp_hp = std::max(context_[id].temp_hp, *result.temp_hp);
    }
    for (const Condition condition : casting.feature().removes) cure(context_, id, condition);
    strike->apply_traits(result);
    if (casting.feature().push > Length{})
      result.pushed = push_away(context_.without_entered_rolls(), id, casting, area_);
  }
  result.hp = context_[id].hp();
}

void perform(const StepContext& context, const step::DamageOrHeal& step) {
  Result& result = context.outcome.results.emplace_back(Result{step.token});
  const std::shared_ptr<const Profile> profile = context[step.token].profile;
  const StatLookup stats = [&](Stat stat) { return (*profile)[stat]; };
  Dice dice = context.side_dice(step.token);
  for (const auto& [amount, type] : step.damage) {
    add_damage_part(result, defences_of(profile->traits, type, nullptr), amount.roll(dice, stats),
                    SaveRule::Success::full);
  }
  apply_damage(context, result);
  if (step.heal) heal(context, result, step.heal->roll(dice, stats));
  result.hp = context[step.token].hp();
}

}  // namespace areacast::steps
