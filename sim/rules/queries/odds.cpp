#include "sim/rules/queries/odds.hpp"

#include "sim/rules/queries/checks.hpp"

namespace areacast {
namespace {

/// Outcomes that exclude each other, each with its chance.
class Mixture {
 public:
  /// `make` gives the outcome, and is not called for one that cannot happen.
  template <class Make>
  void add(double chance, Make make) {
    if (chance < least_chance) return;
    const Distribution outcome = make();
    for (const auto& [value, probability] : outcome.chances())
      chances_.push_back({value, probability * chance});
  }
  Distribution done() { return Distribution{std::move(chances_)}; }

 private:
  static constexpr double least_chance = 1e-12;  ///< less than this is what rounding leaves of 1 - 1
  std::vector<Distribution::Chance> chances_;
};

Distribution odds_of(const Expression* extra) {
  return extra != nullptr ? extra->distribution({}) : Distribution{};
}

double fail_chance(const Encounter& encounter, const step::Use& use, const Casting& casting,
                   const Result& target) {
  if (!casting.feature().save) return 1;
  const SaveTerms terms = save_terms(encounter, casting, target, &use);
  double chance = 0;
  const Distribution boosts = odds_of(terms.extra);
  for (int face = 1; face <= d20; ++face) {
    for (const auto& [boost, probability] : boosts.chances()) {
      if (!terms.with({face}, boost).success) chance += chance_of(face, terms.advantage) * probability;
    }
  }
  return chance;
}

/// The damage once the casting has got past any attack roll.
Distribution landed(const Encounter& encounter, const step::Use& use, const Casting& casting,
                    const Result& target, bool critical) {
  const Feature& feature = casting.feature();
  const Profile& profile = *encounter[target.token].profile;
  const auto taken = [&](std::optional<bool> saved) {
    const SaveRule::Success share = share_for(feature, profile, saved);
    Distribution total;
    for (const auto& [amount, type] : casting.damage) {
      const Defences defences = defences_of(profile.traits, type, &feature);
      const Distribution rolled =
          (critical ? amount.with_dice_doubled() : amount).distribution(casting.stats());
      total = total + rolled.mapped([&](Amount damage) { return defences.reduce(damage, share); });
    }
    return total;
  };
  if (!feature.save) return taken(std::nullopt);
  const double fails = fail_chance(encounter, use, casting, target);
  Mixture mixture;
  mixture.add(fails, [&] { return taken(false); });
  mixture.add(1 - fails, [&] { return taken(true); });
  return mixture.done();
}

}  // namespace

Odds odds_of(const Encounter& encounter, const step::Use& use, const Outcome& preview, const Result& result) {
  const Casting& casting = *casting_in(preview.casting, result.sub_area);
  const Casting* maneuver = preview.maneuver.get();
  const Token& token = encounter[result.token];
  if (is_immune_to(*token.profile, casting.feature())) return {.fail_chance = 0, .damage = Distribution{}};

  Odds odds;
  double hits = 1;
  double criticals = 0;
  if (casting.feature().attack) {
    const AttackTerms terms = attack_terms(encounter, casting, result, &use);
    const bool boosted = maneuver != nullptr && maneuver->feature().attack_boost;
    const Distribution boosts =
        odds_of(terms.extra) +
        (boosted ? maneuver->feature().attack_boost->distribution(maneuver->stats()) : Distribution{});
    hits = 0;
    for (int face = 1; face <= d20; ++face) {
      for (const auto& [boost, probability] : boosts.chances()) {
        const AttackRoll attack = terms.with({face}, boost);
        if (attack.hit) hits += chance_of(face, terms.advantage) * probability;
        if (attack.critical) criticals += chance_of(face, terms.advantage) * probability;
      }
    }
    odds.hit_chance = hits;
  }
  const bool maneuver_saves = maneuver != nullptr && !casting.feature().save;
  odds.fail_chance = hits * fail_chance(encounter, use, maneuver_saves ? *maneuver : casting, result);

  const auto on_hit = [&](bool critical) {
    const Distribution own = landed(encounter, use, casting, result, critical);
    return maneuver != nullptr ? own + landed(encounter, use, *maneuver, result, critical) : own;
  };
  Mixture mixture;
  mixture.add(1 - hits, [] { return Distribution{}; });
  mixture.add(hits - criticals, [&] { return on_hit(false); });
  mixture.add(criticals, [&] { return on_hit(true); });
  odds.damage = mixture.done();
  if (token.hp() > 0) odds.drop_chance = odds.damage.at_least(*token.hp() + token.temp_hp);
  return odds;
}

}  // namespace areacast
