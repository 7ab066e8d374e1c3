#include "geometry/paths/waypoints.hpp"

#include <algorithm>
#include <optional>

#include "geometry/core/polygon.hpp"

namespace areacast::paths {
namespace {

using Direction = Waypoint::Direction;

/// How far a port stands off its edge (0.02 ft): rounding cannot bring it back to the wall.
constexpr double port_gap = 2;

/// A segment, seen from one of its ends.
struct Spoke {
  Plan hub;
  Plan direction;
  Coord bottom = 0;
  Coord top = 0;
};

Direction unit(const Plan& direction) { return direction.cast<double>().normalized(); }
Direction clockwise(const Direction& direction) { return {-direction.y(), direction.x()}; }

/// The corner that `spokes` make at height `z`, if those there leave more than a half circle open.
std::optional<Waypoint> corner_at(std::span<const Spoke> spokes, Coord z) {
  std::optional<Spoke> first;  // the walls fill the angle clockwise from `first` to `last`
  std::optional<Spoke> last;
  for (const Spoke& spoke : spokes) {
    if (z < spoke.bottom || z >= spoke.top) continue;
    if (!first) first = last = spoke;
    const Coord past_first = cross(first->direction, spoke.direction);
    const Coord before_last = cross(spoke.direction, last->direction);
    if (past_first > 0 && before_last < 0) {
      last = spoke;
    } else if (past_first < 0 && before_last > 0) {
      first = spoke;
    } else if (past_first < 0 || before_last < 0 ||
               (past_first == 0 && first->direction.dot(spoke.direction) < 0)) {
      return std::nullopt;
    }
  }
  if (!first) return std::nullopt;
  const Direction a = unit(first->direction);
  const Direction b = unit(last->direction);
  return Waypoint{.at = raised(first->hub, z).cast<double>(),
                  .offsets = {port_gap * (-clockwise(a) - a), port_gap * (clockwise(b) - b)},
                  .first_side = a - b - clockwise(a) - clockwise(b),
                  .faces = {first->direction, last->direction},
                  .along = Position::UnitZ(),
                  .back = static_cast<double>(z - std::max(first->bottom, last->bottom)),
                  .ahead = static_cast<double>(std::min(first->top, last->top) - 1 - z)};
}

class WaypointFinder {
 public:
  WaypointFinder(const Passage& passage, const SearchScope& scope)
      : passage_(passage), scope_(scope), lowest_(scope.lowest()), highest_(scope.highest()) {}

  std::vector<Waypoint> find() && {
    std::vector<Spoke> spokes;
    for (const Segment& segment : passage_.segments_in(scope_.bounds)) {
      for (const auto& [hub, tip] : {std::pair{segment.a(), segment.b()}, {segment.b(), segment.a()}}) {
        if (scope_.bounds.contains(hub)) spokes.push_back({hub, tip - hub, segment.bottom, segment.top});
      }
      add_level_edge(segment, segment.top);
      add_level_edge(segment, segment.bottom - 1);
    }
    std::ranges::stable_sort(spokes, {},
                             [](const Spoke& spoke) { return std::pair{spoke.hub.x(), spoke.hub.y()}; });
    for (auto first = spokes.begin(); first != spokes.end();) {
      const auto end =
          std::find_if(first, spokes.end(), [&](const Spoke& spoke) { return spoke.hub != first->hub; });
      add_corners({first, end});
      first = end;
    }
    return std::move(waypoints_);
  }

 private:
  bool climbs_to(Coord z) const { return scope_.climb > 0 && lowest_ <= z && z <= highest_; }

  void add(const Waypoint& waypoint) {
    const bool inside =
        scope_.bounds.contains(plan(waypoint.port(0))) && scope_.bounds.contains(plan(waypoint.port(1)));
    if (inside && waypoint.is_usable(passage_)) waypoints_.push_back(waypoint);
  }

  void add_level_edge(const Segment& segment, Coord z) {
    if (!climbs_to(z)) return;
    const Position start = raised(segment.a(), z).cast<double>();
    const Position whole = raised(segment.b() - segment.a(), 0).cast<double>();
    const double length = whole.norm();
    const Position along = whole / length;
    const Direction across = port_gap * clockwise(along.head<2>());
    std::array<Direction, 2> offsets{across, -across};
    if (segment.of_solid) {  // its outer port serves both sides, so that a path can run up its face
      const Point probe = nearest_point(start + whole / 2 + Position{across.x(), across.y(), 0});
      const bool inward = locate(passage_.board[segment.owner].points, plan(probe)) == Location::inside;
      offsets.fill(across * (inward ? -1 : 1));
    }
    const int pieces = static_cast<int>(std::ceil(length / half_cell));
    for (int piece = 0; piece < pieces; ++piece) {
      const double gone = (piece + 0.5) * length / pieces;
      add({.at = start + gone * along,
           .offsets = offsets,
           .first_side = across,
           .along = along,
           .back = gone,
           .ahead = length - gone});
    }
  }

  /// A corner is tried level with the path's ends, and on and under the walls and floors that it meets.
  void add_corners(std::span<const Spoke> spokes) {
    heights_ = scope_.heights;
    const auto add_levels = [&](Coord bottom, Coord top) {
      for (const Coord z : {bottom - 1, bottom, top - 1, top}) {
        if (climbs_to(z) && z > 0) heights_.push_back(z);
      }
    };
    for (const Spoke& spoke : spokes) add_levels(spoke.bottom, spoke.top);
    const Rect hub = Rect::around(spokes.front().hub, 0);
    passage_.board.solids_over(hub, [&](const SolidBounds& footprint) {
      const Obstruction& solid = passage_.board[footprint.owner];
      if (footprint.rect.meets(hub)) add_levels(solid.bottom, solid.top);
      return false;
    });
    std::ranges::sort(heights_);
    heights_.erase(std::unique(heights_.begin(), heights_.end()), heights_.end());
    for (const Coord z : heights_) {
      if (const std::optional<Waypoint> corner = corner_at(spokes, z)) add(*corner);
    }
  }

  const Passage& passage_;
  const SearchScope& scope_;
  Coord lowest_;
  Coord highest_;
  std::vector<Coord> heights_;
  std::vector<Waypoint> waypoints_;
};

}  // namespace

bool Waypoint::is_usable(const Passage& passage) const {
  const Point a = port(0);
  const Point b = port(1);
  return passage.is_free(a) && passage.is_free(b) && passage.travel(a, b, PassableWalls::none) &&
         passage.is_open(b, a);
}

std::vector<Waypoint> find_waypoints(const Passage& passage, const SearchScope& scope) {
  return WaypointFinder{passage, scope}.find();
}

}  // namespace areacast::paths
