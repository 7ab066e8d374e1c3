#include "geometry/placement.hpp"

#include "geometry/layout.hpp"
#include "geometry/lines.hpp"
#include "geometry/shape_rules.hpp"
#include "geometry/space.hpp"

namespace areacast {
namespace {

/// A ground cylinder's level leg stays this low (4.9 ft), so that a wall one cell high shields.
constexpr Coord highest_leg = cell_steps - corner_inset;

/// What is known of an area before the walls have their say.
struct Request {
  const AreaSpec& spec;
  const Aim& aim;
  CubeFace face = CubeFace::side;
  Point direction = Point::UnitX();
  bool from_self = false;
  bool projected = false;  ///< it points away from its origin, as a cone does
};

/// The origin, and the point that its lines start from.
struct Origin {
  Point point;
  Point start;
  std::optional<ObstructionId> moved_by;
};

Request request_for(const AreaSpec& spec, const Aim& aim) {
  Request request{spec, aim, spec.face_for(aim.toward || aim.heading)};
  request.direction = Point::Zero();
  if (aim.heading) request.direction = heading_direction(*aim.heading);
  if (aim.toward) request.direction = *aim.toward - (aim.at ? *aim.at : aim.user->anchor);
  if (aim.path.size() > 1 && request.direction.isZero())
    request.direction = raised(aim.path[1] - aim.path[0], 0);
  if (spec.shape == ShapeKind::cube || (spec.form && !spec.tilts())) request.direction.z() = 0;
  if (request.direction.isZero() && !(spec.points() && spec.tilts())) request.direction = Point::UnitX();
  request.from_self = aim.user != nullptr && (!aim.at || aim.range == Length{0});
  request.projected = spec.points() || (spec.shape == ShapeKind::cube && request.face == CubeFace::side);
  return request;
}

/// Where a cone, a line or a side cube comes out of its user.
Point point_from_self(const Request& request, const Measures& measures) {
  const Body& user = *request.aim.user;
  Point point = exit_point(user, request.direction);
  // Pathfinder's cones start from a corner, but a straight one of 15 ft or less may start from a side.
  const bool from_corner = request.spec.shape == ShapeKind::cone && measures.round_cones &&
                           measures.grid == GridKind::square && user.size != Size::tiny;
  const bool short_and_straight =
      request.spec.size.steps <= 3 * cell_steps &&
      2 * plan(request.direction).cwiseAbs().minCoeff() < plan(request.direction).cwiseAbs().maxCoeff();
  if (!from_corner || short_and_straight || plan(request.direction).isZero()) return point;
  for (int axis = 0; axis < 2; ++axis) {
    const Coord low = user.box.low[axis];
    point[axis] = low + (point[axis] - low + half_cell) / cell_steps * cell_steps;
  }
  return point;
}

/// The user's anchor, or else the first point of its outline, that `point` is open to.
std::optional<Point> viewpoint(const Board& board, const Body& user, const Point& point, Sense sense) {
  if (is_clear(board, user.anchor, point, sense)) return user.anchor;
  for (const Point& eye : user.outline) {
    if (is_clear(board, eye, point, sense)) return eye;
  }
  return std::nullopt;
}

/// The free point beside `origin` that is on the side of `eye`.
std::optional<Point> start_beside(const Board& board, const Point& origin, const Point& eye) {
  static const std::vector<Point> nearest_first = [] {
    std::vector<Point> offsets;
    for (Coord z = -origin_search; z <= origin_search; ++z) {
      for (Coord y = -origin_search; y <= origin_search; ++y) {
        for (Coord x = -origin_search; x <= origin_search; ++x) offsets.emplace_back(x, y, z);
      }
    }
    std::stable_sort(offsets.begin(), offsets.end(),
                     [](const Point& a, const Point& b) { return a.squaredNorm() < b.squaredNorm(); });
    return offsets;
  }();
  const Point nudged = stepped(origin, eye - origin, {origin_nudge});
  for (const Point& offset : nearest_first) {
    Point start = nudged + offset;
    if (start.z() >= 0 && is_free(board, start) && is_clear(board, eye, start)) return start;
  }
  return std::nullopt;
}

std::variant<Origin, Misplacement> find_origin(const Board& board, const Request& request, const Point& asked,
                                               Ruler ruler) {
  const Aim& aim = request.aim;
  Origin origin{asked, asked};
  if (aim.user == nullptr) {
    if (is_free(board, asked)) return origin;
    return Misplacement::origin_obstructed;
  }
  std::optional<Point> eye;
  if (!(request.from_self && request.projected)) {
    eye = viewpoint(board, *aim.user, asked, Sense::effect);
    if (!eye || aim.must_see) {
      const bool seen = (!aim.sees_only || measure(aim.user->box, asked, ruler) <= *aim.sees_only) &&
                        viewpoint(board, *aim.user, asked, Sense::sight);
      if (aim.must_see && !seen) return Misplacement::not_seen;
      if (!eye && seen) return Misplacement::no_clear_path;
    }
  }
  if (!eye) {
    eye = aim.user->anchor;
    if (const std::optional<Blockage> blockage = first_blockage(board, *eye, asked)) {
      origin = {blockage->at, blockage->at, blockage->by};
    }
  }
  if (origin.moved_by || !is_free(board, origin.point)) {
    const std::optional<Point> start = start_beside(board, origin.point, *eye);
    if (!start) return Misplacement::origin_obstructed;
    origin.start = *start;
  }
  return origin;
}

/// The height that the origin of a cylinder, or of what stands on the floor, goes to, if it goes anywhere.
std::optional<Coord> settled_height(const Board& board, const Request& request, const Origin& origin) {
  const auto& [spec, aim, face, direction, from_self, projected] = request;
  if (spec.shape == ShapeKind::cylinder) {
    const Coord surface = surface_below(board, origin.start);
    if (spec.from == CylinderFrom::ground) return surface;
    return std::min(surface + spec.height.steps, ceiling_above(board, origin.start) - 1);
  }
  const bool stands =
      spec.form ? spec.form->stands() : spec.shape == ShapeKind::cube && face == CubeFace::bottom;
  if (!stands || aim.floating) return std::nullopt;
  const Body* token = aim.at ? aim.at_token : aim.user;
  const Coord lowest = token != nullptr && !origin.moved_by ? token->elevation() : 0;
  return std::max(surface_below(board, origin.start), lowest) + (spec.form ? half_cell : 0);
}

Stance stance_at(const Point& origin, const Point& direction, const Aim& aim, Ruler radii) {
  Stance stance{origin, direction, origin.z() - half_cell, radii};
  if (aim.path.size() < 2) return stance;
  // The path is turned until its first leg lies along the direction.
  const Eigen::Matrix3d turn =
      frame_along(direction).transpose() * frame_along(raised(aim.path[1] - aim.path[0], 0));
  for (const Plan& point : aim.path) {
    const Eigen::Vector3d offset = turn * raised(point - aim.path.front(), 0).cast<double>();
    stance.path.emplace_back(plan(origin) + offset.head<2>().unaryExpr(&nearest_step));
  }
  return stance;
}

/// Adds starts along a wall's path, for as far as each has a clear path to the next.
void start_along(const Board& board, const std::vector<Plan>& path, std::vector<Point>& starts) {
  constexpr Coord spacing = 2 * cell_steps;
  Point last = starts.front();
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point leg = raised(path[i] - path[i - 1], 0);
    const Coord count = ceil_div(leg.cwiseAbs().maxCoeff(), spacing);
    for (Coord step = 1; step <= count; ++step) {
      const Point point = part_way(raised(path[i - 1], starts.front().z()), leg, {step, count});
      if (!is_clear(board, last, point)) return;
      const auto start = is_free(board, point) ? point : start_beside(board, point, last);
      if (start) starts.push_back(last = *start);
    }
  }
}

void take_form(Area& area, const Form& form, const Stance& stance, const Measures& measures) {
  auto whole = std::make_shared<const Piece>(laid_out(form, stance));
  const bool counted = measures.coverage == Coverage::token || whole->is_stepped();
  area.coverage = counted ? Coverage::centre : measures.coverage;
  area.shape = Compound{std::move(whole)};
}

Area designed_area(const Board& board, const Request& request, const Origin& origin,
                   const Measures& measures) {
  const Form& form = *request.spec.form;
  const Stance stance =
      stance_at(origin.point, request.direction, request.aim, radius_ruler(ShapeKind::sphere, measures));
  Area area{.origin = origin.point,
            .starts = {origin.start},
            .include_origin = request.spec.include_origin && request.from_self,
            .grid = measures.grid};
  take_form(area, form, stance, measures);
  if (request.from_self) area.source = request.aim.user->box;
  if (form.kind == FormKind::cone && !request.aim.at && request.projected && form.offset.isZero() &&
      form.turn == 0)
    area.mouth = stepped(origin.point, request.direction, {half_cell});
  for (const std::vector<Plan>& path : wall_paths(form, stance)) start_along(board, path, area.starts);
  return area;
}

Area area_at(const Board& board, const Request& request, const Origin& origin, const Measures& measures) {
  const auto& [spec, aim, face, direction, from_self, projected] = request;
  if (spec.form) return designed_area(board, request, origin, measures);
  const bool round = !projected && spec.shape != ShapeKind::cube;
  Area area{.shape = shape_for(spec, face, origin.point, direction, measures),
            .coverage = measures.coverage,
            .origin = origin.point,
            .starts = {origin.start},
            .include_origin = spec.include_origin || (round && spec.shape != ShapeKind::aura),
            .grid = measures.grid};
  const bool counted = is_stepped(area.shape) || (round && measures.grid_radius);
  if (counted || area.coverage == Coverage::token) area.coverage = Coverage::centre;
  if (from_self && !round) area.source = aim.user->box;
  if (std::holds_alternative<Cone>(area.shape) && !aim.at)
    area.mouth = stepped(origin.point, direction, {half_cell});
  if (spec.shape == ShapeKind::cylinder) {
    const Coord z = origin.start.z();
    const bool rising = spec.from == CylinderFrom::ground;
    area.legs = Legs{z, rising ? std::min(z + highest_leg, ceiling_above(board, origin.start) - 1) : z};
  }
  if (spec.shape == ShapeKind::aura) {
    const Body& source = aim.at_token != nullptr ? *aim.at_token : *aim.user;
    std::get<Ball>(area.shape).core = source.box;
    area.source = source.box;
    for (const Cube& cube : source.cubes) {
      if (cube.keeps(0) && cube.centre != source.anchor) area.starts.push_back(cube.centre);
    }
  }
  return area;
}

}  // namespace

std::variant<Placement, Misplacement> place(const Board& board, const AreaSpec& spec, const Aim& aim,
                                            const Measures& measures) {
  const Request request = request_for(spec, aim);
  if (request.projected && request.direction.isZero()) return Misplacement::no_direction;

  // An aura is asked for at its source, whatever point is named.
  const bool named = aim.at && (spec.shape != ShapeKind::aura || aim.at_token != nullptr);
  const Point asked = named               ? *aim.at
                      : request.projected ? point_from_self(request, measures)
                                          : aim.user->anchor;
  if (named && aim.user != nullptr && aim.range &&
      measure(aim.user->box, asked, measures.ruler()) > *aim.range) {
    return Misplacement::out_of_range;
  }

  auto found = find_origin(board, request, asked, measures.ruler());
  if (const auto* refusal = std::get_if<Misplacement>(&found)) return *refusal;
  auto& origin = std::get<Origin>(found);
  // An aura belongs to its token and a wall to its path, so neither can come into being short of it.
  if ((spec.shape == ShapeKind::aura || !aim.path.empty()) && origin.moved_by)
    return Misplacement::no_clear_path;

  if (const std::optional<Coord> z = settled_height(board, request, origin)) {
    origin.point.z() = *z;
    origin.start.z() = spec.form ? std::min(*z, ceiling_above(board, origin.start) - 1) : *z;
    if (!is_free(board, origin.start)) return Misplacement::origin_obstructed;
  }
  return Placement{area_at(board, request, origin, measures), asked, origin.moved_by, request.direction};
}

Area beside(const Board& board, const AreaSpec& spec, const Placement& placed, const Form& form,
            const Aim& aim, const Measures& measures) {
  Area area = placed.area;
  const Point direction = form.stands() ? raised(plan(placed.direction), 0) : placed.direction;
  Stance stance = stance_at(area.origin, direction.isZero() ? Point{Point::UnitX()} : direction, aim,
                            radius_ruler(spec.shape, measures));
  const Coord surface = surface_below(board, area.starts.front());
  if (!spec.form) stance.floor = area.legs ? surface : std::max(surface, stance.floor);
  if (spec.shape == ShapeKind::aura) stance.core = area.source;
  take_form(area, form, stance, measures);
  area.mouth.reset();
  area.include_origin = area.include_origin && area.source;
  return area;
}

Area together(std::span<const Area> areas) {
  Area all = areas.front();
  all.starts.clear();
  std::vector<Piece> pieces;
  for (const Area& area : areas) {
    const auto* compound = std::get_if<Compound>(&area.shape);
    pieces.push_back(compound != nullptr ? *compound->whole : Piece{area.shape});
    for (const Point& start : area.starts) {
      if (std::ranges::find(all.starts, start) == all.starts.end()) all.starts.push_back(start);
    }
  }
  all.shape = Compound{std::make_shared<const Piece>(Join::any, std::move(pieces))};
  return all;
}

}  // namespace areacast
