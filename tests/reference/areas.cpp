#include "tests/reference/areas.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace areacast::reference {
namespace {

Point moved_along(const Point& from, const Point& direction, long double distance) {
  if (direction.isZero()) return from;
  const long double length = std::sqrt(static_cast<long double>(direction.squaredNorm()));
  Point result;
  for (int axis = 0; axis < 3; ++axis)
    result[axis] = from[axis] + std::llround(distance * direction[axis] / length);
  return result;
}

/// The share of `d` at which a ray leaves a hex, if it meets the hex: the nearest side that it heads toward.
std::optional<Ratio> leaves_hex(const World& world, const Point& centre, const Point& d) {
  std::optional<Ratio> in;
  std::optional<Ratio> out;
  for (const auto& [x, y, reach] : {std::tuple{1, 0, 250}, {145, 250, 72'250}, {145, -250, 72'250}}) {
    for (const int sign : {1, -1}) {
      const Point normal = (world.hex_columns() ? Point{y, x, 0} : Point{x, y, 0}) * sign;
      const Coord room = reach + normal.dot(centre);
      const Coord speed = normal.dot(d);
      if (speed == 0 && room < 0) return std::nullopt;
      if (speed > 0 && (!out || Ratio{room, speed} < *out)) out = Ratio{room, speed};
      if (speed < 0 && (!in || *in < Ratio{room, speed})) in = Ratio{room, speed};
    }
  }
  return out && *out < *in ? std::nullopt : out;
}

Point leaves_token(const World& world, const Token& user, const Point& d) {
  const bool hexes = world.hexes() && user.cubes.front().half == 250;
  std::vector<Ratio> exits;
  for (const Block& cube : user.cubes) {
    const std::optional<Ratio> exit = hexes ? leaves_hex(world, cube.centre - user.anchor, d) : std::nullopt;
    if (exit) exits = {exits.empty() ? *exit : std::max(*exit, exits.front())};
  }
  for (int axis = hexes ? 2 : 0; axis < 3; ++axis) {
    if (d[axis] != 0)
      exits.emplace_back((d[axis] > 0 ? user.high : user.low)[axis] - user.anchor[axis], d[axis]);
  }
  return rounded(user.anchor, d, *std::min_element(exits.begin(), exits.end()));
}

/// Pathfinder's cones start from the nearest grid corner of their user, except short straight ones.
Point round_cone_start(const Token& user, const Cast& area, Point point) {
  const Coord x = std::abs(area.direction.x());
  const Coord y = std::abs(area.direction.y());
  const bool straight = x > 2 * y || y > 2 * x;
  if (user.cubes.front().half != 250 || x + y == 0 || (straight && area.spec.size.steps <= 1500))
    return point;
  for (int axis = 0; axis < 2; ++axis) {
    point[axis] =
        user.low[axis] + 500 * std::llround(static_cast<double>(point[axis] - user.low[axis]) / 500);
  }
  return point;
}

std::optional<Point> viewpoint(const World& world, const Token& user, const Point& point, Sense sense) {
  std::vector<Point> eyes = user.outline;
  eyes.insert(eyes.begin(), user.anchor);
  for (const Point& eye : eyes) {
    if (!world.blocked(eye, point, sense)) return eye;
  }
  return std::nullopt;
}

std::optional<Point> beside(const World& world, const Point& origin, const Point& eye) {
  const Point aim = moved_along(origin, eye - origin, 2);
  std::vector<std::tuple<Coord, Coord, Coord, Coord>> tries;
  for (Coord i = 0; i < 343; ++i) {
    const Point off{i % 7 - 3, i / 7 % 7 - 3, i / 49 - 3};
    tries.emplace_back(off.squaredNorm(), off.z(), off.y(), off.x());
  }
  std::sort(tries.begin(), tries.end());
  for (const auto& [distance, z, y, x] : tries) {
    Point start = aim + Point{x, y, z};
    if (start.z() >= 0 && world.free(start) && !world.blocked(eye, start)) return start;
  }
  return std::nullopt;
}

/// The height just under the first solid above a point.
Coord headroom(const World& world, const Point& p) {
  Coord highest = unlimited_height;
  for (const Obstruction* solid : world.solids_at(p)) {
    if (solid->bottom > p.z()) highest = std::min(highest, solid->bottom - 1);
  }
  return highest;
}

/// Sets the origin and its start, from the point asked for.
std::optional<Misplacement> find_origin(const World& world, const Request& request, bool anchor_only,
                                        Cast& area) {
  const Point point = area.origin;
  area.starts = {point};
  if (request.user == nullptr)
    return world.free(point) ? std::nullopt : std::optional{Misplacement::origin_obstructed};
  Point eye = request.user->anchor;
  if (!anchor_only) {
    const std::optional<Point> clear = viewpoint(world, *request.user, point, Sense::effect);
    const bool seen = viewpoint(world, *request.user, point, Sense::sight).has_value();
    if (request.must_see && !seen) return Misplacement::not_seen;
    if (!clear && seen) return Misplacement::no_clear_path;
    eye = clear.value_or(eye);
  }
  if (const std::optional<Ratio> share = world.blocked(eye, point)) {
    area.origin = rounded(eye, point - eye, *share);
    area.moved = true;
  }
  if (!area.moved && world.free(point)) return std::nullopt;
  const std::optional<Point> start = beside(world, area.origin, eye);
  if (!start) return Misplacement::origin_obstructed;
  area.starts = {*start};
  return std::nullopt;
}

/// Drops or lifts a cylinder or a standing cube, and says whether its start is still free.
bool settle(const World& world, const Request& request, Cast& area) {
  Point& start = area.starts.front();
  Coord z = world.surface_below(start);
  if (area.spec.shape == ShapeKind::cylinder) {
    if (area.spec.from == CylinderFrom::top)
      z = std::min(z + area.spec.height.steps, headroom(world, {start.x(), start.y(), z}));
  } else if (area.spec.shape == ShapeKind::cube && area.face == CubeFace::bottom && !request.floating) {
    const Token* token = request.at ? request.at_token : request.user;
    if (token != nullptr && !area.moved) z = std::max(z, token->low.z());
  } else {
    return true;
  }
  area.origin.z() = start.z() = z;
  return world.free(start);
}

using Blocked = std::function<bool(const Point& start, const Point& sample, Sense sense)>;

Cover least_cover(const std::vector<Point>& starts, const std::vector<Block>& cubes, const Blocked& blocked) {
  std::vector<std::pair<std::size_t, Cover>> all{{99, Cover::total}};
  for (const Point& start : starts) {
    for (const Block& cube : cubes) {
      std::size_t count = 0;
      for (const Point& corner : cube.corners) count += blocked(start, corner, Sense::effect) ? 1 : 0;
      const bool reached =
          count < cube.corners.size() || (cube.centre_kept && !blocked(start, cube.centre, Sense::effect));
      if (cube.in_solid || !reached) continue;
      Cover degree = Cover::none;
      if (count > 0 || blocked(start, cube.centre, Sense::half_cover)) degree = Cover::half;
      if (count > cube.corners_in_all / 2 || blocked(start, cube.centre, Sense::three_quarters_cover))
        degree = Cover::three_quarters;
      all.emplace_back(count, degree);
    }
  }
  return std::min_element(all.begin(), all.end())->second;
}

}  // namespace

std::variant<Cast, Misplacement> cast(const World& world, const Request& request) {
  const auto& [spec, user, at, at_token, toward, heading, range, must_see, floating] = request;
  const ShapeKind kind = spec.shape;
  Cast area{spec, spec.face.value_or(toward || heading ? CubeFace::side : CubeFace::bottom), Point::Zero()};
  if (heading) {
    const long double angle = *heading * std::numbers::pi_v<long double> / 180;
    area.direction = {std::llround(std::cos(angle) * 1e6L), std::llround(std::sin(angle) * 1e6L), 0};
  }
  if (toward) area.direction = *toward - (at ? *at : user->anchor);
  if (kind == ShapeKind::cube) area.direction.z() = 0;
  if (kind == ShapeKind::cube && area.direction.isZero()) area.direction.x() = 1;

  const bool points_away = kind == ShapeKind::cone || kind == ShapeKind::line ||
                           (kind == ShapeKind::cube && area.face == CubeFace::side);
  if (points_away && area.direction.isZero()) return Misplacement::no_direction;
  const bool from_self = user != nullptr && (!at || range == Length{0});
  if (from_self && (points_away || kind == ShapeKind::cube)) area.source = user;
  if (kind == ShapeKind::aura) area.source = at_token != nullptr ? at_token : user;

  const Measures& rules = world.rules;
  if (at && (kind != ShapeKind::aura || at_token != nullptr)) {
    area.origin = *at;
    const Diagonals rule = rules.grid == GridKind::none ? Diagonals::euclidean : rules.diagonals;
    if (user != nullptr && range && !world.within(*user, *at, range->steps, rule))
      return Misplacement::out_of_range;
  } else {
    area.origin = points_away ? leaves_token(world, *user, area.direction) : user->anchor;
    if (kind == ShapeKind::cone && rules.round_cones && rules.grid == GridKind::square)
      area.origin = round_cone_start(*user, area, area.origin);
  }

  if (const auto refusal = find_origin(world, request, from_self && points_away, area)) return *refusal;
  if (kind == ShapeKind::aura && area.moved) return Misplacement::no_clear_path;
  if (!settle(world, request, area)) return Misplacement::origin_obstructed;

  if (kind == ShapeKind::cone && !at && !rules.round_cones && rules.coverage != Coverage::token)
    area.mouth = moved_along(area.origin, area.direction, 250);
  if (kind == ShapeKind::aura) {
    for (const Block& cube : area.source->cubes) {
      if (cube.centre_kept) area.starts.push_back(cube.centre);
    }
  }
  return area;
}

Cover cover(const World& world, const Cast& area, const std::vector<Block>& cubes) {
  return least_cover(area.starts, cubes, [&](const Point& start, const Point& sample, Sense sense) {
    if (area.spec.shape != ShapeKind::cylinder) return world.blocked(start, sample, sense).has_value();
    Coord z = start.z();
    if (area.spec.from == CylinderFrom::ground)
      z = std::max(z, std::min({sample.z(), z + 490, headroom(world, start)}));
    const Point turn{sample.x(), sample.y(), z};
    return world.blocked({start.x(), start.y(), z}, turn, sense) || world.blocked(turn, sample, sense);
  });
}

bool has_line(const World& world, const Token& from, const Token& to, Sense sense) {
  return std::any_of(to.outline.begin(), to.outline.end(),
                     [&](const Point& p) { return viewpoint(world, from, p, sense).has_value(); });
}

Cover cover_between(const World& world, const Token& from, const Token& to) {
  if (!has_line(world, from, to, Sense::effect)) return Cover::total;
  const Cover degree =
      least_cover(from.outline, to.cubes, [&](const Point& eye, const Point& sample, Sense sense) {
        return world.blocked(eye, sample, sense).has_value();
      });
  return degree == Cover::total ? Cover::three_quarters : degree;
}

}  // namespace areacast::reference
