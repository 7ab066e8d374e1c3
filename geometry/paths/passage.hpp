// What the legs of a path have to get past.
#pragma once

#include <optional>

#include "geometry/board/board.hpp"

namespace areacast::paths {

using Position = Eigen::Vector3d;

inline Point nearest_point(const Position& position) { return position.unaryExpr(&nearest_step); }

/// Which special walls a path may still pass. A line is judged afresh from its start, so without this a bend
/// between two terrain walls would get past both, and a bend beside a proximity wall would open it.
enum class PassableWalls { none, terrain, terrain_and_proximity };

/// A chain of free points joined by open legs never passes through a wall or a joint.
struct Passage {
  const Board& board;
  Sense sense = Sense::effect;
  /// A leg is shut where it has a wall nearer than this on both sides at once. Sound needs no room.
  Coord room = 0;
  /// Whether each leg is travelled from `to` to `from`, for a search that starts at a path's end.
  bool backward = false;

  bool is_free(const Point& point) const;
  bool is_open(const Point& from, const Point& to) const;
  /// Which walls the path may still pass after this leg. Nothing if the leg is blocked, or crosses a special
  /// wall that `passable` does not allow.
  std::optional<PassableWalls> travel(const Point& from, const Point& to, PassableWalls passable) const;
  /// The segments near `rect` that stop any leg, each once.
  std::vector<Segment> segments_in(const Rect& rect) const;
};

}  // namespace areacast::paths
