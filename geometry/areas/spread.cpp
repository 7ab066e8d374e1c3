#include "geometry/areas/spread.hpp"

#include <algorithm>

#include "geometry/bodies/cover.hpp"
#include "geometry/exposure.hpp"
#include "geometry/paths/path_search.hpp"

namespace areacast {
namespace {

/// How many slightly too long paths to one sample are straightened, to see whether they then fit.
constexpr std::size_t most_straightened = 3;

paths::PathTree tree_of(const Board& board, const Area& area, Length reach) {
  const Coord farthest = reach.steps + paths::search_slack;
  paths::SearchScope scope{Rect::around(plan(area.origin), farthest), {area.starts.front().z()}, farthest};
  for (const Point& start : area.starts)
    scope.bounds = scope.bounds.joined(Rect::around(plan(start), farthest));
  return {{board}, paths::find_waypoints({board}, scope), area.starts, static_cast<double>(farthest)};
}

}  // namespace

struct Spread::State {
  Board board;
  Area area;
  Length reach;
  paths::PathTree tree;
  std::vector<Bend> bends;

  bool fits(double length) const { return nearest_step(length) <= reach.steps; }

  bool comes_round_to(const Point& sample) const {
    const paths::Passage passage{board};
    const paths::Waypoint end = paths::Waypoint::end(sample);
    const auto in_reach = [&](const Point& start) { return fits((sample - start).cast<double>().norm()); };
    if (std::ranges::none_of(area.starts, in_reach)) return false;

    std::vector<std::pair<double, std::size_t>> near_misses;
    for (std::size_t i = 0; i < tree.branches().size(); ++i) {
      const auto& [waypoint, so_far, parent, passable] = tree.branches()[i];
      const paths::Position leg = end.at - waypoint.at;
      if (!parent || !fits(so_far + leg.head<2>().norm() - paths::search_slack)) continue;
      if (!waypoint.is_grazed_by(leg.head<2>()) || !paths::travel(passage, waypoint, end, passable)) continue;
      if (fits(so_far + leg.norm())) return true;
      near_misses.emplace_back(so_far + leg.norm(), i);
    }
    std::ranges::sort(near_misses);
    near_misses.resize(std::min(near_misses.size(), most_straightened));
    return std::ranges::any_of(near_misses, [&](const auto& miss) {
      paths::Chain chain = tree.chain_to(miss.second);
      chain.push_back(end);
      return fits(paths::length_of(paths::straightened(passage, std::move(chain))));
    });
  }

  bool reaches(const Point& sample) const {
    const auto straight = [&](const Point& start) { return Route{start, area.legs}.reaches(board, sample); };
    return std::ranges::any_of(area.starts, straight) || comes_round_to(sample);
  }

  Cover cover_of(const Cube& cube) const {
    const auto traced = [&](const Point& start, const Point& sample, Sense sense) {
      if (sense == Sense::effect) return reaches(sample);
      // An obstruction grants its cover only against a straight line that gets there.
      const Route route{start, area.legs};
      return route.reaches(board, sample, sense) || !route.reaches(board, sample);
    };
    return least_cover(board, std::span{area.starts}.first(1), {&cube, 1}, traced);
  }
};

Spread::Spread(const Board& board, const Area& area, Length reach) {
  State state{board, area, reach, tree_of(board, area, reach)};
  const std::vector<paths::PathTree::Branch>& branches = state.tree.branches();
  for (const auto& [waypoint, length, parent, passable] : branches) {
    const Length left{reach.steps - nearest_step(length)};
    if (parent && left.steps > 0)
      state.bends.push_back({waypoint.port(1 - waypoint.side_toward(branches[*parent].waypoint)), left});
  }
  state_ = std::make_shared<const State>(std::move(state));
}

std::optional<Cover> Spread::exposure(const Body& body, bool is_source) const {
  std::optional<Cover> cover = areacast::exposure(state_->board, state_->area, body, is_source);
  if (!cover) return cover;
  for (const Cube& cube : body.cubes) {
    if (cover == Cover::none) break;
    if (state_->area.covers(cube.centre, cube.half)) cover = std::min(*cover, state_->cover_of(cube));
  }
  return cover;
}

std::optional<Cover> Spread::cell_exposure(const Point& centre) const {
  const std::optional<Cover> straight = areacast::cell_exposure(state_->board, state_->area, centre);
  if (!straight || straight == Cover::none) return straight;
  return std::min(*straight, state_->cover_of(cell_cube(state_->board, centre, state_->area.grid)));
}

std::span<const Bend> Spread::bends() const { return state_->bends; }

}  // namespace areacast
