#include "sim/study/aim.hpp"

#include <algorithm>

#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/targeting.hpp"
#include "sim/study/aim/origin_search.hpp"

namespace areacast {
namespace {

/// As in a `use` with no `at`, a cone or a line with no stated range comes out of its user.
bool is_from_self(const step::Use& use) {
  const Feature& feature = *use.feature;
  const bool points = feature.area->points();
  return use.by && (feature.range.kind == Range::Kind::self ||
                    (feature.range.kind == Range::Kind::unlimited && (points || feature.is_aura())));
}

/// Calls `visit` for each safe candidate. For searches with no free origin, which have few enough to try all.
template <class Visit>
void try_each(aiming::Scorer& scorer, Visit visit) {
  const step::Use& use = scorer.use();
  std::vector<std::optional<Where>> places{use.at};
  if (!use.at && !is_from_self(use)) {
    const std::vector<TokenId> sources = scorer.encounter().present();
    places.assign(sources.begin(), sources.end());
  }
  for (Coord place = 0; const std::optional<Where>& at : places) {
    for (Coord turn = 0; const aiming::Bearing& bearing : scorer.bearings()) {
      if (scorer.is_stopped()) return;
      const aiming::Pose pose{at, bearing.toward, bearing.heading};
      const aiming::Rank rank{.tie_break = {place, 0, 0, turn++}};
      const std::optional<PlacedArea> area = scorer.straight_area(pose);
      if (const auto candidate = area ? scorer.judge(pose, *area, rank) : std::nullopt) visit(*candidate);
    }
    ++place;
  }
}

/// A point at ground level is named as a GM would name it, with no height.
Where without_ground_height(const Encounter& encounter, const Where& where, std::optional<TokenId> user) {
  const auto* point = std::get_if<Point>(&where);
  return point != nullptr && point_of(encounter, plan(*point), user) == *point ? Where{plan(*point)} : where;
}

}  // namespace

bool does_good(const Feature& feature) {
  const std::vector<Attitude>& attitudes = feature.target.attitudes;
  const bool for_friends = std::ranges::contains(attitudes, Attitude::friendly) &&
                           !std::ranges::contains(attitudes, Attitude::hostile);
  return for_friends || (!feature.is_harmful() && (feature.heal || feature.temp_hp));
}

bool is_meant_for(const Encounter& encounter, const step::Use& use, TokenId token) {
  const bool good = does_good(*use.feature);
  if (!encounter[token].present || (encounter[token].is_down() && !good)) return false;
  if (!use.by) return encounter[token].character->kind == TokenKind::creature;
  return attitude(encounter, *use.by, token) == (good ? Attitude::friendly : Attitude::hostile);
}

Goal goal_for(const step::Use& use, const AimOptions& options) {
  return use.feature->does_damage() ? options.goal : Goal::targets;
}

bool seeks_origin(const step::Use& use) { return !use.at && !is_from_self(use) && !use.feature->is_aura(); }

bool seeks_direction(const step::Use& use) {
  const AreaSpec& area = *use.feature->area;
  if (use.toward || use.heading || !use.path.empty()) return false;
  if (area.shape == ShapeKind::cube) return area.face_for(!use.at && is_from_self(use)) == CubeFace::side;
  return area.turns() || std::ranges::any_of(use.feature->sub_areas, [](const SubArea& sub_area) {
           return sub_area.form && !sub_area.form->is_round();
         });
}

std::vector<Choice> best_placements(const Encounter& encounter, const step::Use& use,
                                    const AimOptions& options) {
  aiming::Scorer scorer{encounter, use, options};
  aiming::BestPlacements best_so_far{1 + options.runners_up};
  if (seeks_origin(use)) {
    aiming::OriginSearch search{scorer};
    best_so_far = search.best_in(search.columns(), 1 + options.runners_up);
  } else {
    try_each(scorer, [&](const aiming::Candidate& candidate) { best_so_far.add(candidate); });
  }
  std::vector<Choice> choices;
  for (const auto& [rank, caught, pose] : best_so_far.placed()) {
    Choice& choice = choices.emplace_back(Choice{use, rank.score(), {caught.begin(), caught.end()}});
    if (pose.at) choice.use.at = without_ground_height(encounter, *pose.at, use.by);
    choice.use.toward = pose.toward;
    choice.use.heading = pose.heading;
  }
  return choices;
}

HeatMap heat_map(const Encounter& encounter, const step::Use& use, const AimOptions& options) {
  aiming::Scorer scorer{encounter, use, options};
  HeatMap heat;
  const auto note = [&](const aiming::Candidate& candidate) {
    const double score = candidate.rank.score();
    heat.best = std::max(heat.best, score);
    if (candidate.pose.at && !use.at) {
      heat.spots.push_back({point_of(encounter, *candidate.pose.at, use.by), score});
    } else if (candidate.pose.heading) {
      heat.rays.push_back({*candidate.pose.heading, score});
    }
  };
  if (!seeks_origin(use)) {
    try_each(scorer, note);
    return heat;
  }
  aiming::OriginSearch search{scorer};
  for (const aiming::Column& column : search.columns()) {
    if (scorer.is_stopped()) break;
    const aiming::BestPlacements best_so_far = search.best_in({&column, 1}, 1);
    std::ranges::for_each(best_so_far.placed(), note);
  }
  return heat;
}

}  // namespace areacast
