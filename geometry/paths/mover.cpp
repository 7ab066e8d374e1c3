#include "geometry/paths/mover.hpp"

#include <algorithm>

namespace areacast::paths {

Mover::Mover(const Board& board, const Grid& grid, const Body& body)
    : passage{board, Sense::movement, body.size == Size::tiny ? cell_steps / 20 : cell_steps / 5},
      lift{0, 0, body.anchor.z() - body.elevation()},
      bounds{grid.extent().grown(-lift.z())} {
  for (const Cube& cube : body.cubes) {
    if (cube.centre.z() != body.anchor.z()) continue;
    cells.emplace_back(plan(cube.centre) - plan(body.anchor));
    bounds = bounds.joined(Rect::around(plan(cube.centre), 0));
  }
}

bool Mover::can_move_straight(std::span<const Plan> part, const Point& from, const Point& to) const {
  return std::ranges::all_of(part, [&](const Plan& offset) {
    const Point a = from + raised(offset, 0);
    const Point b = to + raised(offset, 0);
    // A token that has stepped off a wall is one step out of line with the cells.
    return bounds.grown(1).contains(plan(b)) && passage.is_open(a, b) && passage.is_free(b);
  });
}

bool Mover::can_move_without_cutting(std::span<const Plan> part, const Point& from, const Point& to) const {
  return can_move_straight(part, from, to) && std::ranges::all_of(part, [&](const Plan& offset) {
           return passage.is_free((from + to + 2 * raised(offset, 0)) / 2);
         });
}

bool Mover::is_undivided(std::span<const Plan> part, const Point& at) const {
  const Passage thin{passage.board, passage.sense};
  for (std::size_t i = 0; i < part.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const bool adjacent = (part[i] - part[j]).squaredNorm() <= (cell_steps + 1) * (cell_steps + 1);
      if (adjacent && !thin.is_open(at + raised(part[i], 0), at + raised(part[j], 0))) return false;
    }
  }
  return true;
}

std::vector<Plan> Mover::cells_joined(const Point& at) const {
  const Passage thin{passage.board, passage.sense};
  std::vector<Plan> joined;
  std::vector<Plan> rest = cells;
  const auto join_to = [&](const Point& from) {
    std::erase_if(rest, [&](const Plan& cell) {
      const Point centre = at + raised(cell, 0);
      const bool joins = cell.isZero() || (thin.is_free(centre) && thin.is_open(from, centre));
      if (joins) joined.push_back(cell);
      return joins;
    });
  };
  join_to(at);
  std::size_t next = 0;
  while (next < joined.size()) join_to(at + raised(joined[next++], 0));  // which appends to `joined`
  return joined;
}

}  // namespace areacast::paths
