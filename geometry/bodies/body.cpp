#include "geometry/bodies/body.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "geometry/board/space.hpp"
#include "geometry/core/exact.hpp"
#include "geometry/lines.hpp"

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
    Point spot = anchor + raised(step, 0);
    if (!is_free(board, spot)) continue;
    // A step toward a walker that came at a glancing angle can land beyond the wall.
    if (!came_from || is_clear(board, spot, raised(*came_from, spot.z()))) return spot;
    if (!first_free) first_free = spot;
  }
  return first_free;
}

/// The drawn-in corners of the box. On hexes, they are those corners of the lowest and highest hexes that lie
/// on the footprint's edge and belong to no other of its hexes.
std::vector<Point> outer_corners(const Body& body) {
  const Cube whole{(body.box.low + body.box.high) / 2, width_of(body.size).steps / 2};
  std::vector<Point> corners;
  if (!body.cubes.front().is_hex()) {
    for (int corner = 1; corner < cube_samples; ++corner) corners.push_back(whole.sample(corner));
    return corners;
  }
  for (const Cube& cube : body.cubes) {
    if (cube.centre.z() != body.anchor.z()) break;
    for (const Plan& offset : drawn_in_hex(cube.grid)) {
      const Point corner = cube.centre + raised(offset, 0);
      const auto touches = [&](const Cube& other) {
        return (other.centre - corner).squaredNorm() < hex_pitch * hex_pitch;
      };
      if (std::count_if(body.cubes.begin(), body.cubes.end(), touches) > 1) continue;
      for (const int level : {1, 5}) corners.push_back(raised(plan(corner), whole.sample(level).z()));
    }
  }
  return corners;
}

std::vector<Point> outline_of(const Board& board, const Body& body) {
  std::vector<Point> outline{body.anchor};
  for (const Cube& cube : body.cubes) {
    if (cube.keeps(0) && cube.centre != body.anchor) outline.push_back(cube.centre);
  }
  for (const Point& corner : outer_corners(body)) {
    if (is_kept(board, body.anchor, corner)) outline.push_back(corner);
  }
  std::sort(outline.begin(), outline.end(), [](const Point& a, const Point& b) {
    return std::tuple{a.z(), a.y(), a.x()} < std::tuple{b.z(), b.y(), b.x()};
  });
  return outline;
}

Body body_at(const Board& board, Size size, const Point& anchor, Coord half, GridKind grid) {
  const Coord width = width_of(size).steps;
  const Point low = anchor - Point{width / 2, width / 2, half};
  Body body{size, {low, low + Point::Constant(width)}, anchor};
  const std::vector<Plan> cells = footprint(grid, ceil_div(width, cell_steps));
  for (Coord z = 0; z < width; z += cell_steps) {
    for (const Plan& cell : cells)
      body.cubes.push_back(sample_cube(board, anchor, anchor + raised(cell, z), half, grid));
  }
  body.outline = outline_of(board, body);
  return body;
}

/// The share of a level `direction` at which the ray from the anchor crosses the last side of a token's
/// hexes.
Fraction last_hex_side(const Body& body, const Plan& direction) {
  const std::array<Plan, 6> corners = hex_corners(body.cubes.front().grid);
  Fraction last;
  for (const Cube& cube : body.cubes) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Plan a = plan(Point{cube.centre - body.anchor}) + corners[i];
      const Plan b = plan(Point{cube.centre - body.anchor}) + corners[(i + 1) % corners.size()];
      const Fraction share{cross(a, b), cross(a, direction) + cross(direction, b)};
      if (cross(a, direction) < 0 || cross(direction, b) < 0 || share.denominator == 0) continue;
      last = std::max(last, share);
    }
  }
  return last;
}

}  // namespace

Length width_of(Size size) {
  switch (size) {
    case Size::tiny: return {half_cell};
    case Size::small:
    case Size::medium: return {cell_steps};
    case Size::large: return {2 * cell_steps};
    case Size::huge: return {3 * cell_steps};
    case Size::gargantuan: return {4 * cell_steps};
  }
  std::unreachable();
}

Plan foot_in(const Grid& grid, Cell cell, Size size) {
  return grid.centre(cell) - footprint(grid.kind(), ceil_div(width_of(size).steps, cell_steps)).front();
}

Cell first_cell(const Grid& grid, const Plan& foot, Size size) {
  return grid.cell_at(foot - (foot_in(grid, {0, 0}, size) - grid.centre({0, 0})));
}

Cube sample_cube(const Board& board, const Point& anchor, const Point& centre, Coord half, GridKind grid) {
  Cube cube{centre, half, 0, solid_around(board, centre).has_value(), grid};
  for (int index = 0; index < cube.samples(); ++index) {
    if (is_kept(board, anchor, cube.sample(index))) cube.kept |= static_cast<std::uint16_t>(1U << index);
  }
  return cube;
}

std::expected<Body, NoRoom> stand(const Board& board, Size size, const Point& foot,
                                  const std::optional<Plan>& came_from, GridKind grid) {
  const Coord half = std::min(half_cell, width_of(size).steps / 2);
  Point anchor = foot + Point{0, 0, half};
  while (const std::optional<ObstructionId> solid = solid_around(board, anchor)) {
    if (board[*solid].top == unlimited_height) return std::unexpected{NoRoom{*solid}};
    anchor.z() = board[*solid].top + half;
  }
  if (const std::optional<ObstructionId> wall = occupant(board, anchor)) {
    const std::optional<Point> beside = step_aside(board, anchor, came_from);
    if (!beside) return std::unexpected{NoRoom{*wall}};
    anchor = *beside;
  }
  return body_at(board, size, anchor, half, grid);
}

Point exit_point(const Body& body, const Point& direction) {
  const bool hexes = body.cubes.front().is_hex();
  std::optional<Fraction> nearest;
  if (hexes && !plan(direction).isZero()) nearest = last_hex_side(body, plan(direction));
  for (int axis = hexes ? 2 : 0; axis < 3; ++axis) {
    if (direction[axis] == 0) continue;
    const Coord face = direction[axis] > 0 ? body.box.high[axis] : body.box.low[axis];
    const Fraction share{std::abs(face - body.anchor[axis]), std::abs(direction[axis])};
    if (!nearest || share < *nearest) nearest = share;
  }
  return part_way(body.anchor, direction, *nearest);
}

Length distance_between(const Body& from, const Body& to, Ruler ruler) {
  Length nearest{unlimited_height};
  for (const Cube& cube : to.cubes) nearest = std::min(nearest, measure(from.box, cube.centre, ruler));
  return nearest;
}

}  // namespace areacast
