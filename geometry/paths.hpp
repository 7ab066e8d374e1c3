// The shortest path round corners, for sound and for walking.
#pragma once

#include <optional>
#include <vector>

#include "geometry/bodies/body.hpp"
#include "geometry/core/grid.hpp"

namespace areacast {

struct Path {
  std::vector<Point> points;  ///< from the start to the end, both included
  Length length;
};

/// The shortest Euclidean path whose legs nothing stops for `sense`, if there is one no longer than `limit`.
/// It goes round corners, and over and under whatever has a top or a bottom. Its points stand just off the
/// edges that it turns at, but its length is measured to the edges themselves.
std::optional<Path> shortest_path(const Board& board, const Point& from, const Point& to, Sense sense,
                                  Length limit);

/// How a token walks so that the middle of its base comes to `to`, measured by the table's rule. The points
/// are the middle of its base at each step, at most a cell apart. Nothing if `to` is walled off. The token
/// stays on the map, cuts no wall's corner, passes no slit, and squeezes through a space one size smaller. It
/// rises or sinks only toward the height of `to`.
std::optional<Path> walk(const Board& board, const Grid& grid, const Body& body, const Point& to,
                         Ruler ruler);

/// Where the middle of a token's base comes to rest when it is pushed, level, along `direction`: after
/// `distance` by the table's rule, or short of the first thing that stops movement, or at the map's edge.
/// Where the rule counts cells, it moves by whole cells.
Point pushed(const Board& board, const Grid& grid, const Body& body, const Plan& direction, Length distance,
             Ruler ruler);

}  // namespace areacast
