#include "geometry/body.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "geometry/lines.hpp"
#include "geometry/space.hpp"

namespace areacast {
namespace {

bool is_kept(const Board& board, const Point& anchor, const Point& sample) {
  return is_free(board, sample) && is_clear(board, anchor, sample);
}

/// The free spot one step from an anchor that is on a wall.
std::optional<Point> step_aside(const Board& board, const Point& anchor,
                                const std::optional<Plan>& came_from) {
  std::array<Plan, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  if (came_from) {
    const Eigen::Vector2d back = (*came_from - plan(anchor)).cast<double>();
    const auto lean = [&](const Plan& step) { return back.dot(step.cast<double>().normalized()); };
    std::stable_sort(steps.begin(), steps.end(),
                     [&](const Plan& a, const Plan& b) { return lean(a) > lean(b); });
  }
  std::optional<Point> first_free;
  for (const Plan& step : steps) {
    const Point spot = anchor + raised(step, 0);
    if (!is_free(board, spot)) continue;
    // A step toward a walker that came at a glancing angle can land beyond the wall.
    if (!came_from || is_clear(board, spot, raised(*came_from, spot.z()))) return spot;
    if (!first_free) first_free = spot;
  }
  return first_free;
}

std::vector<Point> outline_of(const Board& board, const Body& body) {
  std::vector<Point> outline{body.anchor};
  for (const Cube& cube : body.cubes) {
    if (cube.keeps(0) && cube.centre != body.anchor) outline.push_back(cube.centre);
  }
  const Cube whole{(body.box.low + body.box.high) / 2, width_of(body.size).steps / 2};
  for (int corner = 1; corner < cube_samples; ++corner) {
    if (is_kept(board, body.anchor, whole.sample(corner))) outline.push_back(whole.sample(corner));
  }
  std::sort(outline.begin(), outline.end(), [](const Point& a, const Point& b) {
    return std::tuple{a.z(), a.y(), a.x()} < std::tuple{b.z(), b.y(), b.x()};
  });
  return outline;
}

Body body_at(const Board& board, Size size, const Point& anchor, Coord half) {
  const Coord width = width_of(size).steps;
  const Point low = anchor - Point{width / 2, width / 2, half};
  Body body{size, {low, low + Point::Constant(width)}, anchor};
  for (Coord z = half; z < width; z += cell_steps) {
    for (Coord y = half; y < width; y += cell_steps) {
      for (Coord x = half; x < width; x += cell_steps) {
        body.cubes.push_back(sample_cube(board, anchor, low + Point{x, y, z}, half));
      }
    }
  }
  body.outline = outline_of(board, body);
  return body;
}

}  // namespace

Length width_of(Size size) {
  constexpr std::array<Coord, 6> half_cells{1, 2, 2, 4, 6, 8};
  return {half_cells[static_cast<std::size_t>(size)] * half_cell};
}

Cube sample_cube(const Board& board, const Point& anchor, const Point& centre, Coord half) {
  Cube cube{centre, half, 0, solid_around(board, centre).has_value()};
  for (int index = 0; index < cube_samples; ++index) {
    if (is_kept(board, anchor, cube.sample(index))) cube.kept |= static_cast<std::uint16_t>(1U << index);
  }
  return cube;
}

std::variant<Body, NoRoom> stand(const Board& board, Size size, Point foot,
                                 const std::optional<Plan>& came_from) {
  const Coord half = std::min(half_cell, width_of(size).steps / 2);
  Point anchor = foot + Point{0, 0, half};
  while (const std::optional<ObstructionId> solid = solid_around(board, anchor)) {
    if (board[*solid].top == unlimited_height) return NoRoom{*solid};
    anchor.z() = board[*solid].top + half;
  }
  if (const std::optional<ObstructionId> wall = occupant(board, anchor)) {
    const std::optional<Point> beside = step_aside(board, anchor, came_from);
    if (!beside) return NoRoom{*wall};
    anchor = *beside;
  }
  return body_at(board, size, anchor, half);
}

Length distance_between(const Body& from, const Body& to, Diagonals rule) {
  Length nearest{unlimited_height};
  for (const Cube& cube : to.cubes) nearest = std::min(nearest, measure(from.box, cube.centre, rule));
  return nearest;
}

}  // namespace areacast
