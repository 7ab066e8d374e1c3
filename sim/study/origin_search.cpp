#include "sim/study/origin_search.hpp"

#include "geometry/reach.hpp"
#include "geometry/space.hpp"
#include "sim/rules/targeting.hpp"

namespace areacast {
namespace {

Coord highest_origin(const Encounter& encounter) {
  Coord tallest = 0;
  for (const TokenId token : encounter.present())
    tallest = std::max(tallest, encounter[token].body->box.high.z());
  return tallest + highest_burst;
}

}  // namespace

OriginSearch::OriginSearch(Stakes& stakes)
    : stakes_(stakes),
      encounter_(stakes.encounter()),
      envelope_(stakes),
      columns_(list_columns(stakes, envelope_)),
      top_(highest_origin(encounter_)),
      tall_(stakes, envelope_, columns_, top_ + stakes.casting().feature().area->height.steps),
      range_(range_of(encounter_, stakes.casting().feature(), stakes.use().by)) {}

Podium OriginSearch::best_in(std::span<const Column> columns, std::size_t places) {
  podium_ = Podium{places};
  std::vector<Lead> first;
  first.reserve(columns.size());
  for (const Column& column : columns) first.push_back({column.bound});
  leads_ = std::priority_queue<Lead>{{}, std::move(first)};
  while (!leads_.empty() && podium_.admits(leads_.top().bound) && !stakes_.is_dropped()) {
    const Lead lead = leads_.top();
    leads_.pop();
    switch (lead.stage) {
      case Stage::column: look_at_column(lead); break;
      case Stage::seen_column: open_column(lead); break;
      case Stage::point: open_point(lead.at()); break;
    }
  }
  return std::move(podium_);
}

template <class Vector>
OriginSearch::Prospects OriginSearch::prospects_from(const Vector& from) const {
  const Rect reach{from.template head<2>() + plan(envelope_.box().low),
                   from.template head<2>() + plan(envelope_.box().high)};
  Prospects prospects;
  for (const TokenId token : stakes_.quarry()) {
    const Body& body = *encounter_[token].body;
    if (reach.meets(plan(body.box)) &&
        any_cube(body, from, [&](const Vector& to) { return envelope_.may_cover(to); })) {
      prospects.push_back({token, stakes_.worth(token, Cover::none)});
    }
  }
  return prospects;
}

void OriginSearch::heed_walls(Prospects& prospects, const Plan& spot) const {
  if (!envelope_.is_straight_from_origin()) return;
  for (auto& [token, worth] : prospects)
    worth = stakes_.worth(token, tall_.least_cover(spot, *encounter_[token].body));
}

bool OriginSearch::is_promising(Rank& rank, const Prospects& prospects, const Point& origin,
                                const Eigen::Vector3d& direction) const {
  // What scores as much as the bound catches them all, so their scatter is its own.
  rank.shortfall = rank.scatter = 0;
  Group group;
  for (const auto& [token, worth] : prospects) {
    if (worth == 0) continue;
    group.push_back(token);
    rank.shortfall -= worth;
    rank.scatter += stakes_.scatter(token, origin, direction);
  }
  return !group.empty() && !podium_.outdoes(rank, group);
}

bool OriginSearch::is_unsafe(const Point& origin, Coord rise) const {
  const auto is_struck = [&](const Cube& cube) {
    return envelope_.must_cover(cube.centre - origin) &&
           envelope_.must_cover(cube.centre - origin - Point{0, 0, rise}) && cube.keeps(0) && !cube.buried &&
           is_clear(encounter_.board, origin, cube.centre);
  };
  return std::ranges::any_of(stakes_.barred(), [&](TokenId token) {
    return std::ranges::any_of(encounter_[token].body->cubes, is_struck);
  });
}

std::vector<Point> OriginSearch::exposed_friends(const Area& area) const {
  std::vector<Point> offsets;
  if (!envelope_.knows_depth()) return offsets;
  for (const TokenId token : stakes_.barred()) {
    for (const Cube& cube : encounter_[token].body->cubes) {
      if (envelope_.may_cover(Plan{plan(cube.centre) - plan(area.origin)}) && cube.keeps(0) && !cube.buried &&
          Route{area.starts.front(), area.legs}.reaches(encounter_.board, cube.centre))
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
          .serial = {origin.y(), origin.x(), origin.z(), 0}};
}

void OriginSearch::look_round(const Plan& spot, const Prospects& prospects) {
  compass_.clear();
  for (Compass::Item item = 0; item < prospects.size(); ++item) {
    if (prospects[item].worth == 0) continue;
    for (const Cube& cube : encounter_[prospects[item].token].body->cubes)
      compass_.add(item, (plan(cube.centre) - spot).cast<double>(), envelope_.aside(), envelope_.behind());
  }
}

void OriginSearch::look_at_column(const Lead& lead) {
  const Plan spot = plan(lead.at());
  if (tall_.hide(spot)) return;
  // A ball that holds a friend from the lowest origin and from the highest holds it from all.
  if (tall_.are_all() && is_unsafe(lead.at(), top_) && is_free(encounter_.board, lead.at())) return;
  Prospects prospects = prospects_from(spot);
  if (stakes_.turns() && tall_.are_all() && is_free(encounter_.board, lead.at())) heed_walls(prospects, spot);
  Rank bound = lead.bound;
  if (!is_promising(bound, prospects, lead.at())) return;
  if (!stakes_.turns()) return open_column(lead);

  Worth most = 0;
  look_round(spot, prospects);
  for (const Bearing& bearing : stakes_.bearings()) {
    const std::span<const Compass::Item> near = compass_.toward(bearing.over(spot));
    if (near.empty()) continue;
    const Eigen::Vector2d direction = bearing.over(spot).normalized();
    const auto faces = [&](const Plan& to) {
      return envelope_.faces(Eigen::Vector2d{to.cast<double>()}, direction);
    };
    Worth sum = 0;
    for (const Compass::Item item : near)
      sum += any_cube(*encounter_[prospects[item].token].body, spot, faces) ? prospects[item].worth : 0;
    most = std::max(most, sum);
  }
  bound.shortfall = -most;
  leads_.push({bound, Stage::seen_column});
}

void OriginSearch::open_column(const Lead& lead) {
  const Plan spot = plan(lead.at());
  if (envelope_.settles()) return open_settling_column(spot);
  const Prospects in_open = prospects_from(spot);
  Prospects past_walls = in_open;
  heed_walls(past_walls, spot);
  Coord highest = 0;
  for (const Prospect& prospect : in_open)
    highest = std::max(highest, encounter_[prospect.token].body->box.high.z() - envelope_.box().low.z());
  for (Coord z = 0; z <= std::min(highest, top_); z += half_cell) {
    const Point origin = raised(spot, z);
    const bool free = is_free(encounter_.board, origin);
    if (free && is_unsafe(origin)) continue;
    // The lines of an origin that is not free start beside the column.
    Prospects prospects = free ? past_walls : in_open;
    for (auto& [token, worth] : prospects) {
      if (!any_cube(*encounter_[token].body, origin,
                    [&](const Point& to) { return envelope_.may_cover(to); }))
        worth = 0;
    }
    Rank bound = rank_at(origin);
    if (!is_promising(bound, prospects, origin)) continue;
    bound.shortfall = std::max(bound.shortfall, lead.bound.shortfall);
    leads_.push({bound, Stage::point});
  }
}

void OriginSearch::open_settling_column(const Plan& spot) {
  const Point usual = raised(spot, half_cell);
  if (tall_.are_all() && is_free(encounter_.board, usual) && open_point(usual)) return;
  std::vector<Rank> points;
  for (Coord z = 0; z <= top_; z += half_cell) points.push_back(rank_at(raised(spot, z)));
  std::ranges::sort(points);
  // All free points over one surface come to the same thing, so the first that is legal stands for the rest.
  std::vector<Coord> surfaces_done;
  for (const Rank& rank : points) {
    const Point origin = Lead{rank}.at();
    const Coord surface = surface_below(encounter_.board, origin);
    const bool free = is_free(encounter_.board, origin);
    if (free && holds(surfaces_done, surface)) continue;
    if (open_point(origin) && free) surfaces_done.push_back(surface);
  }
}

bool OriginSearch::open_point(const Point& origin) {
  const Ruler ruler = encounter_.rules->measures.ruler();
  if (range_ && measure(encounter_[*stakes_.use().by].body->box, origin, ruler) > *range_) return false;
  Prospects around = prospects_from(origin);
  if (!stakes_.turns()) return try_bearing(origin, 0, around);
  // Whether it comes into being, and where its first line starts, is the same in every direction.
  const std::optional<PlacedArea> east = stakes_.straight_area({.at = origin, .heading = 0});
  if (!east) return false;
  heed_walls(around, plan(east->area().starts.front()));

  look_round(plan(origin), around);
  const std::vector<Point> friends = exposed_friends(east->area());
  std::optional<Rank> best_left;
  Rank rank = rank_at(origin);
  for (std::size_t index = 0; index < stakes_.bearings().size(); ++index) {
    const Bearing& bearing = stakes_.bearings()[index];
    const Eigen::Vector2d level = bearing.over(plan(origin));
    const std::span<const Compass::Item> near = compass_.toward(level);
    const auto is_struck = [&](const Point& offset) { return envelope_.must_cover(offset, level); };
    if (near.empty() || std::ranges::any_of(friends, is_struck)) continue;
    const Eigen::Vector3d direction = bearing.from(origin);
    const auto faces = [&](const Point& to) {
      return envelope_.faces(Eigen::Vector3d{to.cast<double>()}, direction);
    };
    Prospects ahead;
    for (const Compass::Item item : near) {
      if (any_cube(*encounter_[around[item].token].body, origin, faces)) ahead.push_back(around[item]);
    }
    rank.serial.back() = static_cast<Coord>(index);
    if (!is_promising(rank, ahead, origin, direction)) continue;
    if (podium_.admits(rank)) {
      try_bearing(origin, index, ahead);
    } else {
      best_left = std::min(best_left.value_or(rank), rank);
    }
  }
  if (best_left) leads_.push({*best_left, Stage::point});
  return true;
}

bool OriginSearch::try_bearing(const Point& origin, std::size_t bearing, Prospects prospects) {
  const Bearing& chosen = stakes_.bearings()[bearing];
  const Pose pose{origin, chosen.toward, chosen.heading};
  const std::optional<PlacedArea> area = stakes_.straight_area(pose);
  if (!area) return false;

  for (auto& [token, worth] : prospects) {
    const auto covers = [&](const Cube& cube) { return area->area().covers(cube.centre, cube.half); };
    if (std::ranges::none_of(encounter_[token].body->cubes, covers)) worth = 0;
  }
  Rank rank = rank_at(origin);
  rank.serial.back() = static_cast<Coord>(bearing);
  if (Rank bound = rank; !is_promising(bound, prospects, origin, chosen.from(origin))) return true;
  if (const std::optional<Candidate> candidate = stakes_.judge(pose, *area, rank)) podium_.add(*candidate);
  return true;
}

}  // namespace areacast
