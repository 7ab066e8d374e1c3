// Shortest paths from waypoint to waypoint.
#pragma once

#include <optional>

#include "geometry/paths.hpp"
#include "geometry/paths/waypoints.hpp"

namespace areacast::paths {

/// A path as its waypoints, with both ends.
using Chain = std::vector<Waypoint>;

double length_of(const Chain& chain);

/// Slides the waypoints along their edges to shorten the chain, as far as its legs stay open.
Chain straightened(const Passage& passage, Chain chain);

/// A search tries only some points of each edge, so it looks this much farther than it is asked to, and the
/// path that it finds is then straightened.
inline constexpr Coord search_slack = cell_steps;

/// The shortest paths from some starts to the waypoints that they reach.
class PathTree {
 public:
  struct Branch {
    Waypoint waypoint;
    double length = 0;
    std::optional<std::size_t> parent;  ///< a start has none
    PassableWalls passable = PassableWalls::none;
  };

  /// With a goal, the search stops there and skips waypoints that cannot lie on a path to it. It also stops
  /// at `most_branches`.
  PathTree(const Passage& passage, std::vector<Waypoint> waypoints, std::span<const Point> starts,
           double limit, const std::optional<Point>& goal = std::nullopt,
           std::size_t most_branches = SIZE_MAX);

  /// With no goal, the branches are in order of length. A goal that is reached is the last.
  const std::vector<Branch>& branches() const { return branches_; }
  bool reached_goal() const { return reached_goal_; }
  Chain chain_to(std::size_t branch) const;

 private:
  std::vector<Branch> branches_;
  bool reached_goal_ = false;
};

/// The shortest path that turns within `scope`, if it is no longer than `limit`.
std::optional<Path> path_within(const Passage& passage, const SearchScope& scope, const Point& from,
                                const Point& to, Length limit);

}  // namespace areacast::paths
