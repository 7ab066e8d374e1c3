#include "geometry/board/space.hpp"

#include "geometry/board/segment_scan.hpp"
#include "geometry/core/polygon.hpp"
#include "geometry/lines.hpp"

namespace areacast {
namespace {

/// Calls `visit(id, solid, location)` for each solid whose polygon has `spot` in or on it.
template <class Visit>
void each_solid_at(const Board& board, const Plan& spot, Sense sense, Visit&& visit) {
  board.solids_over({spot, spot}, [&](const SolidBounds& footprint) {
    if (!footprint.rect.contains(spot) || !board.always_stops(footprint.owner, sense)) return false;
    const Obstruction& solid = board[footprint.owner];
    const Location location = locate(solid.points, spot);
    if (location != Location::outside) visit(footprint.owner, solid, location);
    return false;
  });
}

}  // namespace

std::optional<ObstructionId> occupant(const Board& board, const Point& point, Sense sense) {
  const Plan spot = plan(point);
  std::optional<ObstructionId> found;
  auto holds = [&](const Segment& segment, Crossing) {
    if (on_segment(segment.a(), segment.b(), spot) && board[segment.owner].holds_height(point.z()) &&
        board.stops(segment.owner, sense)) {
      found = segment.owner;
    }
    return found.has_value();
  };
  any_segment_on(board, spot, spot, holds);
  each_solid_at(board, spot, sense, [&](ObstructionId id, const Obstruction& solid, Location) {
    if (solid.holds_height(point.z())) found = id;
  });
  return found;
}

std::optional<ObstructionId> solid_around(const Board& board, const Point& point) {
  std::optional<ObstructionId> found;
  each_solid_at(board, plan(point), Sense::effect,
                [&](ObstructionId id, const Obstruction& solid, Location at) {
                  if (at != Location::inside || !solid.holds_height(point.z())) return;
                  if (!found || solid.top > board[*found].top) found = id;
                });
  return found;
}

Coord surface_below(const Board& board, const Point& point) {
  Coord surface = 0;
  each_solid_at(board, plan(point), Sense::effect, [&](ObstructionId, const Obstruction& solid, Location) {
    if (solid.top <= point.z()) surface = std::max(surface, solid.top);
  });
  return surface;
}

Coord ceiling_above(const Board& board, const Point& point) {
  Coord ceiling = unlimited_height;
  each_solid_at(board, plan(point), Sense::effect, [&](ObstructionId, const Obstruction& solid, Location) {
    if (solid.bottom > point.z()) ceiling = std::min(ceiling, solid.bottom);
  });
  return ceiling;
}

std::optional<Point> start_beside(const Board& board, const Point& origin, const Point& eye) {
  static const std::vector<Point> nearest_first = [] {
    std::vector<Point> offsets;
    for (Coord z = -origin_search; z <= origin_search; ++z) {
      for (Coord y = -origin_search; y <= origin_search; ++y) {
        for (Coord x = -origin_search; x <= origin_search; ++x) offsets.emplace_back(x, y, z);
      }
    }
    std::stable_sort(offsets.begin(), offsets.end(),
                     [](const Point& a, const Point& b) { return a.squaredNorm() < b.squaredNorm(); });
    return offsets;
  }();
  const Point nudged = stepped(origin, eye - origin, {origin_nudge});
  for (const Point& offset : nearest_first) {
    Point start = nudged + offset;
    if (start.z() >= 0 && is_free(board, start) && is_clear(board, eye, start)) return start;
  }
  return std::nullopt;
}

Point with_height(const Board& board, const Plan& spot, Coord eye_height) {
  return raised(spot, surface_below(board, raised(spot, eye_height + cell_steps - 1)) + half_cell);
}

}  // namespace areacast
