// Shortest ways from turn to turn.
#pragma once

#include <optional>

#include "geometry/turns.hpp"
#include "geometry/ways.hpp"

namespace areacast {

/// A way as its turns, with both ends.
using Chain = std::vector<Turn>;

double length_of(const Chain& chain);

/// Slides the turns along their edges to shorten the chain, as far as its legs stay open.
Chain pulled_taut(const Passage& passage, Chain chain);

/// A search tries only some points of each edge, so it looks this much farther than it is asked to, and the
/// way that it finds is then pulled taut.
inline constexpr Coord search_slack = cell_steps;

/// The shortest ways from some starts to the turns that they reach.
class WayTree {
 public:
  struct Branch {
    Turn turn;
    double length = 0;
    std::optional<std::size_t> parent;  ///< a start has none
    Leeway leeway = Leeway::none;
  };

  /// With a goal it stops there, and leaves out whatever cannot lie on the way to it.
  /// It is cut short when it has `most_branches`.
  WayTree(const Passage& passage, std::vector<Turn> turns, std::span<const Point> starts, double limit,
          const std::optional<Point>& goal = std::nullopt, std::size_t most_branches = SIZE_MAX);

  /// With no goal they are in order of length. A goal that is reached is the last.
  const std::vector<Branch>& branches() const { return branches_; }
  bool reached_goal() const { return reached_goal_; }
  Chain chain_to(std::size_t branch) const;

 private:
  std::vector<Branch> branches_;
  bool reached_goal_ = false;
};

/// The shortest way that turns within `scope`, if it is no longer than `limit`.
std::optional<Way> way_within(const Passage& passage, const TurnScope& scope, const Point& from,
                              const Point& to, Length limit);

}  // namespace areacast
