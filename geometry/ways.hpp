// The shortest way round corners, for sound and for walking.
#pragma once

#include <optional>
#include <vector>

#include "geometry/body.hpp"
#include "geometry/grid.hpp"

namespace areacast {

struct Way {
  std::vector<Point> points;  ///< from the start to the end, both included
  Length length;
};

/// The shortest Euclidean way whose legs nothing stops for `sense`, if there is one no longer than `limit`.
std::optional<Way> shortest_way(const Board& board, const Point& from, const Point& to, Sense sense,
                                Length limit);

/// How a token walks so that the middle of its base comes to `to`, measured by the table's rule. The points
/// are the middle of its base at each step, at most a cell apart. There is none if it is walled off.
std::optional<Way> walk(const Board& board, const Grid& grid, const Body& body, const Point& to,
                        Diagonals rule);

/// Where the middle of a token's base comes to rest when it is pushed, level, along `direction`: after
/// `distance` by the table's rule, or short of the first thing that stops movement, or at the map's edge.
Point pushed(const Board& board, const Grid& grid, const Body& body, const Plan& direction, Length distance,
             Diagonals rule);

}  // namespace areacast
