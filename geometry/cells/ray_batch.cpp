#include "geometry/cells/ray_batch.hpp"

#include <limits>

#include "geometry/board/special_walls.hpp"
#include "geometry/core/polygon.hpp"

namespace areacast::cells {
namespace {

bool holds_all(Coord bottom, Coord top, const Box& region) {
  return bottom <= region.low.z() && top > region.high.z();
}

bool holds_none(Coord bottom, Coord top, const Box& region) {
  return top <= region.low.z() || bottom > region.high.z();
}

EdgeGroup::Kind kind_of_solid(Location start) {
  if (start == Location::on_edge) return EdgeGroup::Kind::solid_on_start;
  return start == Location::inside ? EdgeGroup::Kind::solid_round_start : EdgeGroup::Kind::solid_beside_start;
}

}  // namespace

void NearWalls::fit_width(const Rect& rect) {
  std::int32_t farthest_end = 0;
  for (const std::vector<NearEdge>* kind : {&tall, &terrain, &partial}) {
    for (const NearEdge& edge : *kind) farthest_end = std::max(farthest_end, edge.farthest());
  }
  const Coord longest_line =
      (rect.high - plan(route.start)).cwiseMax(plan(route.start) - rect.low).maxCoeff();
  wide =
      longest_line > std::numeric_limits<std::int16_t>::max() ||
      farthest_end * (4 * longest_line + 2 * Coord{farthest_end}) >= std::numeric_limits<std::int32_t>::max();
}

const NearWalls& WallGatherer::gather(const Board& board, const Route& route, const Box& region,
                                      const SearchRegion& search_region) {
  walls_.route = route;
  walls_.region = region;
  walls_.tall.clear();
  walls_.terrain.clear();
  walls_.partial.clear();
  walls_.groups.clear();
  gather_walls(board, search_region);
  if (board.contents().has_solids) gather_solids(board);
  walls_.fit_width(plan(region));
  return walls_;
}

inline void WallGatherer::add_edge(std::vector<NearEdge>& edges, const Plan& a, const Plan& b) {
  const Plan one = a - plan(walls_.route.start);
  const Plan other = b - plan(walls_.route.start);
  const Coord span = cross(one, other);
  if (span == 0) return;  // edge-on to the start, so lines can only run along it
  // A mask swaps the ends, since a branch here would be unpredictable.
  const Coord swap = span >> 63;
  const Coord swap_x = (one.x() ^ other.x()) & swap;
  const Coord swap_y = (one.y() ^ other.y()) & swap;
  const auto narrow = [](Coord value) { return static_cast<std::int32_t>(value); };
  const auto pair = [](Coord x, Coord y) { return static_cast<std::uint32_t>((x & 0xFFFF) | y << 16); };
  NearEdge& edge = edges.emplace_back();
  edge.ax = narrow(one.x() ^ swap_x);
  edge.ay = narrow(one.y() ^ swap_y);
  edge.bx = narrow(other.x() ^ swap_x);
  edge.by = narrow(other.y() ^ swap_y);
  edge.span = std::abs(span);
  edge.u_factors = pair(-edge.ay, edge.ax);
  edge.v_factors = pair(edge.by, -edge.bx);
}

void WallGatherer::gather_walls(const Board& board, const SearchRegion& search_region) {
  const Box& region = walls_.region;
  for (const Segment* segment : search_.in(board, search_region)) {
    const bool ordinary = board.always_stops(segment->owner, Sense::effect);
    const Stop stop =
        ordinary ? Stop::at_once : stop_of(board, *segment, plan(walls_.route.start), Sense::effect);
    if (stop == Stop::at_once && holds_all(segment->bottom, segment->top, region)) {
      add_edge(walls_.tall, segment->a(), segment->b());
      continue;
    }
    if (stop == Stop::never || holds_none(segment->bottom, segment->top, region)) continue;
    if (stop == Stop::at_second) {
      add_edge(walls_.terrain, segment->a(), segment->b());
    } else if (!segment->of_solid || !ordinary) {
      const std::size_t first = walls_.partial.size();
      add_edge(walls_.partial, segment->a(), segment->b());
      walls_.groups.push_back({first, walls_.partial.size(), segment->bottom, segment->top});
    }
  }
}

void WallGatherer::gather_solids(const Board& board) {
  const Box& region = walls_.region;
  const Rect rect = plan(region);
  solids_.clear();
  board.solids_over(rect, [&](const SolidBounds& footprint) {
    if (holds_all(footprint.bottom, footprint.top, region) ||
        holds_none(footprint.bottom, footprint.top, region))
      return false;
    if (footprint.rect.meets(rect) && board.always_stops(footprint.owner, Sense::effect))
      solids_.push_back(footprint.owner);
    return false;
  });
  std::sort(solids_.begin(), solids_.end());
  solids_.erase(std::unique(solids_.begin(), solids_.end()), solids_.end());

  for (const ObstructionId id : solids_) {
    const Obstruction& solid = board[id];
    const std::size_t first = walls_.partial.size();
    solid.each_segment([&](const Plan& a, const Plan& b) {
      if (Rect::between(a, b).meets(rect)) add_edge(walls_.partial, a, b);
    });
    walls_.groups.push_back({first, walls_.partial.size(), solid.bottom, solid.top,
                             kind_of_solid(locate(solid.points, plan(walls_.route.start)))});
  }
}

}  // namespace areacast::cells
