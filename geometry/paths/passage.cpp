#include "geometry/paths/passage.hpp"

#include <algorithm>

#include "geometry/board/segment_scan.hpp"
#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"

namespace areacast::paths {
namespace {

/// Halves the leg until the walls on its left and right are seen to be apart, or to face each other.
bool is_pinched(const Passage& passage, const Position& from, const Position& to, const Position& ahead) {
  const Position right{-ahead.y(), ahead.x(), 0};
  for (const double side : {-1.0, 1.0}) {
    const Point first = nearest_point(from + side * right - ahead / 2);  // the halves overlap
    const Point last = nearest_point(to + side * right + ahead / 2);
    if (is_clear(passage.board, first, last, passage.sense)) return false;
  }
  if ((to - from).head<2>().squaredNorm() <= ahead.squaredNorm()) return true;
  const Position middle = (from + to) / 2;
  return is_pinched(passage, from, middle, ahead) || is_pinched(passage, middle, to, ahead);
}

/// Whether a leg crosses or touches a segment from above, with some height in common.
bool may_meet(const Segment& segment, const Point& from, const Point& to) {
  const auto straddles = [](const Plan& a, const Plan& b, const Plan& p, const Plan& q) {
    const Coord side_p = cross(b - a, p - a);
    const Coord side_q = cross(b - a, q - a);
    return side_p != side_q && std::min(side_p, side_q) <= 0 && std::max(side_p, side_q) >= 0;
  };
  return std::min(from.z(), to.z()) < segment.top && std::max(from.z(), to.z()) >= segment.bottom &&
         straddles(segment.a(), segment.b(), plan(from), plan(to)) &&
         straddles(plan(from), plan(to), segment.a(), segment.b());
}

}  // namespace

bool Passage::is_free(const Point& point) const {
  return point.z() >= 0 && areacast::is_free(board, point, sense);
}

bool Passage::is_open(const Point& from, const Point& to) const {
  if (backward) return Passage{board, sense, room}.is_open(to, from);
  if (is_blocked(board, from, to, sense)) return false;
  if (room == 0 || plan(from) == plan(to)) return true;
  const Position ahead =
      raised(plan(to) - plan(from), 0).cast<double>().normalized() * static_cast<double>(room);
  return !is_pinched(*this, from.cast<double>(), to.cast<double>(), ahead);
}

std::optional<PassableWalls> Passage::travel(const Point& from, const Point& to,
                                             PassableWalls passable) const {
  if (!is_open(from, to)) return std::nullopt;
  if (backward) return passable;  // a backward search only has to rule paths out
  PassableWalls left = std::min(passable, PassableWalls::terrain);
  if (!board.contents().special.has(sense)) return left;
  auto shuts = [&](const Segment& segment, Crossing) {
    const ObstructionId id = segment.owner;
    if (board.always_stops(id, sense) || !board.stops(id, sense) || !may_meet(segment, from, to))
      return false;
    if (board[id].limited.has(sense)) {
      left = PassableWalls::none;
      return passable == PassableWalls::none;
    }
    return passable != PassableWalls::terrain_and_proximity &&
           std::ranges::contains(board[id].thresholds, sense, &Threshold::sense);
  };
  return any_segment_on(board, plan(from), plan(to), shuts) ? std::nullopt : std::optional{left};
}

std::vector<Segment> Passage::segments_in(const Rect& rect) const {
  std::vector<Segment> segments;
  board.segments_over(rect, [&](const Segment& segment) {
    if (segment.bounds().meets(rect) && board.stops(segment.owner, sense)) segments.push_back(segment);
    return false;
  });
  const auto serial = [](const Segment& segment) -> std::uint32_t { return segment.serial; };
  std::ranges::sort(segments, {}, serial);
  segments.erase(std::ranges::unique(segments, {}, serial).begin(), segments.end());
  return segments;
}

}  // namespace areacast::paths
