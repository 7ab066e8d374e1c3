#include "sim/study/lab/best_shots.hpp"

#include <algorithm>

#include "geometry/lines.hpp"
#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/odds.hpp"
#include "sim/rules/queries/targeting.hpp"
#include "sim/study/aim.hpp"

namespace areacast {
namespace {

/// Sums of the same chances in another order differ by less than this.
constexpr double noise = 1e-9;

/// The full search takes time as the cube of the reach. This is 40 ft.
constexpr Length widest_searched{8 * cell_steps};
/// No more of a stencil's placements than this are tried among walls.
constexpr int most_tries = 1000;

void put_caster(Encounter& encounter, const Point& stance) {
  encounter.apply({step::Place{lab_caster, plan(stance), stance.z()}});
}

bool is_better(const Hits& hits, const Hits& other) {
  if (std::abs(hits.damage - other.damage) > noise) return hits.damage > other.damage;
  return std::pair{hits.foes, -hits.allies} > std::pair{other.foes, -other.allies};
}

/// A foe's mean damage, by its cover and its sub-area, as all foes are alike.
using Means = Table<std::pair<Cover, SubAreaId>, double>;

/// Previews a use and counts what it catches, which is nothing if the use is refused.
Shot shot_of(const Encounter& encounter, const Deployment& deployment, const step::Use& use, Means& means) {
  Shot shot{.stance = encounter[lab_caster].foot, .use = use};
  Outcome preview = encounter.preview(use);
  for (const Result& result : preview.results) {
    if (is_foe(deployment, result.token) && strikes_later(preview.casting->feature(), result.sub_area))
      continue;
    shot.caught.push_back(result.token);
    if (result.token == lab_caster) continue;
    ++(is_foe(deployment, result.token) ? shot.hits.foes : shot.hits.allies);
    if (!is_foe(deployment, result.token)) continue;
    // An attack depends on more: how far the foe is, and who sees whom.
    const std::pair key{result.cover, result.sub_area};
    if (use.feature->attack || means.find(key) == nullptr)
      means[key] = odds_of(encounter, use, preview, result).damage.mean();
    shot.hits.damage += means[key];
  }
  if (preview.area) shot.areas.push_back(std::move(*preview.area));
  return shot;
}

/// `encounters` has the caster in each of its stances.
void search_fully(const std::vector<Encounter>& encounters, const Deployment& deployment,
                  const step::Use& use, BestShots& best) {
  Means means;
  for (const Encounter& encounter : encounters) {
    const auto search = [&](bool spares) {
      AimOptions options{.allow_friends = !spares, .runners_up = 0};
      if (!seeks_origin(use)) options.allowed = {lab_caster};
      const std::vector<Choice> choices = best_placements(encounter, use, options);
      return choices.empty() ? Shot{} : shot_of(encounter, deployment, choices.front().use, means);
    };
    Shot shot = search(false);
    if (is_better(shot.hits, best.regardless.hits)) best.regardless = shot;
    // Sparing the allies never scores more, so search again only if it could beat the best sparing shot.
    if (shot.hits.allies > 0 && is_better({shot.hits.foes, 0, shot.hits.damage}, best.sparing.hits))
      shot = search(true);
    if (is_better(shot.hits, best.sparing.hits)) best.sparing = std::move(shot);
  }
}

/// Walls only reduce what is caught, so the candidates are tried from the best down until none could do
/// better.
void try_candidates(std::vector<Stencils::Candidate> candidates, const std::vector<Encounter>& encounters,
                    const Deployment& deployment, step::Use use, Shot& best) {
  const auto is_worse = [](const Stencils::Candidate& a, const Stencils::Candidate& b) {
    const auto rank = [](const Stencils::Candidate& candidate) {
      return std::tuple{static_cast<float>(candidate.hits.damage),
                        candidate.hits.foes,
                        -candidate.hits.allies,
                        candidate.origin.x(),
                        candidate.origin.y(),
                        -candidate.heading.value_or(0)};
    };
    return rank(a) < rank(b);
  };
  Means means;
  std::ranges::make_heap(candidates, is_worse);
  for (int tries = 0;
       !candidates.empty() && tries < most_tries && is_better(candidates.front().hits, best.hits);) {
    std::ranges::pop_heap(candidates, is_worse);
    const Stencils::Candidate candidate = candidates.back();
    candidates.pop_back();
    use.at = candidate.origin;
    use.heading = candidate.heading;
    for (std::size_t stance = 0; stance < encounters.size(); ++stance) {
      if ((candidate.stances >> stance & 1) != 0) continue;
      const Encounter& encounter = encounters[stance];
      const Body& caster = *encounter[lab_caster].body;
      const Point origin = point_of(encounter, candidate.origin, lab_caster);
      const std::optional<Length> range = range_of(encounter, *use.feature, lab_caster);
      if (range && measure(caster.box, origin, encounter.rules->measures.ruler()) > *range) continue;
      if (is_blocked(encounter.board, caster.anchor, origin)) continue;
      ++tries;
      Shot shot = shot_of(encounter, deployment, use, means);
      const bool is_safe =
          shot.hits.allies <= candidate.hits.allies && !std::ranges::contains(shot.caught, lab_caster);
      if (is_safe && is_better(shot.hits, best.hits)) best = std::move(shot);
      break;
    }
  }
}

}  // namespace

ShotFinder::ShotFinder(const Lab& lab, const LabFeature& subject) : lab_(lab), subject_(subject) {
  const TestStand stand{lab, subject};
  if (stand.ranged() && (stand.turns() || stand.reach().value() > widest_searched))
    stencils_.emplace(lab, subject);
}

BestShots ShotFinder::at_one_point(const std::shared_ptr<const BattleMap>& map, const Deployment& deployment,
                                   const step::Use& use) const {
  std::vector<Encounter> encounters(deployment.stances.size(), deployed(lab_, map, deployment, *use.feature));
  for (std::size_t stance = 1; stance < encounters.size(); ++stance)
    put_caster(encounters[stance], deployment.stances[stance]);
  const Shot none{.stance = deployment.stances.front()};
  BestShots best{none, none};
  if (!stencils_) {
    search_fully(encounters, deployment, use, best);
    return best;
  }
  std::vector<bool> counts;
  for (const TokenId token : encounters.front().present()) {
    counts.push_back(std::ranges::any_of(encounters, [&](const Encounter& encounter) {
      return area_takes(encounter, use, *use.feature, std::nullopt, token);
    }));
  }
  std::vector<Stencils::Candidate> candidates = stencils_->candidates(map->grid, deployment, counts);
  const auto unsafe = std::ranges::partition(
      candidates, [](const Stencils::Candidate& candidate) { return candidate.hits.allies == 0; });
  try_candidates({candidates.begin(), unsafe.begin()}, encounters, deployment, use, best.sparing);
  best.regardless = best.sparing;
  try_candidates({unsafe.begin(), unsafe.end()}, encounters, deployment, use, best.regardless);
  return best;
}

BestShots ShotFinder::best_shots(const std::shared_ptr<const BattleMap>& map,
                                 const Deployment& deployment) const {
  step::Use use = cast_in_lab(subject_);
  BestShots best = at_one_point(map, deployment, use);
  const std::size_t points = seeks_origin(use) ? use.feature->area->copies : 1;
  for (Shot BestShots::* const which : {&BestShots::sparing, &BestShots::regardless}) {
    Shot& shot = best.*which;
    Deployment rest = deployment;
    rest.stances = {shot.stance};
    while (shot.use && shot.areas.size() < points) {
      use.spare = shot.caught;  // a token is struck once
      Shot next = at_one_point(map, rest, use).*which;
      if (!next.use) break;
      shot.hits += next.hits;
      shot.areas.push_back(std::move(next.areas.front()));
      shot.caught.insert(shot.caught.end(), next.caught.begin(), next.caught.end());
    }
  }
  if (is_better(best.sparing.hits, best.regardless.hits)) best.regardless = best.sparing;
  return best;
}

std::vector<DamageOdds> damage_odds(const Lab& lab, const Deployment& formation, const LabFeature& subject,
                                    const Shot& shot, const std::vector<Amount>& bonuses) {
  const step::Use use = shot.use.value_or(cast_in_lab(subject));
  Encounter encounter = deployed(lab, open_field(lab), formation, *use.feature);
  Outcome preview{.casting = cast(encounter, use, use.feature), .results = {{TokenId{1}}}};
  if (shot.use) {
    put_caster(encounter, shot.stance);
    preview = encounter.preview(use);
    std::erase_if(preview.results, [&](const Result& result) {
      return !is_foe(formation, result.token) || strikes_later(preview.casting->feature(), result.sub_area);
    });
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
