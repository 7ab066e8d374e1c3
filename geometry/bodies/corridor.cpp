#include "geometry/bodies/corridor.hpp"

#include "geometry/lines.hpp"

namespace areacast {
namespace {

/// How far a token's samples reach from the middle of its footprint. Its hexes stick out of its box.
Coord sample_reach(const Body& body) {
  return (body.box.high.x() - body.box.low.x()) / 2 +
         (body.cubes.front().is_hex() ? half_cell : -corner_inset);
}

/// Whether a segment crosses every line between the squares that reach `half` from two spots.
bool walls_off(const Segment& segment, const Plan& start, const Plan& end, Coord half) {
  // Positive when two spots are on opposite sides of a line, each by more than a square reaches.
  const auto apart = [half](const Plan& base, const Plan& run, const Plan& one, const Plan& other) {
    const Coord first = cross(run, one - base);
    const Coord second = cross(run, other - base);
    return std::min(std::max(first, second), -std::min(first, second)) -
           half * (std::abs(run.x()) + std::abs(run.y()));
  };
  return std::min(apart(start, end - start, segment.a(), segment.b()),
                  apart(segment.a(), segment.b() - segment.a(), start, end)) > 0;
}

/// The heights of the lowest and the highest sample.
std::pair<Coord, Coord> heights_of(const Body& from, const Body& to) {
  return {std::min(from.box.low.z(), to.box.low.z()) + corner_inset,
          std::max(from.box.high.z(), to.box.high.z()) - corner_inset};
}

}  // namespace

bool is_walled_off(const Board& board, const Body& from, const Body& to, Sense sense) {
  const auto [low, high] = heights_of(from, to);
  const Coord reach = std::max(sample_reach(from), sample_reach(to));
  auto blocks_all = [&](const Segment& segment, Crossing) {
    return board.always_stops(segment.owner, sense) && segment.holds(low, high) &&
           walls_off(segment, plan(from.anchor), plan(to.anchor), reach);
  };
  return any_segment_on(board, plan(from.anchor), plan(to.anchor), blocks_all);
}

void Corridor::gather(const Board& board, const Body& from, const Body& to, Sense sense) {
  board_ = &board;
  sense_ = sense;
  const Plan start = plan(from.anchor);
  const Plan end = plan(to.anchor);
  const Eigen::Vector2f run = (end - start).cast<float>();
  SearchRegion region{Rect::around(start, sample_reach(from)).joined(Rect::around(end, sample_reach(to))),
                      start, Eigen::Matrix2f{{-run.y(), run.x()}, {run.y(), -run.x()}}};
  region.hold(start, sample_reach(from));
  region.hold(end, sample_reach(to));
  const auto [low, high] = heights_of(from, to);

  const std::span<const Segment* const> near = search_.in(board, region);
  kept_.clear();
  others_.clear();
  for (const Segment* segment : near) {
    if (board.always_stops(segment->owner, sense) && segment->holds(low, high)) {
      kept_.push_back(segment);
    } else if (board.stops(segment->owner, sense) && segment->bottom <= high && segment->top > low) {
      others_.push_back(segment);
    }
  }
  blocking_ = kept_.size();
  kept_.insert(kept_.end(), others_.begin(), others_.end());
  lanes_.assign(kept_.size(), [kept = kept_.data()](std::size_t i) -> const Segment& { return *kept[i]; });

  has_level_faces_ = board.solids_over(region.rect(), [&](const SolidBounds& solid) {
    const auto between = [&](Coord level) { return low < level && level < high; };
    return (between(solid.bottom) || between(solid.top)) && solid.rect.meets(region.rect());
  });
}

bool Corridor::is_clear(const Point& from, const Point& to) const {
  const Crossing crossing = is_empty() ? Crossing::none : crossing_of(batch(), plan(from), plan(to));
  if (crossing == Crossing::sure) return false;
  if (crossing == Crossing::none && (!has_level_faces_ || from.z() == to.z())) return true;
  return areacast::is_clear(*board_, from, to, sense_);
}

}  // namespace areacast
