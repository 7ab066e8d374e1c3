#include "geometry/fan.hpp"

#include <limits>
#include <utility>

#include "geometry/polygon.hpp"
#include "geometry/special_walls.hpp"

namespace areacast {
namespace {

bool holds_all(Coord bottom, Coord top, const Box& region) {
  return bottom <= region.low.z() && top > region.high.z();
}

bool holds_none(Coord bottom, Coord top, const Box& region) {
  return top <= region.low.z() || bottom > region.high.z();
}

FanGroup::Kind kind_of_solid(Location start) {
  if (start == Location::on_edge) return FanGroup::Kind::solid_on_start;
  return start == Location::inside ? FanGroup::Kind::solid_round_start : FanGroup::Kind::solid_beside_start;
}

}  // namespace

void Fan::gather(const Board& board, const Route& route, const Box& samples) {
  walls_.route = route;
  walls_.region = samples.joined({route.start, route.start});
  walls_.tall.clear();
  walls_.terrain.clear();
  walls_.partial.clear();
  walls_.groups.clear();
  farthest_end_ = 0;
  gather_walls(board);
  if (!board.index().solids().empty()) gather_solids(board);

  const Rect rect = plan(walls_.region);
  const Coord longest_line =
      (rect.high - plan(route.start)).cwiseMax(plan(route.start) - rect.low).maxCoeff();
  walls_.wide =
      farthest_end_ * (4 * longest_line + 2 * farthest_end_) >= std::numeric_limits<std::int32_t>::max();
}

void Fan::add_edge(std::vector<FanEdge>& edges, const Plan& a, const Plan& b) {
  Plan first = a - plan(walls_.route.start);
  Plan second = b - plan(walls_.route.start);
  const Coord span = cross(first, second);
  if (span == 0) return;  // edge-on to the start, so lines can only run along it
  if (span < 0) first.swap(second);
  farthest_end_ = std::max(farthest_end_, first.cwiseAbs().cwiseMax(second.cwiseAbs()).maxCoeff());
  const auto narrow = [](Coord value) { return static_cast<std::int32_t>(value); };
  edges.push_back(
      {narrow(first.x()), narrow(first.y()), narrow(second.x()), narrow(second.y()), std::abs(span)});
}

void Fan::gather_walls(const Board& board) {
  const Box& region = walls_.region;
  const Rect rect = plan(region);
  if (gathered_in_.size() < board.index().segment_count()) gathered_in_.resize(board.index().segment_count());
  ++round_;
  board.index().segments().over(rect, [&](const Segment& segment) {
    if (!segment.bounds().meets(rect) || std::exchange(gathered_in_[segment.serial], round_) == round_)
      return false;
    const bool ordinary = board.always_stops(segment.owner, Sense::effect);
    const Stop stop =
        ordinary ? Stop::at_once : stop_of(board, segment, plan(walls_.route.start), Sense::effect);
    if (stop == Stop::never || holds_none(segment.bottom, segment.top, region)) return false;
    if (stop == Stop::at_second) {
      add_edge(walls_.terrain, segment.a(), segment.b());
    } else if (holds_all(segment.bottom, segment.top, region)) {
      add_edge(walls_.tall, segment.a(), segment.b());
    } else if (!segment.of_solid || !ordinary) {
      const std::size_t first = walls_.partial.size();
      add_edge(walls_.partial, segment.a(), segment.b());
      walls_.groups.push_back({first, walls_.partial.size(), segment.bottom, segment.top});
    }
    return false;
  });
}

void Fan::gather_solids(const Board& board) {
  const Box& region = walls_.region;
  const Rect rect = plan(region);
  solids_.clear();
  board.index().solids().over(rect, [&](const Footprint& footprint) {
    if (footprint.rect.meets(rect) && board.always_stops(footprint.owner, Sense::effect))
      solids_.push_back(footprint.owner);
    return false;
  });
  std::sort(solids_.begin(), solids_.end());
  solids_.erase(std::unique(solids_.begin(), solids_.end()), solids_.end());

  for (const ObstructionId id : solids_) {
    const Obstruction& solid = board[id];
    if (holds_all(solid.bottom, solid.top, region) || holds_none(solid.bottom, solid.top, region)) continue;
    const std::size_t first = walls_.partial.size();
    solid.each_segment([&](const Plan& a, const Plan& b) {
      if (Rect::between(a, b).meets(rect)) add_edge(walls_.partial, a, b);
    });
    walls_.groups.push_back({first, walls_.partial.size(), solid.bottom, solid.top,
                             kind_of_solid(locate(solid.points, plan(walls_.route.start)))});
  }
}

}  // namespace areacast
