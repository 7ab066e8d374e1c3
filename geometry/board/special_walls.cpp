#include "geometry/board/special_walls.hpp"

#include "geometry/core/exact.hpp"

namespace areacast {
namespace {

/// How the distance from `spot` to a segment compares with `distance`.
std::strong_ordering compare_distance(const Segment& segment, const Plan& spot, Length distance) {
  const Plan a = segment.a() - spot;
  const Plan b = segment.b() - spot;
  const Plan run = b - a;
  const Coord limit = distance.steps * distance.steps;
  if (a.dot(run) >= 0) return a.squaredNorm() <=> limit;
  if (b.dot(run) <= 0) return b.squaredNorm() <=> limit;
  return Wide{cross(a, b)} * cross(a, b) <=> Wide{limit} * run.squaredNorm();
}

}  // namespace

Stop stop_of(const Board& board, const Segment& segment, const Plan& start, Sense sense) {
  if (board.always_stops(segment.owner, sense)) return Stop::at_once;
  if (!board.stops(segment.owner, sense)) return Stop::never;

  const Obstruction& wall = board[segment.owner];
  const Coord side = cross(segment.b() - segment.a(), start - segment.a());
  if (wall.one_way == OneWay::stops_from_left && side > 0) return Stop::never;
  if (wall.one_way == OneWay::stops_from_right && side < 0) return Stop::never;
  for (const Threshold& threshold : wall.thresholds) {
    if (threshold.sense != sense) continue;
    const std::strong_ordering order = compare_distance(segment, start, threshold.distance);
    if (threshold.reversed ? std::is_gt(order) : std::is_lt(order)) return Stop::never;
  }
  return wall.limited.has(sense) ? Stop::at_second : Stop::at_once;
}

}  // namespace areacast
