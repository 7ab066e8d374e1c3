// The search over origins. It is best first: each column, and each point in it, is queued by a bound on its
// rank, and is expanded only if that bound could still be among the best placements.
#pragma once

#include <queue>

#include "sim/study/aim/columns.hpp"
#include "sim/study/aim/direction_index.hpp"

namespace areacast::aiming {

class OriginSearch {
 public:
  explicit OriginSearch(Scorer& scorer);

  std::span<const Column> columns() const { return columns_; }
  /// The best placements over some of the columns.
  BestPlacements best_in(std::span<const Column> columns, std::size_t places);

 private:
  enum class Stage { column, tightened_column, point };
  struct QueueEntry {
    Rank bound;  ///< its `tie_break` holds the position
    Stage stage = Stage::column;

    Point at() const { return {bound.tie_break[1], bound.tie_break[0], bound.tie_break[2]}; }
    bool operator<(const QueueEntry& other) const { return other.bound < bound; }
  };
  /// A token that might be caught, and the most that it could score.
  struct PossibleTarget {
    TokenId token{};
    Score score = 0;
  };
  using PossibleTargets = boost::container::small_vector<PossibleTarget, 16>;

  template <class Vector>
  PossibleTargets targets_from(const Vector& from) const;
  /// For an area whose lines start over `spot`, lowers the targets' scores by the cover that tall walls give.
  void apply_wall_cover(PossibleTargets& targets, const Plan& spot) const;
  /// Fills in `rank` as if every target were caught. False if a better placement already catches them all.
  bool is_promising(Rank& rank, const PossibleTargets& targets, const Point& origin,
                    const Eigen::Vector3d& direction = Eigen::Vector3d::Zero()) const;
  /// Whether a burst at this free point is sure to catch a friend, and would be if it were `rise` higher
  /// and met the same walls.
  bool is_unsafe(const Point& origin, Coord rise = 0) const;
  /// The offsets, from where an area's origin has settled, of friends' cubes that its first start reaches.
  std::vector<Point> exposed_friends(const Area& area) const;
  Rank rank_at(const Point& origin) const;
  /// Files the targets in `directions_`.
  void index_directions(const Plan& spot, const PossibleTargets& targets);

  void tighten_column_bound(const QueueEntry& entry);
  void expand_column(const QueueEntry& entry);
  void expand_settling_column(const Plan& spot);
  /// Tries the placements at an origin. Returns whether the area can be placed there.
  bool try_origin(const Point& origin);
  bool try_bearing(const Point& origin, std::size_t bearing, PossibleTargets targets);

  Scorer& scorer_;
  const Encounter& encounter_;
  AreaBounds area_bounds_;
  std::vector<Column> columns_;
  Coord top_;  ///< the height of the highest origin
  TallWalls tall_;
  std::optional<Length> range_;

  DirectionIndex directions_;
  BestPlacements best_so_far_{1};
  std::priority_queue<QueueEntry> queue_;
};

}  // namespace areacast::aiming
