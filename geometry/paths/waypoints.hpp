// The places at which a shortest path can turn: upright corners, and the tops and bottoms of walls.
#pragma once

#include <array>
#include <vector>

#include "geometry/paths/passage.hpp"

namespace areacast::paths {

/// A point of an edge. A line that ends on a wall is not stopped by it, so legs do not end there: they end at
/// one of two free ports just off the edge, one for each side.
struct Waypoint {
  using Direction = Eigen::Vector2d;

  Position at;
  std::array<Direction, 2> offsets{Direction::Zero(), Direction::Zero()};  ///< of the ports
  Direction first_side = Direction::Zero();                                ///< legs on this side use port 0
  std::array<Plan, 2> faces{Plan::Zero(), Plan::Zero()};  ///< the walls that meet at an upright corner

  Position along = Position::Zero();  ///< the edge's unit direction
  double back = 0;                    ///< how far the edge goes on behind `at`, and ahead of it
  double ahead = 0;

  /// The start or the end of a path.
  static Waypoint end(const Point& point) { return {point.cast<double>()}; }

  Point port(int side) const { return nearest_point(at + Position{offsets[side].x(), offsets[side].y(), 0}); }
  int side_toward(const Waypoint& other) const {
    return first_side.dot((other.at - at).head<2>() + other.offsets[0] + other.offsets[1]) >= 0 ? 0 : 1;
  }
  Point port_toward(const Waypoint& other) const { return port(side_toward(other)); }

  /// Whether a leg along `direction` grazes the corner, as the legs of a shortest path do.
  bool is_grazed_by(const Waypoint::Direction& direction) const {
    const auto side = [&](const Plan& face) {
      return direction.x() * static_cast<double>(face.y()) - direction.y() * static_cast<double>(face.x());
    };
    return side(faces[0]) * side(faces[1]) >= 0;
  }
  /// Whether both ports are free, with an open leg between them.
  bool is_usable(const Passage& passage) const;
};

inline std::optional<PassableWalls> travel(const Passage& passage, const Waypoint& from, const Waypoint& to,
                                           PassableWalls passable) {
  return passage.travel(from.port_toward(to), to.port_toward(from), passable);
}

/// Where waypoints are wanted.
struct SearchScope {
  Rect bounds;
  std::vector<Coord> heights;  ///< of the path's ends; there is at least one
  /// How far the path may rise or sink beyond `heights`. With 0 it goes over nothing, as a walker does.
  Coord climb = 0;

  Coord lowest() const { return std::max<Coord>(std::ranges::min(heights) - climb, 0); }
  Coord highest() const { return std::min(std::ranges::max(heights) + climb, unlimited_height - 1); }
};

/// The usable waypoints. A top or a bottom has one every half cell or less.
std::vector<Waypoint> find_waypoints(const Passage& passage, const SearchScope& scope);

}  // namespace areacast::paths
