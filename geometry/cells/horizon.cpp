#include "geometry/cells/horizon.hpp"

#include <limits>

namespace areacast::cells {
namespace {

Plan first_end(const NearEdge& edge) { return {edge.ax, edge.ay}; }
Plan last_end(const NearEdge& edge) { return {edge.bx, edge.by}; }

/// The least distance from the start to the rectangle, along the longer axis.
Coord nearest(const Rect& rect) { return rect.nearest(Plan::Zero()).cwiseAbs().maxCoeff(); }
Coord nearest(const NearEdge& edge) {
  return std::max({std::min(edge.ax, edge.bx), -std::max(edge.ax, edge.bx), std::min(edge.ay, edge.by),
                   -std::max(edge.ay, edge.by), 0});
}

/// A rectangle as the start sees it: it lies from `first` clockwise to `last`. Both are zero if it holds the
/// start.
struct Wedge {
  Rect rect;
  Plan first = Plan::Zero();
  Plan last = Plan::Zero();

  Wedge(const Rect& placed, const Point& start) : rect{placed.low - plan(start), placed.high - plan(start)} {
    if (rect.contains(Plan::Zero())) return;
    first = last = rect.low;
    for (const Plan& corner :
         {rect.high, Plan{rect.low.x(), rect.high.y()}, Plan{rect.high.x(), rect.low.y()}}) {
      if (cross(corner, first) > 0) first = corner;
      if (cross(last, corner) > 0) last = corner;
    }
  }
};

/// Fills `to` with the edges of `from` that `keep` allows.
template <class Keep>
void copy_edges(const NearWalls& from, NearWalls& to, Keep&& keep) {
  const auto copy = [&](std::span<const NearEdge> edges, std::vector<NearEdge>& kept) {
    std::ranges::copy_if(edges, std::back_inserter(kept), keep);
  };
  to.route = from.route;
  to.region = from.region;
  for (std::vector<NearEdge>* kind : {&to.tall, &to.terrain, &to.partial}) kind->clear();
  to.groups.clear();
  copy(from.tall, to.tall);
  copy(from.terrain, to.terrain);
  for (const EdgeGroup& group : from.groups) {
    const std::size_t first = to.partial.size();
    copy(std::span{from.partial}.subspan(group.first, group.end - group.first), to.partial);
    // A solid that is over or under the start can be pierced with no side crossed.
    if (to.partial.size() > first || group.kind == EdgeGroup::Kind::solid_round_start ||
        group.kind == EdgeGroup::Kind::solid_on_start)
      to.groups.push_back({first, to.partial.size(), group.bottom, group.top, group.kind});
  }
}

}  // namespace

/// The sector that holds a direction. Rounding keeps the order of directions, so a direction whose sector
/// lies between those of two others is strictly between them.
unsigned Horizon::sector_of(const Plan& direction) {
  const double lean = static_cast<double>(direction.x()) / static_cast<double>(direction.lpNorm<1>());
  const double quarters = direction.y() >= 0 ? 1 - lean : 3 + lean;
  return std::min(static_cast<unsigned>(quarters * sectors / 4), sectors - 1);
}

void Horizon::find_depths(std::span<const NearEdge> tall) {
  depths_.fill(deepest_ = std::numeric_limits<std::int32_t>::max());
  // Ring by ring, so that walls beyond a closed horizon are never looked at.
  std::size_t left = tall.size();
  for (Coord inner = 0, outer = 8 * cell_steps; left > 0 && inner < deepest_; inner = outer, outer *= 2) {
    for (const NearEdge& edge : tall) {
      if (nearest(edge) < inner || nearest(edge) >= outer) continue;
      --left;
      const unsigned first = sector_of(first_end(edge));
      const unsigned count = (sector_of(last_end(edge)) - first) % sectors;
      const std::int32_t depth = edge.farthest();
      const auto lower = [&](unsigned from, unsigned end) {
        for (std::size_t i = from; i < end; ++i) depths_[i] = std::min(depths_[i], depth);
      };
      lower(first + 1, std::min(first + count, sectors));
      if (first + count > sectors) lower(0, first + count - sectors);
    }
    deepest_ = 0;
    for (const std::int32_t depth : depths_) deepest_ = std::max(deepest_, depth);
  }
}

bool Horizon::hides(const Plan& first, const Plan& last, Coord distance) const {
  if (distance > deepest_) return true;
  if (distance == 0) return false;
  for (unsigned sector = sector_of(first), end = sector_of(last); depths_[sector] < distance;
       sector = (sector + 1) % sectors) {
    if (sector == end) return true;
  }
  return false;
}

void Horizon::build(const NearWalls& walls) {
  find_depths(walls.tall);
  copy_edges(walls, seen_,
             [&](const NearEdge& edge) { return !hides(first_end(edge), last_end(edge), nearest(edge)); });
}

bool Horizon::hides(const Rect& rect) const {
  const Wedge wedge{rect, seen_.route.start};
  return hides(wedge.first, wedge.last, nearest(wedge.rect));
}

const NearWalls& Horizon::toward(const Rect& rect) {
  const Wedge wedge{rect, seen_.route.start};
  const Rect swept = wedge.rect.joined({});
  copy_edges(seen_, toward_, [&](const NearEdge& edge) {
    const Plan a = first_end(edge);
    const Plan b = last_end(edge);
    return std::min(std::max(cross(wedge.first, a), cross(wedge.first, b)),
                    std::max(cross(a, wedge.last), cross(b, wedge.last))) >= 0 &&
           Rect::between(a, b).meets(swept);
  });
  toward_.fit_width(rect);
  return toward_;
}

}  // namespace areacast::cells
