#include "geometry/paths/path_search.hpp"

#include <algorithm>
#include <limits>

#include "geometry/paths/enclosure.hpp"

namespace areacast::paths {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// A waypoint that is not in the tree yet. It is kept small, as every step of the search reads every one.
struct OpenNode {
  Position at;
  double length = never;
  double to_goal = 0;
  std::size_t waypoint = 0;
  std::optional<std::size_t> parent;
  PassableWalls passable = PassableWalls::terrain_and_proximity;
};

/// A search for a goal that is shut in a small room would try all the rest of the map. So a long search
/// alternates with one backward from the goal, which soon runs out of corners.
std::optional<Chain> shortest_chain(const Passage& passage, const std::vector<Waypoint>& waypoints,
                                    const Point& from, const Point& to, double limit) {
  const Passage backward{passage.board, passage.sense, passage.room, true};
  for (std::size_t most = 64;; most *= 8) {
    const PathTree tree{passage, waypoints, {&from, 1}, limit, to, most};
    if (tree.reached_goal()) return tree.chain_to(tree.branches().size() - 1);
    if (tree.branches().size() < most) return std::nullopt;
    const PathTree back{backward, waypoints, {&to, 1}, limit, from, most};
    if (!back.reached_goal() && back.branches().size() < most) return std::nullopt;
  }
}

/// The part of a scope that a path of at most `length` can get to.
SearchScope narrowed(SearchScope scope, const Point& from, const Point& to, double length) {
  const Eigen::Array2d across = plan(Point{to - from}).reverse().cast<double>();
  const Plan half = ((length * length - across.square()).sqrt() / 2).cast<Coord>() + search_slack / 10;
  const Plan middle = (plan(from) + plan(to)) / 2;
  scope.bounds = {scope.bounds.nearest(middle - half), scope.bounds.nearest(middle + half)};
  scope.climb = std::min(scope.climb, static_cast<Coord>(length));
  return scope;
}

/// Allows a longer and longer detour, so that the cost grows with the path's length and not with the map's
/// size.
std::optional<Chain> widening_search(const Passage& passage, const SearchScope& scope, const Point& from,
                                     const Point& to, double limit) {
  const double straight = (to - from).cast<double>().norm();
  for (double detour = straight / 4 + 4 * cell_steps;; detour *= 2.5) {
    const double length = std::min(straight + detour, limit);
    const SearchScope near = narrowed(scope, from, to, length);
    const bool is_whole = near.bounds.contains(scope.bounds.low) && near.bounds.contains(scope.bounds.high);
    if (is_shut_off(passage, scope, near.bounds, plan(from), plan(to))) return std::nullopt;
    if (is_whole) return shortest_chain(passage, find_waypoints(passage, scope), from, to, limit);
    std::optional<Chain> found = shortest_chain(passage, find_waypoints(passage, near), from, to, length);
    if (found || length == limit) return found;
  }
}

}  // namespace

// This is A* on a graph so dense that a heap would not help. Legs are traced last, when all else allows them.
PathTree::PathTree(const Passage& passage, std::vector<Waypoint> waypoints, std::span<const Point> starts,
                   double limit, const std::optional<Point>& goal, std::size_t most_branches) {
  const std::size_t goal_waypoint = waypoints.size();
  if (goal) waypoints.push_back(Waypoint::end(*goal));
  const std::size_t first_start = waypoints.size();
  for (const Point& start : starts) waypoints.push_back(Waypoint::end(start));

  std::vector<OpenNode> open_nodes;
  for (std::size_t i = 0; i < waypoints.size(); ++i) {
    const Position& at = waypoints[i].at;
    const double to_goal = goal ? (at - goal->cast<double>()).norm() : 0;
    const auto in_reach = [&](const Point& start) {
      return (at - start.cast<double>()).norm() + to_goal <= limit;
    };
    if (std::ranges::any_of(starts, in_reach))
      open_nodes.push_back({at, i >= first_start ? 0 : never, to_goal, i});
  }

  while (!open_nodes.empty() && !reached_goal_ && branches_.size() < most_branches) {
    const auto next = std::ranges::min_element(open_nodes, {},
                                               [](const OpenNode& one) { return one.length + one.to_goal; });
    if (next->length == never) break;
    reached_goal_ = goal && next->waypoint == goal_waypoint;
    branches_.push_back({waypoints[next->waypoint], next->length, next->parent, next->passable});
    *next = open_nodes.back();
    open_nodes.pop_back();

    const Branch& from = branches_.back();
    for (OpenNode& to : open_nodes) {
      const Position leg = to.at - from.waypoint.at;
      if (!from.waypoint.is_grazed_by(leg.head<2>())) continue;
      const double length = from.length + leg.norm();
      if (length >= to.length || length + to.to_goal > limit) continue;
      if (!waypoints[to.waypoint].is_grazed_by(leg.head<2>())) continue;
      const std::optional<PassableWalls> passable =
          travel(passage, from.waypoint, waypoints[to.waypoint], from.passable);
      if (!passable) continue;
      to.passable = *passable;
      to.length = length;
      to.parent = branches_.size() - 1;
    }
  }
}

Chain PathTree::chain_to(std::size_t branch) const {
  Chain chain;
  for (std::optional at = branch; at; at = branches_[*at].parent) chain.push_back(branches_[*at].waypoint);
  std::ranges::reverse(chain);
  return chain;
}

std::optional<Path> path_within(const Passage& passage, const SearchScope& scope, const Point& from,
                                const Point& to, Length limit) {
  const auto straight = measure(Point{to - from}, Diagonals::euclidean);
  if (straight > limit) return std::nullopt;
  if (passage.is_open(from, to)) return Path{{from, to}, straight};

  const auto farthest = static_cast<double>(limit.steps + paths::search_slack + std::abs(to.z() - from.z()));
  const std::optional<Chain> found = widening_search(passage, scope, from, to, farthest);
  if (!found) return std::nullopt;
  const Chain chain = straightened(passage, *found);

  Path path{{from}, {nearest_step(length_of(chain))}};
  if (path.length > limit) return std::nullopt;
  for (std::size_t i = 1; i < chain.size(); ++i) {
    for (const Point& port : {chain[i - 1].port_toward(chain[i]), chain[i].port_toward(chain[i - 1])}) {
      if (port != path.points.back()) path.points.push_back(port);
    }
  }
  return path;
}

}  // namespace areacast::paths

namespace areacast {

std::optional<Path> shortest_path(const Board& board, const Point& from, const Point& to, Sense sense,
                                  Length limit) {
  limit = std::min(limit, Length{unlimited_height});
  const Coord half =
      limit.steps / 2 + paths::search_slack;  // no point of the path is farther from the middle
  const paths::SearchScope scope{Rect::around((plan(from) + plan(to)) / 2, half), {from.z(), to.z()}, half};
  return paths::path_within({board, sense}, scope, from, to, limit);
}

}  // namespace areacast
