#include "sim/rules/model/profile.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "sim/rules/model/token.hpp"

namespace areacast {
namespace {

constexpr Amount base_dc = 8;
/// Under the points rule, hit points and mana start at this much a level, before `end` and `wil`.
constexpr Amount base_vitality = 8;

Amount default_of(Stat stat) {
  const auto& named = stats::named();
  if (stat == named.critical) return 20;
  const auto tens = {named.ac,     named.guard,  named.toughness, named.resolve,
                     named.str_dc, named.dex_dc, named.spell_dc};
  return std::ranges::contains(tens, stat) ? 10 : 0;
}

/// Adds up a profile's stats: those given, then those derived from them, each with its bonuses.
class StatTotals {
 public:
  StatTotals(Profile& profile, const std::vector<Contribution>& bonuses, std::vector<Contribution>* ledger)
      : profile_(profile), bonuses_(bonuses), ledger_(ledger) {}

  void run(const Token& token, const Rules& rules) {
    const Character& character = *token.character;
    const auto& n = stats::named();
    profile_.stats = {};
    if (character.level) add(n.level, *character.level, "given");
    if (character.max_hp) add(n.max_hp, *character.max_hp, "given");
    for (const auto& [stat, amount] : character.stats) add(stat, amount, "given");

    const auto derived = {n.max_hp, n.max_mp,    n.mp,       n.str_dc,
                          n.dex_dc, n.spell_mod, n.spell_dc, n.spell_attack};
    for (const Contribution& bonus : bonuses_) {
      if (!std::ranges::contains(derived, bonus.stat)) add_bonus(bonus);
    }
    derive_pools(character, rules);
    derive_dcs(character);
    for (const auto& [stat, amount] : token.drained) add(stat, -amount, "spent");
  }

 private:
  void derive_pools(const Character& character, const Rules& rules) {
    const auto& n = stats::named();
    std::optional<Amount> pool;
    if (rules.feats == FeatRule::points && character.level) {
      pool = (*character.level + 1) * (base_vitality + profile_[n.end] + profile_[n.wil]);
    }
    if (pool || character.max_hp) derive(n.max_hp, pool, "(level + 1) x (8 + end + wil)");
    derive(n.max_mp, pool, "(level + 1) x (8 + end + wil)");
    derive(n.mp, profile_.find(n.max_mp), "max_mp");
  }

  void derive_dcs(const Character& character) {
    const auto& n = stats::named();
    const auto trained = [&](Stat ability, Amount base) -> std::optional<Amount> {
      if (!profile_.find(ability)) return std::nullopt;
      return base + profile_[n.proficiency] + profile_[ability];
    };
    derive(n.str_dc, trained(n.str, base_dc), "8 + proficiency + str");
    derive(n.dex_dc, trained(n.dex, base_dc), "8 + proficiency + dex");
    const OwnedFeature* caster = spellcasting_of(character, profile_);
    const Stat ability = caster != nullptr ? caster->feature()->ability : Stat{};
    derive(n.spell_mod, profile_.find(ability), ability.text());
    derive(n.spell_dc, trained(n.spell_mod, base_dc), "8 + proficiency + spell_mod");
    derive(n.spell_attack, trained(n.spell_mod, 0), "proficiency + spell_mod");
  }

  void derive(Stat stat, std::optional<Amount> value, std::string_view formula) {
    if (value && profile_.stats.find(stat) == nullptr) add(stat, *value, formula);
    for (const Contribution& bonus : bonuses_) {
      if (bonus.stat == stat) add_bonus(bonus);
    }
  }

  void add_bonus(const Contribution& bonus) {
    if (profile_.stats.find(bonus.stat) == nullptr && profile_[bonus.stat] != 0) {
      add(bonus.stat, profile_[bonus.stat], "to start with");
    }
    add(bonus.stat, bonus.amount, bonus.from);
  }

  void add(Stat stat, Amount amount, std::string_view from) {
    profile_.stats[stat] += amount;
    if (ledger_ != nullptr) ledger_->push_back({stat, amount, std::string{from}});
  }

  Profile& profile_;
  const std::vector<Contribution>& bonuses_;
  std::vector<Contribution>* ledger_;
};

/// The token's features, each at the highest tier whose prerequisites it meets.
std::vector<OwnedFeature> in_force(const Character& character, const Profile& profile) {
  std::vector<OwnedFeature> features = character.features;
  for (OwnedFeature& owned : features) {
    while (owned.tier > 0 && profile.has_lapsed(owned)) --owned.tier;
  }
  std::erase_if(features, [](const OwnedFeature& owned) { return owned.tier == 0; });
  return features;
}

/// Gathers the traits on a token into `profile`, and gives the bonuses that they bring.
std::vector<Contribution> gather(Profile& profile, const Token& token, const Rules& rules) {
  std::vector<Contribution> bonuses;
  const auto absorb = [&](const Traits& traits, const OwnedFeature& owned, const Profile& user) {
    profile.traits.absorb(traits, owned.choice());
    for (const auto& [stat, amount] : traits.modifiers) {
      if (!is_thrown_each_time(stat, amount)) continue;
      Expression& dice = profile.traits.modifiers[stat];
      dice = dice.plus(amount.with_stats(lookup_for(user, owned)));
    }
  };
  const auto take = [&](const Traits& traits, const OwnedFeature& owned, const std::string& from) {
    absorb(traits, owned, profile);
    for (const auto& [stat, amount] : traits.modifiers) {
      if (is_thrown_each_time(stat, amount)) continue;
      bonuses.push_back({stat, amount.average(lookup_for(profile, owned)), from});
    }
  };
  profile.traits = token.character->nature;
  profile.traits.conditions = token.conditions;
  profile.from_feats = {};
  for (const OwnedFeature& owned : in_force(*token.character, profile)) {
    const Feature& feature = *owned.feature();
    if (!feature.is_passive()) continue;
    take(feature.traits, owned, feature.title);
    if (feature.type == FeatureType::feat) profile.from_feats.absorb(feature.traits, owned.choice());
  }
  for (const Effect& effect : token.effects) {
    if (!effect.applies) continue;
    const Casting& casting = *effect.casting;
    absorb(casting.feature().traits, casting.owned, *casting.user);
    for (const auto& [stat, amount] : casting.modifiers)
      bonuses.push_back({stat, amount, casting.feature().title});
  }

  std::vector<Condition>& conditions = profile.traits.conditions;
  const auto immune = [&](Condition condition) {
    return std::ranges::contains(profile.traits.immune, as<Word>(condition));
  };
  // NOLINTNEXTLINE(modernize-loop-convert): a condition may bring others, so the list grows
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    const Condition condition = conditions[i];
    const Traits* meaning = rules.conditions.find(condition);
    if (meaning != nullptr && !immune(condition)) take(*meaning, {}, condition.text());
  }
  std::erase_if(conditions, immune);
  return bonuses;
}

/// The value of a name in a prerequisite; see `first_unmet`.
Amount prerequisite_value(Stat stat, const Token& token, const Profile& profile) {
  const Character& character = *token.character;
  if (const auto score = character.abilities.get(stats::short_form(stat))) return *score;
  if (const auto value = profile.find(stat)) return *value;
  const std::optional<Amount> most = profile.find(stats::named().max_hp);
  if (stat == stats::named().hp) return std::max<Amount>(0, most.value_or(0) - token.wounds);
  if (stat == stats::named().incapacitated)
    return profile.is(State::incapacitated) || (most && token.wounds >= *most);

  const auto word = as<Word>(stat);
  Amount best = 0;
  for (const OwnedFeature& owned : in_force(character, profile)) {
    const Feature& feature = *owned.feature();
    if (feature.name.text() == stat.text()) best = std::max(best, owned.tier);
    const bool casts = feature.type == FeatureType::spellcasting && stat.text() == "spellcaster";
    if (casts || std::ranges::contains(feature.tags, word)) best = std::max<Amount>(best, 1);
  }
  if (best > 0) return best;
  for (const auto* words : {&character.tags, &character.training, &character.equipped, &character.race,
                            &character.class_names, &token.auras}) {
    if (std::ranges::contains(*words, word)) return 1;
  }
  const auto is_named = [&](const Effect& effect) {
    return effect.casting->feature().name.text() == stat.text();
  };
  if (std::ranges::any_of(token.effects, is_named)) return 1;
  return std::ranges::contains(profile.traits.conditions, as<Condition>(stat)) ? 1 : profile[stat];
}

bool depends_on_hp(const Feature& feature) {
  const auto asks = [](const Expression& test) {
    return holds_any(test.stats(), {stats::named().hp, stats::named().incapacitated});
  };
  return std::ranges::any_of(feature.prerequisites, asks) || std::ranges::any_of(feature.only_while, asks) ||
         std::ranges::any_of(feature.tiers, [](const FeatureRef& tier) { return depends_on_hp(*tier); });
}

}  // namespace

std::optional<Amount> Profile::find(Stat stat) const {
  if (const Amount* value = stats.find(stat)) return *value;
  if (const Amount* value = ability_names.find(stat)) return *value;
  const Stat shorter = stats::short_form(stat);
  return shorter == stat ? std::nullopt : find(shorter);
}

Amount Profile::operator[](Stat stat) const {
  const std::optional<Amount> value = find(stat);
  return value ? *value : default_of(stat);
}

bool Profile::has_lapsed(const OwnedFeature& owned) const {
  return std::ranges::any_of(lapsed, [&](const OwnedFeature& other) {
    return other.base == owned.base && other.tier == owned.tier && other.options == owned.options;
  });
}

bool Profile::senses(Perception sense, Length distance) const {
  const Length* range = traits.senses.find(sense);
  return range != nullptr && distance <= *range;
}

bool is_thrown_each_time(Stat stat, const Expression& amount) {
  return amount.has_dice() && (stat == stats::named().save_bonus || stat == stats::named().attack_bonus);
}

Profile profile_of(const Token& token, const Rules& rules, std::vector<Contribution>* ledger) {
  Profile profile;
  for (const auto& [ability, score] : token.character->abilities) {
    const Amount modifier = floor_div(score - 10, 2);
    profile.ability_names[ability] = modifier;
    profile.ability_names[Stat{ability.text() + "_mod"}] = modifier;
    profile.ability_names[Stat{ability.text() + "_score"}] = score;
  }
  // Every feature counts at first, so that one can be gained along with its prerequisite. Those that fail
  // are taken out, which may take others with them.
  for (bool settled = false; !settled;) {
    if (ledger != nullptr) ledger->clear();
    StatTotals{profile, {}, nullptr}.run(token, rules);
    StatTotals{profile, gather(profile, token, rules), ledger}.run(token, rules);
    settled = true;
    for (const OwnedFeature& owned : in_force(*token.character, profile)) {
      const Feature& feature = *owned.feature();
      if (first_unmet(feature.prerequisites, token, profile) != nullptr ||
          first_unmet(feature.only_while, token, profile) != nullptr) {
        profile.lapsed.push_back(owned);
        settled = false;
      }
    }
  }
  profile.max_hp = profile.find(stats::named().max_hp);
  profile.depends_on_hp = std::ranges::any_of(
      token.character->features, [](const OwnedFeature& owned) { return depends_on_hp(*owned.base); });
  return profile;
}

const Expression* first_unmet(const std::vector<Expression>& tests, const Token& token,
                              const Profile& profile) {
  for (const Expression& test : tests) {
    if (test.average([&](Stat stat) { return prerequisite_value(stat, token, profile); }) == 0) return &test;
  }
  return nullptr;
}

const OwnedFeature* spellcasting_of(const Character& character, const Profile& profile) {
  const OwnedFeature* first = nullptr;
  for (const OwnedFeature& owned : character.features) {
    if (owned.base->type != FeatureType::spellcasting || profile.has_lapsed(owned)) continue;
    if (character.wields(owned.feature()->focuses)) return &owned;
    if (first == nullptr) first = &owned;
  }
  return first;
}

StatLookup lookup_for(const Profile& profile, const OwnedFeature& owned) {
  return [&profile, &owned](Stat stat) -> Amount {
    if (stat == stats::named().tier) return owned.tier;
    for (const Word option : owned.options) {
      if (as<Stat>(option) == stat) return 1;
    }
    return profile[stat];
  };
}

std::optional<Amount> Token::uses_left(const OwnedFeature& owned) const {
  const std::optional<Uses>& uses = owned.feature()->uses;
  if (!uses) return std::nullopt;
  Amount left = uses->count.average(lookup_for(*profile, owned));
  for (const Spent& gone : spent) {
    if (gone.owned.feature()->uses->pool == uses->pool) left -= gone.count;
  }
  return std::max<Amount>(left, 0);
}

}  // namespace areacast
