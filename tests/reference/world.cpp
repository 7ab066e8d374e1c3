#include "tests/reference/world.hpp"

#include <algorithm>

namespace areacast::reference {
namespace {

/// 64 bits are enough for offsets between lattice points.
template <class Whole>
Whole det(Whole ax, Whole ay, Whole bx, Whole by) {
  return ax * by - ay * bx;
}

bool has_threshold(const Obstruction& wall, Sense sense) {
  return std::any_of(wall.thresholds.begin(), wall.thresholds.end(),
                     [&](const Threshold& each) { return each.sense == sense; });
}

bool may_stop(const Obstruction& wall, Sense sense) {
  return !wall.starts_open &&
         (wall.stops.has(sense) || wall.limited.has(sense) || has_threshold(wall, sense));
}

bool is_solid(const Obstruction& wall, Sense sense) {
  return wall.solid && may_stop(wall, sense) && !wall.limited.has(sense) && !has_threshold(wall, sense) &&
         wall.one_way == OneWay::no;
}

/// How many segments a wall has. Segment `i` runs from point `i` to `after(wall, i)`.
std::size_t segments(const Obstruction& wall) {
  return wall.points.size() - (wall.solid || wall.points.empty() ? 0 : 1);
}
const Plan& after(const Obstruction& wall, std::size_t i) {
  return wall.points[i + 1 < wall.points.size() ? i + 1 : 0];
}

/// Whether (x / scale, y / scale) is on a segment.
bool on_segment(const Plan& a, const Plan& b, Big x, Big y, Big scale) {
  return x >= std::min(a.x(), b.x()) * scale && x <= std::max(a.x(), b.x()) * scale &&
         y >= std::min(a.y(), b.y()) * scale && y <= std::max(a.y(), b.y()) * scale &&
         det<Big>(b.x() - a.x(), b.y() - a.y(), x - a.x() * scale, y - a.y() * scale) == 0;
}

bool on_wall(const Obstruction& wall, Big x, Big y, Big scale = 1) {
  for (std::size_t i = 0; i < segments(wall); ++i) {
    const bool has_length = wall.points[i] != after(wall, i);
    if ((has_length || wall.solid) && on_segment(wall.points[i], after(wall, i), x, y, scale)) return true;
  }
  return false;
}

/// Whether a point is in or on a solid's polygon, by counting the sides that are due north of it.
bool in_or_on(const Obstruction& solid, Big x, Big y, Big scale = 1) {
  int north = 0;
  for (std::size_t i = 0; i < segments(solid); ++i) {
    Plan west = solid.points[i];
    Plan east = after(solid, i);
    if (west.x() > east.x()) std::swap(west, east);
    if (x < west.x() * scale || x >= east.x() * scale) continue;
    if ((y - west.y() * scale) * (east.x() - west.x()) > (x - west.x() * scale) * (east.y() - west.y()))
      ++north;
  }
  return north % 2 == 1 || on_wall(solid, x, y, scale);
}

/// Whether a one-way or proximity wall ignores the lines from `p`.
bool lets_through(const Obstruction& wall, const Plan& a, const Plan& b, const Point& p, Sense sense) {
  const Big ex = b.x() - a.x();
  const Big ey = b.y() - a.y();
  const Big px = p.x() - a.x();
  const Big py = p.y() - a.y();
  if (wall.one_way != OneWay::no && (wall.one_way == OneWay::stops_from_left) != (det(ex, ey, px, py) < 0))
    return true;
  for (const Threshold& threshold : wall.thresholds) {
    if (threshold.sense != sense) continue;
    // The squared distance to the segment's nearest point, times the segment's squared length.
    const Big length = ex * ex + ey * ey;
    const Big along = px * ex + py * ey;
    const Big nearest = std::clamp<Big>(along, 0, length);
    const Big distance = (px * px + py * py) * length - 2 * nearest * along + nearest * nearest;
    const Big limit = length * threshold.distance.steps * threshold.distance.steps;
    if (threshold.reversed ? distance > limit : distance < limit) return true;
  }
  return false;
}

/// The places where one side of a line is met.
struct Closings {
  std::vector<Ratio> walls;
  std::vector<Ratio> terrain;

  std::optional<Ratio> first() {
    std::sort(terrain.begin(), terrain.end());
    terrain.erase(std::unique(terrain.begin(), terrain.end()), terrain.end());
    if (terrain.size() > 1) walls.push_back(terrain[1]);
    if (walls.empty()) return std::nullopt;
    return *std::min_element(walls.begin(), walls.end());
  }
};

}  // namespace

Point rounded(const Point& from, const Point& offset, const Ratio& share) {
  Point result;
  for (int axis = 0; axis < 3; ++axis) {
    const Big exact = from[axis] * share.under + offset[axis] * share.over;
    const auto error = [&](Big value) {
      return std::max(value * share.under - exact, exact - value * share.under);
    };
    Big best = exact / share.under;
    for (const Big other : {best - 1, best + 1}) {
      if (error(other) < error(best) || (error(other) == error(best) && other % 2 == 0)) best = other;
    }
    result[axis] = static_cast<Coord>(best);
  }
  return result;
}

std::optional<Ratio> World::blocked(const Point& p, const Point& q, Sense sense) const {
  const Point d = q - p;
  std::array<Closings, 2> sides;
  for (const Obstruction& wall : walls) {
    if (!may_stop(wall, sense)) continue;
    for (std::size_t i = 0; i < segments(wall); ++i) {
      // p + t d = a + s (b - a)
      const Plan& a = wall.points[i];
      const Plan& b = after(wall, i);
      const Coord turn = det(d.x(), d.y(), b.x() - a.x(), b.y() - a.y());
      const Coord sign = turn < 0 ? -1 : 1;
      const Coord whole = sign * turn;  // the denominator of t and s
      const Coord on_line = sign * det(a.x() - p.x(), a.y() - p.y(), b.x() - a.x(), b.y() - a.y());
      const Coord s = sign * det(a.x() - p.x(), a.y() - p.y(), d.x(), d.y());
      if (std::min({on_line - 1, whole - 1 - on_line, s, whole - s}) < 0) continue;
      const Ratio t{on_line, whole};
      const Big z = p.z() * t.under + d.z() * t.over;
      if (z < wall.bottom * t.under || z >= wall.top * t.under || lets_through(wall, a, b, p, sense))
        continue;
      const auto close = [&](Closings& side) {
        (wall.limited.has(sense) ? side.terrain : side.walls).push_back(t);
      };
      if (s > 0) close(sides[turn > 0 ? 0 : 1]);      // part of the segment lies toward a
      if (s < whole) close(sides[turn > 0 ? 1 : 0]);  // and toward b
    }
    if (!is_solid(wall, sense)) continue;
    for (const Coord level : {wall.bottom, wall.top}) {
      if (level <= std::min(p.z(), q.z()) || level >= std::max(p.z(), q.z())) continue;
      const Ratio t{level - p.z(), d.z()};
      if (!in_or_on(wall, p.x() * t.under + d.x() * t.over, p.y() * t.under + d.y() * t.over, t.under))
        continue;
      for (Closings& side : sides) side.walls.push_back(t);
    }
  }
  const std::optional<Ratio> one = sides[0].first();
  const std::optional<Ratio> other = sides[1].first();
  if (!one || !other) return std::nullopt;
  return std::max(*one, *other);
}

bool World::free(const Point& p) const {
  return std::none_of(walls.begin(), walls.end(), [&](const Obstruction& wall) {
    if (!may_stop(wall, Sense::effect) || p.z() < wall.bottom || p.z() >= wall.top) return false;
    if (is_solid(wall, Sense::effect)) return in_or_on(wall, p.x(), p.y());
    // A conditional solid has only sides, so one that has shrunk to a point is nowhere.
    const bool has_side = std::ranges::adjacent_find(wall.points, std::not_equal_to{}) != wall.points.end();
    return has_side && on_wall(wall, p.x(), p.y());
  });
}

std::vector<const Obstruction*> World::solids_at(const Point& p) const {
  std::vector<const Obstruction*> solids;
  for (const Obstruction& wall : walls) {
    if (is_solid(wall, Sense::effect) && in_or_on(wall, p.x(), p.y())) solids.push_back(&wall);
  }
  return solids;
}

std::optional<Coord> World::top_of_solid_around(const Point& p) const {
  std::optional<Coord> top;
  for (const Obstruction* solid : solids_at(p)) {
    if (solid->bottom <= p.z() && p.z() < solid->top && !on_wall(*solid, p.x(), p.y()))
      top = std::max(top.value_or(0), solid->top);
  }
  return top;
}

Coord World::surface_below(const Point& p) const {
  Coord surface = 0;
  for (const Obstruction* solid : solids_at(p)) {
    if (solid->top <= p.z() && solid->top > surface) surface = solid->top;
  }
  return surface;
}

}  // namespace areacast::reference
