#include "sim/rules/steps/doorways.hpp"

namespace areacast::steps {
namespace {

/// A door that is snapped to the grid can be this far (1 ft) from a wall that was drawn by hand.
constexpr double nearness = cell_steps / 5.0;

/// The part of the segment from `a` to `b` that the opening runs along, in that order.
std::optional<std::pair<Plan, Plan>> stretch_along(const Plan& a, const Plan& b, const Obstruction& opening) {
  const Plan& start = opening.points.front();
  const Plan span = opening.points.back() - start;
  const Coord at_a = (a - start).dot(span);
  const Coord at_b = (b - start).dot(span);
  const Coord from = std::clamp<Coord>(at_a, 0, span.squaredNorm());
  const Coord to = std::clamp<Coord>(at_b, 0, span.squaredNorm());
  if (from == to) return std::nullopt;
  const auto point_at = [&](Coord along) {
    const Eigen::Vector2d offset =
        (b - a).cast<double>() * static_cast<double>(along - at_a) / static_cast<double>(at_b - at_a);
    return Plan{a + Plan{nearest_step(offset.x()), nearest_step(offset.y())}};
  };
  const auto is_near = [&](const Plan& point) {
    return static_cast<double>(std::abs(cross(span, point - start))) <= nearness * span.cast<double>().norm();
  };
  const std::pair stretch{point_at(from), point_at(to)};
  return is_near(stretch.first) && is_near(stretch.second) ? std::optional{stretch} : std::nullopt;
}

Obstruction piece_of(Obstruction whole, std::vector<Plan> points, Coord bottom, Coord top) {
  whole.points = std::move(points);
  whole.bottom = bottom;
  whole.top = top;
  return whole;
}

}  // namespace

std::optional<Doorway> cut_doorway(const Obstruction& wall, const Obstruction& opening) {
  const Coord bottom = std::max(wall.bottom, opening.bottom);
  const Coord top = std::min(wall.top, opening.top);
  if (wall.solid || wall.kind != ObstructionKind::wall || wall.points.empty() || bottom >= top)
    return std::nullopt;
  if (opening.solid || opening.kind == ObstructionKind::wall || opening.points.size() != 2)
    return std::nullopt;

  Doorway doorway;
  bool is_cut = false;
  std::vector<Plan> run{wall.points.front()};
  const auto extend = [&](const Plan& point) {
    if (run.back() != point) run.push_back(point);
  };
  const auto end_run = [&] {
    if (run.size() > 1) doorway.wall.push_back(piece_of(wall, run, wall.bottom, wall.top));
  };
  wall.each_segment([&](const Plan& a, const Plan& b) {
    if (const auto stretch = stretch_along(a, b, opening)) {
      const std::vector<Plan> points{stretch->first, stretch->second};
      is_cut = true;
      extend(points.front());
      end_run();
      run = {points.back()};
      if (wall.bottom < bottom) doorway.wall.push_back(piece_of(wall, points, wall.bottom, bottom));
      if (top < wall.top) doorway.wall.push_back(piece_of(wall, points, top, wall.top));
      const Plan span = opening.points.back() - opening.points.front();
      const auto is_off_line = [&](const Plan& point) {
        return cross(span, point - opening.points.front()) != 0;
      };
      if (is_off_line(points.front()) || is_off_line(points.back()))
        doorway.opening.push_back(piece_of(opening, points, bottom, top));
    }
    extend(b);
  });
  end_run();
  return is_cut ? std::optional{doorway} : std::nullopt;
}

}  // namespace areacast::steps
