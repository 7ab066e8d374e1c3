// A token on the move: which points of it have to get past the walls.
#pragma once

#include <span>

#include "geometry/bodies/body.hpp"
#include "geometry/paths/passage.hpp"

namespace areacast::paths {

/// Positions are those of the token's anchor, and a `part` of the token is a list of offsets from there.
struct Mover {
  Mover(const Board& board, const Grid& grid, const Body& body);

  Passage passage;
  Point lift;               ///< from the middle of its base to its anchor
  std::vector<Plan> cells;  ///< the centres of its lowest cubes
  Rect bounds;  ///< where those centres must stay: on the map, or no farther off it than they start

  /// Whether each point of `part` can go straight from one position to the other. It may brush a corner.
  bool can_move_straight(std::span<const Plan> part, const Point& from, const Point& to) const;
  /// As `can_move_straight`, and the move cuts no corner.
  bool can_move_without_cutting(std::span<const Plan> part, const Point& from, const Point& to) const;
  /// Whether no wall runs through `part`.
  bool is_undivided(std::span<const Plan> part, const Point& at) const;
  /// The cells on the anchor's side of every wall: lines join them to it, directly or by way of each other.
  std::vector<Plan> cells_joined(const Point& at) const;
};

}  // namespace areacast::paths
