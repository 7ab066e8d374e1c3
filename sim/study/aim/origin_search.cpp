#include "sim/study/aim/origin_search.hpp"

#include <algorithm>

#include "geometry/board/space.hpp"
#include "geometry/exposure.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast::aiming {
namespace {

Coord highest_origin(const Encounter& encounter) {
  Coord tallest = 0;
  for (const TokenId token : encounter.present())
    tallest = std::max(tallest, encounter[token].body->box.high.z());
  return tallest + highest_burst;
}

}  // namespace

OriginSearch::OriginSearch(Scorer& scorer)
    : scorer_(scorer),
      encounter_(scorer.encounter()),
      area_bounds_(scorer),
      columns_(list_columns(scorer, area_bounds_)),
      top_(highest_origin(encounter_)),
      tall_(scorer, area_bounds_, columns_, top_ + scorer.casting().feature().area->height.steps),
      range_(range_of(encounter_, scorer.casting().feature(), scorer.use().by)) {}

BestPlacements OriginSearch::best_in(std::span<const Column> columns, std::size_t places) {
  best_so_far_ = BestPlacements{places};
  std::vector<QueueEntry> first;
  first.reserve(columns.size());
  for (const Column& column : columns) first.push_back({column.bound});
  queue_ = std::priority_queue<QueueEntry>{{}, std::move(first)};
  while (!queue_.empty() && best_so_far_.admits(queue_.top().bound) && !scorer_.is_stopped()) {
    const QueueEntry entry = queue_.top();
    queue_.pop();
    switch (entry.stage) {
      case Stage::column: tighten_column_bound(entry); break;
      case Stage::tightened_column: expand_column(entry); break;
      case Stage::point: try_origin(entry.at()); break;
    }
  }
  return std::move(best_so_far_);
}

template <class Vector>
OriginSearch::PossibleTargets OriginSearch::targets_from(const Vector& from) const {
  const Rect reach{from.template head<2>() + plan(area_bounds_.box().low),
                   from.template head<2>() + plan(area_bounds_.box().high)};
  PossibleTargets targets;
  for (const TokenId token : scorer_.wanted()) {
    const Body& body = *encounter_[token].body;
    if (reach.meets(plan(body.box)) &&
        any_cube(body, from, [&](const Vector& to) { return area_bounds_.may_cover(to); })) {
      targets.push_back({token, scorer_.score(token, Cover::none)});
    }
  }
  return targets;
}

void OriginSearch::apply_wall_cover(PossibleTargets& targets, const Plan& spot) const {
  if (!area_bounds_.is_straight_from_origin()) return;
  for (auto& [token, score] : targets)
    score = scorer_.score(token, tall_.least_cover(spot, *encounter_[token].body));
}

bool OriginSearch::is_promising(Rank& rank, const PossibleTargets& targets, const Point& origin,
                                const Eigen::Vector3d& direction) const {
  // A placement that reaches this score catches every target, so it has exactly this scatter.
  rank.negated_score = rank.scatter = 0;
  Group group;
  for (const auto& [token, score] : targets) {
    if (score == 0) continue;
    group.push_back(token);
    rank.negated_score -= score;
    rank.scatter += scorer_.scatter(token, origin, direction);
  }
  return !group.empty() && !best_so_far_.dominates(rank, group);
}

bool OriginSearch::is_unsafe(const Point& origin, Coord rise) const {
  const auto is_struck = [&](const Cube& cube) {
    return area_bounds_.must_cover(cube.centre - origin) &&
           area_bounds_.must_cover(cube.centre - origin - Point{0, 0, rise}) && cube.keeps(0) &&
           !cube.buried && is_clear(encounter_.board, origin, cube.centre);
  };
  return std::ranges::any_of(scorer_.barred(), [&](TokenId token) {
    return std::ranges::any_of(encounter_[token].body->cubes, is_struck);
  });
}

std::vector<Point> OriginSearch::exposed_friends(const Area& area) const {
  std::vector<Point> offsets;
  if (!area_bounds_.has_interior_test()) return offsets;
  for (const TokenId token : scorer_.barred()) {
    for (const Cube& cube : encounter_[token].body->cubes) {
      if (area_bounds_.may_cover(Plan{plan(cube.centre) - plan(area.origin)}) && cube.keeps(0) &&
          !cube.buried && Route{area.starts.front(), area.legs}.reaches(encounter_.board, cube.centre))
        offsets.emplace_back(cube.centre - area.origin);
    }
  }
  return offsets;
}

Rank OriginSearch::rank_at(const Point& origin) const {
  // Ground level is where a point with no height goes; next comes the surface itself, and then the air.
  const Coord height = origin.z() - surface_below(encounter_.board, origin);
  return {.height = height > half_cell ? height : Coord{height == 0},
          .off_map = !encounter_.map->grid.extent().contains(plan(origin)),
          .tie_break = {origin.y(), origin.x(), origin.z(), 0}};
}

void OriginSearch::index_directions(const Plan& spot, const PossibleTargets& targets) {
  directions_.clear();
  for (DirectionIndex::Item item = 0; item < targets.size(); ++item) {
    if (targets[item].score == 0) continue;
    for (const Cube& cube : encounter_[targets[item].token].body->cubes)
      directions_.add(item, (plan(cube.centre) - spot).cast<double>(), area_bounds_.side_reach(),
                      area_bounds_.back_reach());
  }
}

void OriginSearch::tighten_column_bound(const QueueEntry& entry) {
  const Plan spot = plan(entry.at());
  if (tall_.hides(spot)) return;
  // A ball that holds a friend from the lowest origin and from the highest holds it from all.
  if (tall_.are_only_obstructions() && is_unsafe(entry.at(), top_) && is_free(encounter_.board, entry.at()))
    return;
  PossibleTargets targets = targets_from(spot);
  if (scorer_.turns() && tall_.are_only_obstructions() && is_free(encounter_.board, entry.at()))
    apply_wall_cover(targets, spot);
  Rank bound = entry.bound;
  if (!is_promising(bound, targets, entry.at())) return;
  if (!scorer_.turns()) return expand_column(entry);

  Score most = 0;
  index_directions(spot, targets);
  for (const Bearing& bearing : scorer_.bearings()) {
    const std::span<const DirectionIndex::Item> near = directions_.toward(bearing.over(spot));
    if (near.empty()) continue;
    const Eigen::Vector2d direction = bearing.over(spot).normalized();
    const auto faces = [&](const Plan& to) {
      return area_bounds_.may_cover_toward(Eigen::Vector2d{to.cast<double>()}, direction);
    };
    Score sum = 0;
    for (const DirectionIndex::Item item : near)
      sum += any_cube(*encounter_[targets[item].token].body, spot, faces) ? targets[item].score : 0;
    most = std::max(most, sum);
  }
  bound.negated_score = -most;
  queue_.push({bound, Stage::tightened_column});
}

void OriginSearch::expand_column(const QueueEntry& entry) {
  const Plan spot = plan(entry.at());
  if (area_bounds_.settles()) return expand_settling_column(spot);
  const PossibleTargets in_open = targets_from(spot);
  PossibleTargets past_walls = in_open;
  apply_wall_cover(past_walls, spot);
  Coord highest = 0;
  for (const PossibleTarget& target : in_open)
    highest = std::max(highest, encounter_[target.token].body->box.high.z() - area_bounds_.box().low.z());
  for (Coord z = 0; z <= std::min(highest, top_); z += half_cell) {
    const Point origin = raised(spot, z);
    const bool free = is_free(encounter_.board, origin);
    if (free && is_unsafe(origin)) continue;
    // The lines of an origin that is not free start beside the column.
    PossibleTargets targets = free ? past_walls : in_open;
    for (auto& [token, score] : targets) {
      if (!any_cube(*encounter_[token].body, origin,
                    [&](const Point& to) { return area_bounds_.may_cover(to); }))
        score = 0;
    }
    Rank bound = rank_at(origin);
    if (!is_promising(bound, targets, origin)) continue;
    bound.negated_score = std::max(bound.negated_score, entry.bound.negated_score);
    queue_.push({bound, Stage::point});
  }
}

void OriginSearch::expand_settling_column(const Plan& spot) {
  const Point usual = raised(spot, half_cell);
  if (tall_.are_only_obstructions() && is_free(encounter_.board, usual) && try_origin(usual)) return;
  std::vector<Rank> points;
  for (Coord z = 0; z <= top_; z += half_cell) points.push_back(rank_at(raised(spot, z)));
  std::ranges::sort(points);
  // All free points over one surface give the same area, so the first that is legal stands for the rest.
  std::vector<Coord> surfaces_done;
  for (const Rank& rank : points) {
    const Point origin = QueueEntry{rank}.at();
    const Coord surface = surface_below(encounter_.board, origin);
    const bool free = is_free(encounter_.board, origin);
    if (free && std::ranges::contains(surfaces_done, surface)) continue;
    if (try_origin(origin) && free) surfaces_done.push_back(surface);
  }
}

bool OriginSearch::try_origin(const Point& origin) {
  const Ruler ruler = encounter_.rules->measures.ruler();
  if (range_ && measure(encounter_[*scorer_.use().by].body->box, origin, ruler) > *range_) return false;
  PossibleTargets around = targets_from(origin);
  if (!scorer_.turns()) return try_bearing(origin, 0, around);
  // Whether the area can be placed, and where its first line starts, is the same in every direction.
  const std::optional<PlacedArea> east = scorer_.straight_area({.at = origin, .heading = 0});
  if (!east) return false;
  apply_wall_cover(around, plan(east->area().starts.front()));

  index_directions(plan(origin), around);
  const std::vector<Point> friends = exposed_friends(east->area());
  std::optional<Rank> best_left;
  Rank rank = rank_at(origin);
  for (std::size_t index = 0; index < scorer_.bearings().size(); ++index) {
    const Bearing& bearing = scorer_.bearings()[index];
    const Eigen::Vector2d level = bearing.over(plan(origin));
    const std::span<const DirectionIndex::Item> near = directions_.toward(level);
    const auto is_struck = [&](const Point& offset) { return area_bounds_.must_cover(offset, level); };
    if (near.empty() || std::ranges::any_of(friends, is_struck)) continue;
    const Eigen::Vector3d direction = bearing.from(origin);
    const auto faces = [&](const Point& to) {
      return area_bounds_.may_cover_toward(Eigen::Vector3d{to.cast<double>()}, direction);
    };
    PossibleTargets ahead;
    for (const DirectionIndex::Item item : near) {
      if (any_cube(*encounter_[around[item].token].body, origin, faces)) ahead.push_back(around[item]);
    }
    rank.tie_break.back() = static_cast<Coord>(index);
    if (!is_promising(rank, ahead, origin, direction)) continue;
    if (best_so_far_.admits(rank)) {
      try_bearing(origin, index, ahead);
    } else {
      best_left = std::min(best_left.value_or(rank), rank);
    }
  }
  if (best_left) queue_.push({*best_left, Stage::point});
  return true;
}

bool OriginSearch::try_bearing(const Point& origin, std::size_t bearing, PossibleTargets targets) {
  const Bearing& chosen = scorer_.bearings()[bearing];
  const Pose pose{origin, chosen.toward, chosen.heading};
  const std::optional<PlacedArea> area = scorer_.straight_area(pose);
  if (!area) return false;

  for (auto& [token, score] : targets) {
    const auto covers = [&](const Cube& cube) { return area->area().covers(cube.centre, cube.half); };
    if (std::ranges::none_of(encounter_[token].body->cubes, covers)) score = 0;
  }
  Rank rank = rank_at(origin);
  rank.tie_break.back() = static_cast<Coord>(bearing);
  if (Rank bound = rank; !is_promising(bound, targets, origin, chosen.from(origin))) return true;
  if (const std::optional<Candidate> candidate = scorer_.judge(pose, *area, rank))
    best_so_far_.add(*candidate);
  return true;
}

}  // namespace areacast::aiming
