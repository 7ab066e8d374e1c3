#include "geometry/lines.hpp"

#include <utility>

#include "geometry/board/segment_scan.hpp"
#include "geometry/board/special_walls.hpp"
#include "geometry/core/polygon.hpp"

namespace areacast {
namespace {

/// A place where an obstruction closes one or both sides of a line.
struct Meeting {
  Fraction share;
  bool left = false;
  bool right = false;
  ObstructionId by{};
  const Segment* segment = nullptr;  ///< none for a solid's top or bottom
};

std::optional<Meeting> meet(const Segment& segment, const Point& from, const Point& offset) {
  const Plan a = segment.a() - plan(from);
  const Plan b = segment.b() - plan(from);
  const Coord side_a = cross(plan(offset), a);
  const Coord side_b = cross(plan(offset), b);
  const Coord leftmost = std::min(side_a, side_b);
  const Coord rightmost = std::max(side_a, side_b);
  if (leftmost > 0 || rightmost < 0) return std::nullopt;

  const Fraction share{side_a < side_b ? cross(a, b) : cross(b, a), rightmost - leftmost};
  if (share.numerator <= 0 || share.numerator >= share.denominator) return std::nullopt;

  const Wide rise = Wide{offset.z()} * share.numerator;
  if (rise < Wide{segment.bottom - from.z()} * share.denominator) return std::nullopt;
  if (rise >= Wide{segment.top - from.z()} * share.denominator) return std::nullopt;
  return Meeting{share, (leftmost < 0), (rightmost > 0), segment.owner, &segment};
}

std::optional<Meeting> pierce(const Obstruction& solid, ObstructionId id, Coord level, const Point& from,
                              const Point& offset) {
  const Fraction share{offset.z() > 0 ? level - from.z() : from.z() - level, std::abs(offset.z())};
  if (share.numerator <= 0 || share.numerator >= share.denominator) return std::nullopt;
  if (locate(solid.points, plan(from), plan(offset), share) == Location::outside) return std::nullopt;
  return Meeting{share, true, true, id};
}

/// Calls `visit` for every meeting, in no order and perhaps twice, until it returns true. With
/// `any_block_will_do`, a wall that plainly blocks the line also ends the search with true.
template <bool any_block_will_do, class Visit>
bool any_meeting(const Board& board, const Point& from, const Point& to, Sense sense, Visit&& visit) {
  const Coord low = std::min(from.z(), to.z());
  const Coord high = std::max(from.z(), to.z());
  auto with_side = [&](const Segment& segment, Crossing crossing) {
    if (any_block_will_do && crossing == Crossing::sure && segment.holds(low, high) &&
        board.always_stops(segment.owner, sense))
      return true;
    if (!board.stops(segment.owner, sense)) return false;
    const std::optional<Meeting> meeting = meet(segment, from, to - from);
    return meeting && visit(*meeting);
  };
  if (any_segment_on(board, plan(from), plan(to), with_side)) return true;
  if (low == high || !board.contents().has_solids) return false;

  const Rect swept = Rect::between(plan(from), plan(to));
  const auto passes = [&](Coord level) { return low < level && level < high; };
  const auto with_solid = [&](const SolidBounds& footprint) {
    if (!passes(footprint.bottom) && !passes(footprint.top)) return false;
    if (!footprint.rect.meets(swept) || !board.always_stops(footprint.owner, sense)) return false;
    const Obstruction& solid = board[footprint.owner];
    for (const Coord level : {solid.bottom, solid.top}) {
      const std::optional<Meeting> meeting = pierce(solid, footprint.owner, level, from, to - from);
      if (meeting && visit(*meeting)) return true;
    }
    return false;
  };
  return board.any_index(
      [&](const WallIndex& index) { return index.solids().along(plan(from), plan(to), with_solid); });
}

/// Finds the first meeting that closes one side of a line.
class Side {
 public:
  void note(const Meeting& meeting, Stop stop) {
    if (stop == Stop::at_once || (terrain_ && terrain_->share < meeting.share)) {
      close(meeting);
    } else if (!terrain_) {
      terrain_ = meeting;
    } else if (meeting.share < terrain_->share) {
      close(*std::exchange(terrain_, meeting));
    }
  }
  const std::optional<Meeting>& closing() const { return closing_; }

 private:
  void close(const Meeting& meeting) {
    if (!closing_ || meeting.share < closing_->share) closing_ = meeting;
  }

  std::optional<Meeting> closing_;
  std::optional<Meeting> terrain_;  ///< the nearest terrain wall so far
};

[[gnu::noinline]] bool is_closed(const Board& board, const Point& from, const Point& to, Sense sense) {
  bool left = false;
  bool right = false;
  bool met_special = false;
  const bool closed = any_meeting<true>(board, from, to, sense, [&](const Meeting& meeting) {
    const bool ordinary = board.always_stops(meeting.by, sense);
    met_special |= !ordinary;
    left |= ordinary && meeting.left;
    right |= ordinary && meeting.right;
    return left && right;
  });
  return closed || (met_special && first_blockage(board, from, to, sense));
}

}  // namespace

bool is_blocked(const Board& board, const Point& from, const Point& to, Sense sense) {
  const QuickAnswer answer = board.quick_answer(from, to, sense);
  return answer == QuickAnswer::unsure ? is_closed(board, from, to, sense) : answer == QuickAnswer::blocked;
}

std::optional<Blockage> first_blockage(const Board& board, const Point& from, const Point& to, Sense sense) {
  Side left;
  Side right;
  any_meeting<false>(board, from, to, sense, [&](const Meeting& meeting) {
    const Stop stop =
        meeting.segment != nullptr ? stop_of(board, *meeting.segment, plan(from), sense) : Stop::at_once;
    if (stop != Stop::never && meeting.left) left.note(meeting, stop);
    if (stop != Stop::never && meeting.right) right.note(meeting, stop);
    return false;
  });
  if (!left.closing() || !right.closing()) return std::nullopt;
  const Meeting& last = left.closing()->share < right.closing()->share ? *right.closing() : *left.closing();
  return Blockage{last.by, part_way(from, to - from, last.share)};
}

}  // namespace areacast
