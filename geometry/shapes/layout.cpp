#include "geometry/shapes/layout.hpp"

#include <numbers>

namespace areacast {
namespace {

using Eigen::Vector3d;

constexpr double direction_length = 1e6;
/// A wall is at least this thick, so that one along a grid line still meets the cells beside it.
constexpr Coord least_thickness = 2 * corner_inset + 2;

Point rounded(const Vector3d& vector) { return vector.unaryExpr(&nearest_step); }

/// An offset in the form's own axes, as one on the board.
Point on_board(const FormPose& pose, const Point& offset) {
  return rounded(frame_along(pose.direction).transpose() * offset.cast<double>());
}

FormPose moved_for(const Form& form, FormPose pose) {
  if (!form.offset.isZero()) {
    const Point shift = on_board(pose, form.offset);
    pose.origin += shift;
    pose.floor += shift.z();
    if (pose.core) pose.core = {pose.core->low + shift, pose.core->high + shift};
    for (Plan& point : pose.path) point += plan(shift);
  }
  if (form.turn != 0) pose.direction = on_board(pose, heading_direction(form.turn));
  return pose;
}

std::vector<Plan> points_on_board(const std::vector<Plan>& points, const FormPose& pose) {
  std::vector<Plan> placed;
  placed.reserve(points.size());
  for (const Plan& point : points)
    placed.push_back(plan(Point{pose.origin + on_board(pose, raised(point, 0))}));
  return placed;
}

/// At least half a cell, so that a flat area still affects the tokens that stand in it.
Length height_of(const Form& form) { return std::max(form.height, Length{half_cell}); }

Point foot_of(const FormPose& pose) { return raised(plan(pose.origin), pose.floor); }

/// A box that stands on `foot`. `across` is its extent along and right, in half steps.
Piece slab(const Point& foot, const Point& direction, const Rect& across, Length height) {
  return Piece{OrientedBox{foot, direction, {raised(across.low, 0), raised(across.high, 2 * height.steps)}}};
}

Piece centred_box(const FormPose& pose, Length length, Length width, Length height) {
  const Plan half{length.steps, width.steps};
  return slab(foot_of(pose), pose.direction, {-half, half}, height);
}

Piece group(Join join, Piece first, Piece second) {
  std::vector<Piece> parts;
  parts.push_back(std::move(first));
  parts.push_back(std::move(second));
  return {join, std::move(parts)};
}

Piece any_of(std::vector<Piece> parts) {
  return parts.size() == 1 ? std::move(parts.front()) : Piece{Join::any, std::move(parts)};
}

/// A cone with a flat end at `length`. `angle` is at most 180 degrees.
Piece wedge(const Point& apex, const Point& direction, Length length, std::optional<double> angle) {
  Cone cone{apex, direction, length};
  if (angle) {
    const double cosine = std::cos(*angle * std::numbers::pi / 360);
    cone.cosine_squared = {nearest_step(cosine * cosine * direction_length), nearest_step(direction_length)};
  }
  if (cone.cosine_squared.numerator > 0) return Piece{cone};
  const Coord size = 2 * length.steps + 2;
  return Piece{OrientedBox{apex, direction, {{0, -size, -size}, {size, size, size}}}};
}

Piece cone(const Form& form, const FormPose& pose) {
  if (!form.round_end) return wedge(pose.origin, pose.direction, form.size, form.angle);
  Piece ball{Ball{{pose.origin, pose.origin}, form.size}};
  if (form.angle >= 360) return ball;
  if (form.angle >= 180) {
    return group(Join::first_minus_rest, std::move(ball),
                 wedge(pose.origin, -pose.direction, form.size, 360 - *form.angle));
  }
  return group(Join::all, std::move(ball), wedge(pose.origin, pose.direction, form.size, form.angle));
}

Piece ring(const Form& form, const FormPose& pose) {
  constexpr int spine_corners = 120;
  const Point foot = foot_of(pose);
  const Coord inner = form.size.steps - std::max(form.width.steps, least_thickness);
  Piece disc{Cylinder{foot, form.size, height_of(form)}};
  if (inner <= 0) return disc;
  const Cylinder hole{foot - Point{0, 0, 2 * cell_steps}, {inner}, {height_of(form).steps + 4 * cell_steps}};
  Piece band = group(Join::first_minus_rest, std::move(disc), Piece{hole});
  if (form.width.steps >= cell_steps) return band;
  static const std::vector<Point> round = [] {
    std::vector<Point> directions;
    for (int i = 0; i <= spine_corners; ++i)
      directions.push_back(heading_direction(360.0 * i / spine_corners));
    return directions;
  }();
  std::vector<Plan> spine;
  spine.reserve(round.size());
  for (const Point& direction : round)
    spine.push_back(plan(stepped(foot, direction, {(inner + form.size.steps) / 2})));
  return std::move(band).thin_along(std::move(spine));
}

std::vector<Plan> path_from(const Form& wall, const FormPose& pose) {
  if (wall.takes_path() && !pose.path.empty()) return pose.path;
  return points_on_board(wall.takes_path() ? std::vector<Plan>{{0, 0}, {wall.size.steps, 0}} : wall.points,
                         pose);
}

Piece wall(const Form& form, const FormPose& pose) {
  std::vector<Plan> path = path_from(form, pose);
  path.erase(std::unique(path.begin(), path.end()), path.end());
  if (path.size() == 1) path.emplace_back(path.front() + Plan::UnitX());
  const Coord width = std::max(form.width.steps, least_thickness);
  // The wall's middle, right of the path, in half steps. A wall to one side excludes the path itself and
  // includes its own far face.
  const Coord middle = form.side == WallSide::centre ? 0 : form.side == WallSide::right ? width + 1 : -width;
  std::vector<Piece> parts;
  std::vector<Plan> spine;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point foot = raised(path[i - 1], pose.floor);
    const Point leg = raised(path[i] - path[i - 1], 0);
    // A wall includes the points of its path. A wall that only has a length stops just short of its end.
    const bool only_has_length = form.takes_path() && pose.path.empty();
    const Coord length =
        static_cast<Coord>(std::ceil(2 * leg.cast<double>().norm())) - (only_has_length ? 3 : 0);
    parts.push_back(slab(foot, leg, {{-1, middle - width}, {length, middle + width}}, height_of(form)));
    const Point right{-leg.y(), leg.x(), 0};
    for (const Plan& end : {path[i - 1], path[i]})
      spine.push_back(plan(stepped(raised(end, 0), right, {middle / 2})));
    if (i == 1) continue;

    // A bend opens a wedge on its outer side, which is filled in round.
    const Point before = raised(path[i - 1] - path[i - 2], 0);
    const Coord bend = cross(plan(before), plan(leg));
    if (bend * middle > 0 || (bend == 0 && (middle != 0 || before.dot(leg) > 0))) continue;
    const Length radius{middle == 0 ? width / 2 : width};
    const Coord far = 2 * radius.steps + 2;
    parts.emplace_back(Join::all, std::vector{Piece{Cylinder{foot, radius, height_of(form)}},
                                              slab(foot, before, {{-1, -far}, {far, far}}, height_of(form)),
                                              slab(foot, leg, {{-far, -far}, {0, far}}, height_of(form))});
  }
  Piece whole = any_of(std::move(parts));
  if (width >= cell_steps) return whole;
  return std::move(whole).thin_along(std::move(spine));
}

/// A box for each run of cells in a row.
Piece pattern(const Form& form, const FormPose& pose) {
  std::vector<Piece> runs;
  const std::vector<Plan>& cells = form.points;
  for (std::size_t first = 0, last = 0; first < cells.size(); first = ++last) {
    while (last + 1 < cells.size() && cells[last + 1] == cells[last] + Plan{cell_steps, 0}) ++last;
    const Rect across = Rect{2 * cells[first], 2 * cells[last]}.grown(cell_steps);
    runs.push_back(slab(foot_of(pose), pose.direction, across, height_of(form)));
  }
  return any_of(std::move(runs));
}

Piece parts_of(const Form& form, Join join, const FormPose& pose) {
  std::vector<Piece> parts;
  parts.reserve(form.parts.size());
  for (const Form& part : form.parts) parts.push_back(laid_out(part, pose));
  return parts.size() == 1 ? std::move(parts.front()) : Piece{join, std::move(parts)};
}

}  // namespace

Piece laid_out(const Form& form, const FormPose& pose) {
  const FormPose own = moved_for(form, pose);
  const Point foot = foot_of(own);
  const Coord width = form.width.steps;
  switch (form.kind) {
    case FormKind::sphere:
      return Piece{Ball{own.core.value_or(Box{own.origin, own.origin}), form.size, own.radii}};
    case FormKind::cone: return cone(form, own);
    case FormKind::line:
      return Piece{
          OrientedBox{own.origin, own.direction, {{0, -width, -width}, {2 * form.size.steps, width, width}}}};
    case FormKind::hemisphere:
      return group(
          Join::all, Piece{Ball{{foot, foot}, form.size, own.radii}},
          slab(foot, Point::UnitX(), Rect::around(Plan::Zero(), 2 * form.size.steps + 4 * cell_steps),
               {form.size.steps + 2 * cell_steps}));
    case FormKind::cylinder: return Piece{Cylinder{foot, form.size, height_of(form), own.radii}};
    case FormKind::ring: return ring(form, own);
    case FormKind::cube: return centred_box(own, form.size, form.size, form.size);
    case FormKind::square: return centred_box(own, form.size, form.size, height_of(form));
    case FormKind::box: return centred_box(own, form.size, form.width, height_of(form));
    case FormKind::wall: return wall(form, own);
    case FormKind::polygon:
      return Piece{Prism{points_on_board(form.points, own), own.floor, own.floor + height_of(form).steps}};
    case FormKind::pattern: return pattern(form, own);
    case FormKind::union_of: return parts_of(form, Join::any, own);
    case FormKind::intersection: return parts_of(form, Join::all, own);
    default: return parts_of(form, Join::first_minus_rest, own);
  }
}

std::vector<std::vector<Plan>> wall_paths(const Form& form, const FormPose& pose) {
  const FormPose own = moved_for(form, pose);
  if (form.kind == FormKind::wall) return {path_from(form, own)};
  std::vector<std::vector<Plan>> paths;
  for (const Form& part : form.parts) {
    std::ranges::move(wall_paths(part, own), std::back_inserter(paths));
    if (form.kind == FormKind::difference) break;
  }
  return paths;
}

}  // namespace areacast
