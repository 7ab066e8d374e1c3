// Pushes, which go straight and stop at walls.
#include <algorithm>

#include "geometry/mover.hpp"
#include "geometry/ways.hpp"

namespace areacast {
namespace {

/// Moves by whole cells, each time to the one nearest the line.
Point pushed_on_grid(const Mover& mover, const Grid& grid, std::span<const Plan> part, const Point& start,
                     const Position& direction, Length distance, Ruler ruler) {
  constexpr double far = 1e9;  // so far that rounding up to a cell is lost
  const Length span = measure(nearest_point(direction * far), {Diagonals::equal, grid.kind()});
  const Position stride = direction * far * cell_steps / static_cast<double>(span.steps);
  const Plan home = grid.centre({});
  Point at = start;
  for (int count = 1;; ++count) {
    const Point offset =
        raised(grid.centre(grid.cell_at(home + plan(nearest_point(count * stride)))) - home, 0);
    const Point next = start + offset;
    if (measure(offset, ruler) > distance || !mover.slides(part, at, next)) return at;
    at = next;
  }
}

/// Stops with the token's front, not its middle, at the wall.
Point pushed_freely(const Mover& mover, std::span<const Plan> part, const Point& start,
                    const Position& direction, Length distance) {
  const auto after = [&](Coord steps) -> Point {
    return start + nearest_point(direction * static_cast<double>(steps));
  };
  const auto allows = [&](Coord steps) {
    return std::ranges::all_of(part, [&](const Plan& offset) {
      const Point shift = raised(offset, 0);
      return mover.bounds.contains(plan(after(steps)) + offset) &&
             mover.passage.is_free(after(steps) + shift) &&
             mover.passage.is_open(start + shift, after(steps) + shift) &&
             Passage{mover.passage.board, Sense::movement}.is_open(start + shift,
                                                                   after(steps + mover.lift.z()) + shift);
    });
  };
  Coord allowed = 0;
  for (Coord refused = distance.steps + 1; refused - allowed > 1;) {
    const Coord middle = (allowed + refused) / 2;
    (allows(middle) ? allowed : refused) = middle;
  }
  return after(allowed);
}

}  // namespace

Point pushed(const Board& board, const Grid& grid, const Body& body, const Plan& direction, Length distance,
             Ruler ruler) {
  const Mover mover{board, grid, body};
  if (direction.isZero()) return body.anchor - mover.lift;
  std::vector<Plan> part{Plan::Zero()};  // the anchor, and the cells on its side of any wall
  for (const Plan& cell : mover.cells) {
    const Point centre = body.anchor + raised(cell, 0);
    if (!cell.isZero() && mover.passage.is_free(centre) && mover.passage.is_open(body.anchor, centre))
      part.push_back(cell);
  }
  const Position unit = raised(direction, 0).cast<double>().normalized();
  distance = std::min(distance, Length{coord_limit});
  const Point rest = ruler.counts_cells()
                         ? pushed_on_grid(mover, grid, part, body.anchor, unit, distance, ruler)
                         : pushed_freely(mover, part, body.anchor, unit, distance);
  return rest - mover.lift;
}

}  // namespace areacast
