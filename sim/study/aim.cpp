#include "sim/study/aim.hpp"

#include "sim/rules/targeting.hpp"
#include "sim/study/origin_search.hpp"

namespace areacast {
namespace {

/// As in a `use` with no `at`, a cone or a line with no stated range comes out of its user.
bool is_from_self(const step::Use& use) {
  const Feature& feature = *use.feature;
  const bool points = feature.area->points();
  return use.by && (feature.range.kind == Range::Kind::self ||
                    (feature.range.kind == Range::Kind::unlimited && (points || feature.is_aura())));
}

/// Shows `visit` each safe candidate, where they are few enough to try them all.
template <class Visit>
void try_each(Stakes& stakes, Visit visit) {
  const step::Use& use = stakes.use();
  std::vector<std::optional<Where>> places{use.at};
  if (!use.at && !is_from_self(use)) {
    const std::vector<TokenId> sources = stakes.encounter().present();
    places.assign(sources.begin(), sources.end());
  }
  for (Coord place = 0; const std::optional<Where>& at : places) {
    for (Coord turn = 0; const Bearing& bearing : stakes.bearings()) {
      if (stakes.is_dropped()) return;
      const Pose pose{at, bearing.toward, bearing.heading};
      const Rank rank{.serial = {place, 0, 0, turn++}};
      const std::optional<PlacedArea> area = stakes.straight_area(pose);
      if (const auto candidate = area ? stakes.judge(pose, *area, rank) : std::nullopt) visit(*candidate);
    }
    ++place;
  }
}

/// A point at ground level is named as a GM would name it, with no height.
Where plainest(const Encounter& encounter, const Where& where, std::optional<TokenId> user) {
  const auto* point = std::get_if<Point>(&where);
  return point != nullptr && point_of(encounter, plan(*point), user) == *point ? Where{plan(*point)} : where;
}

}  // namespace

bool seeks_origin(const step::Use& use) { return !use.at && !is_from_self(use) && !use.feature->is_aura(); }

bool seeks_direction(const step::Use& use) {
  const AreaSpec& area = *use.feature->area;
  if (use.toward || use.heading || !use.path.empty()) return false;
  if (area.shape == ShapeKind::cube) return area.face_for(!use.at && is_from_self(use)) == CubeFace::side;
  return area.turns() || std::ranges::any_of(use.feature->sections, [](const Section& section) {
           return section.form && !section.form->is_round();
         });
}

std::vector<Choice> best_placements(const Encounter& encounter, const step::Use& use, const Wish& wish) {
  Stakes stakes{encounter, use, wish};
  Podium podium{1 + wish.runners_up};
  if (seeks_origin(use)) {
    OriginSearch search{stakes};
    podium = search.best_in(search.columns(), 1 + wish.runners_up);
  } else {
    try_each(stakes, [&](const Candidate& candidate) { podium.add(candidate); });
  }
  std::vector<Choice> choices;
  for (const auto& [rank, caught, pose] : podium.placed()) {
    Choice& choice = choices.emplace_back(Choice{use, rank.score(), {caught.begin(), caught.end()}});
    if (pose.at) choice.use.at = plainest(encounter, *pose.at, use.by);
    choice.use.toward = pose.toward;
    choice.use.heading = pose.heading;
  }
  return choices;
}

HeatMap heat_map(const Encounter& encounter, const step::Use& use, const Wish& wish) {
  Stakes stakes{encounter, use, wish};
  HeatMap heat;
  const auto note = [&](const Candidate& candidate) {
    const double score = candidate.rank.score();
    heat.best = std::max(heat.best, score);
    if (candidate.pose.at && !use.at) {
      heat.spots.push_back({point_of(encounter, *candidate.pose.at, use.by), score});
    } else if (candidate.pose.heading) {
      heat.rays.push_back({*candidate.pose.heading, score});
    }
  };
  if (!seeks_origin(use)) {
    try_each(stakes, note);
    return heat;
  }
  OriginSearch search{stakes};
  for (const Column& column : search.columns()) {
    if (stakes.is_dropped()) break;
    const Podium podium = search.best_in({&column, 1}, 1);
    std::ranges::for_each(podium.placed(), note);
  }
  return heat;
}

}  // namespace areacast
