#include "geometry/areas/designed_area.hpp"

#include <algorithm>

#include "geometry/areas/shape_rules.hpp"
#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"
#include "geometry/shapes/layout.hpp"

namespace areacast {
namespace {

FormPose pose_at(const Point& origin, const Point& direction, std::span<const Plan> path, Ruler radii) {
  FormPose pose{origin, direction, origin.z() - half_cell, radii};
  if (path.size() < 2) return pose;
  // The path is turned until its first leg lies along the direction.
  const Eigen::Matrix3d turn = frame_along(direction).transpose() * frame_along(raised(path[1] - path[0], 0));
  for (const Plan& point : path) {
    const Eigen::Vector3d offset = turn * raised(point - path.front(), 0).cast<double>();
    pose.path.emplace_back(plan(origin) + offset.head<2>().unaryExpr(&nearest_step));
  }
  return pose;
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

void take_form(Area& area, const Form& form, const FormPose& pose, const Measures& measures) {
  auto whole = std::make_shared<const Piece>(laid_out(form, pose));
  const bool counted = measures.coverage == Coverage::token || whole->is_stepped();
  area.coverage = counted ? Coverage::centre : measures.coverage;
  area.shape = Compound{std::move(whole)};
}

}  // namespace

Area designed_area(const Board& board, const Form& form, const Site& site, const Measures& measures) {
  const FormPose pose =
      pose_at(site.origin, site.direction, site.path, radius_ruler(ShapeKind::sphere, measures));
  Area area{.origin = site.origin, .starts = {site.start}, .grid = measures.grid};
  take_form(area, form, pose, measures);
  for (const std::vector<Plan>& path : wall_paths(form, pose)) start_along(board, path, area.starts);
  return area;
}

Area sub_area_of(const Board& board, const AreaSpec& spec, const Placement& placed, const Form& form,
                 std::span<const Plan> path, const Measures& measures) {
  Area area = placed.area;
  const Point direction = form.stands() ? raised(plan(placed.direction), 0) : placed.direction;
  FormPose pose = pose_at(area.origin, direction.isZero() ? Point{Point::UnitX()} : direction, path,
                          radius_ruler(spec.shape, measures));
  const Coord surface = surface_below(board, area.starts.front());
  if (!spec.form) pose.floor = area.legs ? surface : std::max(surface, pose.floor);
  if (spec.shape == ShapeKind::aura) pose.core = area.source;
  take_form(area, form, pose, measures);
  area.mouth.reset();
  area.include_origin = area.include_origin && area.source;
  return area;
}

Area union_of_areas(std::span<const Area> areas) {
  Area all = areas.front();
  all.starts.clear();
  std::vector<Piece> pieces;
  for (const Area& area : areas) {
    const auto* compound = std::get_if<Compound>(&area.shape);
    pieces.push_back(compound != nullptr ? *compound->whole : Piece{area.shape});
    for (const Point& start : area.starts) {
      if (!std::ranges::contains(all.starts, start)) all.starts.push_back(start);
    }
  }
  all.shape = Compound{std::make_shared<const Piece>(Join::any, std::move(pieces))};
  return all;
}

}  // namespace areacast
