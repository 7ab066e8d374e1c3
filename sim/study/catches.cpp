#include "sim/study/catches.hpp"

#include "sim/rules/casting.hpp"
#include "sim/rules/odds.hpp"
#include "sim/study/stakes.hpp"

namespace areacast {
namespace {

/// Sums of the same chances in another order differ by less than this.
constexpr double noise = 1e-9;

void put_caster(Encounter& encounter, const Point& stance) {
  encounter.apply({step::Place{lab_caster, plan(stance), stance.z()}});
}

Shot best_shot(const Encounter& encounter, const Deployment& deployment, const step::Use& use, bool spares) {
  Wish wish{.allow_friends = !spares, .runners_up = 0};
  if (!seeks_origin(use)) wish.allowed = {lab_caster};
  Shot shot{.stance = encounter[lab_caster].foot};
  const std::vector<Choice> choices = best_placements(encounter, use, wish);
  if (choices.empty()) return shot;
  shot.use = choices.front().use;
  Outcome preview = encounter.preview(*shot.use);
  for (const Result& result : preview.results) {
    if (result.token == lab_caster) continue;
    shot.caught.push_back(result.token);
    if (is_foe(deployment, result.token)) {
      ++shot.haul.foes;
      shot.haul.damage += odds_of(encounter, *shot.use, preview, result).damage.mean();
    } else {
      ++shot.haul.allies;
    }
  }
  shot.area = std::move(preview.area);
  return shot;
}

bool is_better(const Haul& haul, const Haul& other) {
  if (std::abs(haul.damage - other.damage) > noise) return haul.damage > other.damage;
  return std::pair{haul.foes, -haul.allies} > std::pair{other.foes, -other.allies};
}

}  // namespace

BestShots best_shots(const Lab& lab, const std::shared_ptr<const BattleMap>& map,
                     const Deployment& deployment, const Entrant& entrant) {
  const step::Use use = cast_in_lab(entrant);
  Encounter encounter = deployed(lab, map, deployment, *use.feature);
  const Shot none{.stance = deployment.stances.front()};
  BestShots best{none, none};
  for (const Point& stance : deployment.stances) {
    put_caster(encounter, stance);
    Shot shot = best_shot(encounter, deployment, use, false);
    if (is_better(shot.haul, best.regardless.haul)) best.regardless = shot;
    // To spare the allies is never to do more.
    if (shot.haul.allies > 0 && is_better({shot.haul.foes, 0, shot.haul.damage}, best.sparing.haul))
      shot = best_shot(encounter, deployment, use, true);
    if (is_better(shot.haul, best.sparing.haul)) best.sparing = std::move(shot);
  }
  return best;
}

std::vector<DamageOdds> damage_odds(const Lab& lab, const Deployment& formation, const Entrant& entrant,
                                    const Shot& shot, const std::vector<Amount>& bonuses) {
  const step::Use use = shot.use.value_or(cast_in_lab(entrant));
  Encounter encounter = deployed(lab, open_field(lab), formation, *use.feature);
  Outcome preview{.casting = cast(encounter, use, use.feature), .results = {{TokenId{1}}}};
  if (shot.use) {
    put_caster(encounter, shot.stance);
    preview = encounter.preview(use);
    std::erase_if(preview.results, [&](const Result& result) { return !is_foe(formation, result.token); });
  }
  const Result worst = std::ranges::max(preview.results, {}, [&](const Result& result) {
    return preview.results.size() > 1 ? odds_of(encounter, use, preview, result).damage.mean() : 0;
  });
  std::vector<DamageOdds> rows;
  rows.reserve(bonuses.size());
  for (const Amount bonus : bonuses) {
    set_save_bonus(encounter, worst.token, *use.feature, bonus);
    Odds odds = odds_of(encounter, use, preview, worst);
    rows.push_back({bonus, odds.fail_chance, std::move(odds.damage)});
  }
  return rows;
}

Amount quantile(const Distribution& damage, double chance) {
  for (const auto& [value, probability] : damage.chances()) {
    chance -= probability;
    if (chance <= noise) return value;
  }
  return damage.chances().back().value;
}

}  // namespace areacast
