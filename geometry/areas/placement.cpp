#include "geometry/placement.hpp"

#include "geometry/areas/designed_area.hpp"
#include "geometry/areas/shape_rules.hpp"
#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"

namespace areacast {
namespace {

/// A ground cylinder's level leg stays this low (4.9 ft), so that a wall one cell high shields.
constexpr Coord highest_leg = cell_steps - corner_inset;

/// What is known of an area before walls are considered.
struct Request {
  const AreaSpec& spec;
  const Aim& aim;
  CubeFace face = CubeFace::side;
  Point direction = Point::UnitX();
  bool from_self = false;
  bool projected = false;  ///< the area points away from its origin, as a cone does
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

std::expected<Origin, Misplacement> find_origin(const Board& board, const Request& request,
                                                const Point& asked, Ruler ruler) {
  const Aim& aim = request.aim;
  Origin origin{asked, asked};
  if (aim.user == nullptr) {
    if (is_free(board, asked)) return origin;
    return std::unexpected{Misplacement::origin_obstructed};
  }
  std::optional<Point> eye;
  if (!(request.from_self && request.projected)) {
    eye = viewpoint(board, *aim.user, asked, Sense::effect);
    if (!eye || aim.must_see) {
      const bool seen = (!aim.sees_only || measure(aim.user->box, asked, ruler) <= *aim.sees_only) &&
                        viewpoint(board, *aim.user, asked, Sense::sight);
      if (aim.must_see && !seen) return std::unexpected{Misplacement::not_seen};
      if (!eye && seen) return std::unexpected{Misplacement::no_clear_path};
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
    if (!start) return std::unexpected{Misplacement::origin_obstructed};
    origin.start = *start;
  }
  return origin;
}

/// The height that the origin of a cylinder or of a floor-standing shape moves to. Nothing for other shapes.
std::optional<Coord> settled_height(const Board& board, const Request& request, const Origin& origin) {
  const auto& [spec, aim, face, direction, from_self, projected] = request;
  if (spec.shape == ShapeKind::cylinder) {
    const Coord surface = surface_below(board, origin.start);
    if (spec.from == CylinderFrom::ground) return surface;
    return std::min(surface + spec.height.steps, ceiling_above(board, origin.start) - 1);
  }
  if (!spec.stands(face) || aim.floating) return std::nullopt;
  const Body* token = aim.at ? aim.at_token : aim.user;
  const Coord lowest = token != nullptr && !origin.moved_by ? token->elevation() : 0;
  return std::max(surface_below(board, origin.start), lowest) + (spec.form ? half_cell : 0);
}

Area area_at(const Board& board, const Request& request, const Origin& origin, const Measures& measures) {
  const auto& [spec, aim, face, direction, from_self, projected] = request;
  if (spec.form) {
    Area area = designed_area(board, *spec.form, {origin.point, origin.start, direction, aim.path}, measures);
    area.include_origin = spec.include_origin && from_self;
    if (from_self) area.source = aim.user->box;
    if (spec.form->kind == FormKind::cone && !aim.at && projected && spec.form->offset.isZero() &&
        spec.form->turn == 0)
      area.mouth = stepped(origin.point, direction, {half_cell});
    return area;
  }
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
  if (!found) return found.error();
  Origin& origin = *found;
  // An aura belongs to its token and a wall to its path, so an obstruction cannot move the origin of either.
  if ((spec.shape == ShapeKind::aura || !aim.path.empty()) && origin.moved_by)
    return Misplacement::no_clear_path;

  if (const std::optional<Coord> z = settled_height(board, request, origin)) {
    origin.point.z() = *z;
    origin.start.z() = spec.form ? std::min(*z, ceiling_above(board, origin.start) - 1) : *z;
    if (!is_free(board, origin.start)) return Misplacement::origin_obstructed;
  }
  return Placement{area_at(board, request, origin, measures), asked, origin.moved_by, request.direction};
}

}  // namespace areacast
