// What the legs of a way have to get past.
#pragma once

#include "geometry/board.hpp"

namespace areacast {

using Position = Eigen::Vector3d;

inline Point nearest_point(const Position& position) { return position.unaryExpr(&nearest_step); }

/// A chain of free points joined by open legs never passes through a wall or a joint.
struct Passage {
  const Board& board;
  Sense sense = Sense::effect;
  /// A leg is shut where it has a wall nearer than this on both sides at once. Sound needs no room.
  Coord room = 0;
  /// Whether each leg is travelled from `to` to `from`, for a search that starts at a way's end.
  bool backward = false;

  bool is_free(const Point& point) const;
  bool is_open(const Point& from, const Point& to) const;
};

}  // namespace areacast
