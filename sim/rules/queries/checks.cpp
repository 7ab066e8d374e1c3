#include "sim/rules/queries/checks.hpp"

#include <algorithm>

#include "sim/rules/queries/perception.hpp"

namespace areacast {
namespace {

/// Any amount of advantage cancels any amount of disadvantage.
struct AdvantageSources {
  bool up = false;
  bool down = false;

  template <class Matches>
  void count(const Profile& profile, Matches matches) {
    up = up || std::ranges::any_of(profile.traits.advantage, matches);
    down = down || std::ranges::any_of(profile.traits.disadvantage, matches);
  }
  void count(const Profile& profile, RollKind::Of roll) {
    count(profile, [&](const RollKind& kind) { return kind.of == roll; });
  }
  void count(const step::Use* use, TokenId roller) {
    up = up || (use != nullptr && std::ranges::contains(use->advantage, roller));
    down = down || (use != nullptr && std::ranges::contains(use->disadvantage, roller));
  }
  Advantage net() const {
    return up == down ? Advantage::none : up ? Advantage::advantage : Advantage::disadvantage;
  }
};

Amount cover_bonus(const Rules& rules, const Feature& feature, Cover cover) {
  if (!rules.cover || feature.ignores_cover || cover == Cover::none) return 0;
  return cover == Cover::half ? 2 : 5;
}

/// A save with this ability, against something with these tags.
SaveTerms terms_for(const Token& token, Stat ability, const std::vector<Word>& tags,
                    AdvantageSources sources) {
  const Profile& profile = *token.profile;
  const auto matches = [&](const RollKind& kind) {
    return kind.of == RollKind::Of::save && (kind.ability.empty() || kind.ability == ability) &&
           (kind.tag.empty() || std::ranges::contains(tags, kind.tag));
  };
  sources.count(profile, matches);
  SaveTerms terms{.ability = ability,
                  .advantage = sources.net(),
                  .auto_fails = std::ranges::any_of(profile.traits.fails, matches)};
  terms.bonus = profile[stats::named().save_bonus];
  terms.extra = profile.traits.modifiers.find(stats::named().save_bonus);
  if (ability.empty()) return terms;
  const std::optional<Amount> given = token.character->saves.get(ability);
  terms.bonus += given ? *given : profile.find(ability).value_or(0);
  for (const auto& [stat, amount] : profile.stats) {  // such as `dex_save`
    const std::string_view name = stat.text();
    if (name.ends_with("_save") && name.substr(0, name.rfind('_')) == ability.text()) terms.bonus += amount;
  }
  return terms;
}

}  // namespace

double chance_of(int face, Advantage advantage) {
  if (advantage == Advantage::none) return 1.0 / d20;
  const int rank = advantage == Advantage::advantage ? face : d20 + 1 - face;
  return (2.0 * rank - 1) / (d20 * d20);
}

Amount roll_d20(Dice dice, Advantage advantage) {
  if (dice.luck() == Luck::average) {
    double mean = 0;
    for (int face = 1; face <= d20; ++face) mean += face * chance_of(face, advantage);
    return static_cast<Amount>(mean);
  }
  const int first = dice.roll(d20);
  if (advantage == Advantage::none) return first;
  const int second = dice.roll(d20);
  return advantage == Advantage::advantage ? std::max(first, second) : std::min(first, second);
}

Advantage advantage_on(const Profile& profile, RollKind::Of roll) {
  AdvantageSources sources;
  sources.count(profile, roll);
  return sources.net();
}

SaveRoll SaveTerms::with(EnteredRoll roll, Amount boost) const {
  SaveRoll save{.total = roll.is_total ? roll.value : roll.value + bonus + boost,
                .dc = dc,
                .ability = ability,
                .advantage = advantage};
  if (!roll.is_total) save.roll = roll.value;
  save.success = !auto_fails && *save.total >= dc;
  return save;
}

SaveTerms save_terms(const Encounter& encounter, const Casting& casting, const Result& target,
                     const step::Use* use) {
  const Feature& feature = casting.feature();
  AdvantageSources sources;
  sources.count(use, target.token);
  SaveTerms terms = terms_for(encounter[target.token], feature.save->ability, feature.tags, sources);
  terms.dc = casting.dc;
  if (terms.ability == stats::named().dex)
    terms.bonus += cover_bonus(*encounter.rules, feature, target.cover);
  return terms;
}

SaveTerms concentration_terms(const Token& token, Amount damage) {
  AdvantageSources sources;
  sources.count(*token.profile, RollKind::Of::concentration);
  SaveTerms terms = terms_for(token, stats::named().con, {}, sources);
  terms.dc = std::clamp<Amount>(damage / 2, 10, 30);
  return terms;
}

AttackRoll AttackTerms::with(EnteredRoll roll, Amount boost) const {
  AttackRoll attack{.total = roll.is_total ? roll.value : roll.value + bonus + boost,
                    .defence = defence,
                    .advantage = advantage};
  if (!roll.is_total) attack.roll = roll.value;
  const bool natural = attack.roll >= critical_from;
  attack.hit = attack.roll != 1 && (natural || attack.total >= defence);
  attack.critical = attack.hit && (natural || hits_are_critical);
  return attack;
}

AttackTerms attack_terms(const Encounter& encounter, const Casting& casting, const Result& target,
                         const step::Use* use) {
  const Token& token = encounter[target.token];
  const Profile& profile = *token.profile;
  const Stat against = casting.feature().attack->against;
  const bool near = casting.by && distance(encounter, *casting.by, target.token) <= Length{cell_steps};
  AdvantageSources sources;
  sources.count(*casting.user, RollKind::Of::attack);
  sources.count(profile, RollKind::Of::attack_against);
  sources.count(profile, near ? RollKind::Of::near_attack_against : RollKind::Of::far_attack_against);
  if (casting.by) {
    sources.count(use, *casting.by);
    const std::optional<Length> normal = casting.feature().range.normal;
    sources.down = sources.down || (normal && distance(encounter, *casting.by, target.token) > *normal);
    sources.up = sources.up || !sees(encounter, target.token, *casting.by);
    sources.down = sources.down || !sees(encounter, *casting.by, target.token);
  }
  return {.bonus = casting.attack_bonus,
          .defence = profile.find(against).value_or(10) +
                     cover_bonus(*encounter.rules, casting.feature(), target.cover),
          .critical_from = (*casting.user)[stats::named().critical],
          .advantage = sources.net(),
          .hits_are_critical = near && profile.is(State::helpless),
          .extra = casting.user->traits.modifiers.find(stats::named().attack_bonus)};
}

SaveRule::Success share_for(const Feature& feature, const Profile& target, std::optional<bool> saved) {
  using enum SaveRule::Success;
  if (!saved) return full;
  const SaveRule& rule = *feature.save;
  if (rule.success == half && std::ranges::contains(target.traits.evasion, rule.ability) &&
      !target.is(State::incapacitated)) {
    return *saved ? none : half;
  }
  return *saved ? rule.success : full;
}

Amount Defences::reduce(Amount damage, SaveRule::Success share) const {
  if (immune || share == SaveRule::Success::none || damage <= 0) return 0;
  if (share == SaveRule::Success::half) damage /= 2;
  if (resists) damage /= 2;
  return vulnerable ? damage * 2 : damage;
}

Defences defences_of(const Traits& target, DamageType type, const Feature* feature) {
  if (target.resist.empty() && target.vulnerable.empty() && target.immune.empty()) return {};
  const bool bypassed = feature != nullptr && std::ranges::contains(target.bypassable, type) &&
                        holds_any(feature->tags, target.bypassed_by);
  const auto names_it = [&](Word word) { return word == as<Word>(type) || word == as<Word>(every_type()); };
  return {.resists = (!bypassed && std::ranges::contains(target.resist, type)) ||
                     std::ranges::contains(target.resist, every_type()),
          .vulnerable = std::ranges::contains(target.vulnerable, type) ||
                        std::ranges::contains(target.vulnerable, every_type()),
          .immune = !bypassed && std::ranges::any_of(target.immune, names_it)};
}

bool is_immune_to(const Profile& target, const Feature& feature) {
  // A tag that is also one of its damage types leaves the rest of the feature standing.
  return std::ranges::any_of(feature.tags, [&](Word tag) {
    return std::ranges::contains(target.traits.immune, tag) && !deals(feature.damage, as<DamageType>(tag));
  });
}

}  // namespace areacast
