// Pushes, which go straight and stop at walls.
#include <algorithm>

#include "geometry/paths.hpp"
#include "geometry/paths/mover.hpp"

namespace areacast::paths {
namespace {

/// The line of a push.
struct PushLine {
  Point start;
  Position direction;
  /// A line that only brushes a corner may cut it once its end is rounded to the lattice, so by default an
  /// end one step to either side will do too.
  bool strict = false;

  /// An end about `steps` along the line that `accept` allows, if there is one.
  template <class Accept>
  std::optional<Point> end_after(double steps, Accept&& accept) const {
    const Point nearest = start + nearest_point(direction * steps);
    const Point aside = nearest_point({-direction.y(), direction.x(), 0});
    for (const Point& end : {nearest, Point{nearest + aside}, Point{nearest - aside}}) {
      if (accept(end)) return end;
      if (strict) break;
    }
    return std::nullopt;
  }

  bool is_open(const Passage& passage, std::span<const Plan> part, double steps) const {
    return std::ranges::all_of(part, [&](const Plan& offset) {
      const Point shift = raised(offset, 0);
      return end_after(steps, [&](const Point& end) { return passage.is_open(start + shift, end + shift); })
          .has_value();
    });
  }
};

/// Moves by whole cells, each time to the one nearest the line. While the line itself is open, the token
/// passes over a cell that it cannot get to.
Point pushed_on_grid(const Mover& mover, const Grid& grid, std::span<const Plan> part, const Point& start,
                     const Position& direction, Length distance, Ruler ruler) {
  constexpr double far = 1e9;  // so far that rounding up to a cell is lost
  const Length span = measure(nearest_point(direction * far), {Diagonals::equal, grid.kind()});
  const double stride = far * cell_steps / static_cast<double>(span.steps);
  const Plan home = grid.centre({});
  Point at = start;
  for (int count = 1;; ++count) {
    const Plan on_line = plan(nearest_point(count * stride * direction));
    const Point offset = raised(grid.centre(grid.cell_at(home + on_line)) - home, 0);
    const Point next = start + offset;
    if (measure(offset, ruler) > distance || !mover.bounds.grown(cell_steps).contains(plan(next))) return at;
    const bool steps_on = mover.can_move_straight(part, at, next);
    if (!steps_on && !PushLine{start, direction}.is_open(mover.passage, part, count * stride)) return at;
    if (steps_on || mover.can_move_straight(part, start, next)) at = next;
  }
}

/// Stops with the token's front, not its middle, at the wall.
Point pushed_freely(const Mover& mover, std::span<const Plan> part, const Point& start,
                    const Position& direction, Length distance) {
  const auto rests_at = [&](const Point& end) {
    const auto is_inside = [&](const Plan& offset) { return mover.bounds.contains(plan(end) + offset); };
    return std::ranges::all_of(part, is_inside) && mover.can_move_straight(part, start, end);
  };
  const auto place_after = [&](Coord steps, bool strict = false) {
    const PushLine line{start, direction, strict};
    const auto front = static_cast<double>(steps + mover.lift.z());
    return line.is_open({mover.passage.board, Sense::movement}, part, front)
               ? line.end_after(static_cast<double>(steps), rests_at)
               : std::nullopt;
  };
  if (const std::optional<Point> end = place_after(distance.steps)) return *end;
  Coord allowed = 0;
  for (Coord refused = distance.steps; refused - allowed > 1;) {
    const Coord middle = (allowed + refused) / 2;
    (place_after(middle) ? allowed : refused) = middle;
  }
  // An end to one side gets a step or two further toward a slanted wall, which is no reason to leave the
  // line.
  for (Coord steps = allowed; steps > allowed - 4; --steps) {
    if (steps == 0) return start;
    if (const std::optional<Point> end = place_after(steps, true)) return *end;
  }
  return place_after(allowed).value_or(start);
}

}  // namespace
}  // namespace areacast::paths

namespace areacast {

Point pushed(const Board& board, const Grid& grid, const Body& body, const Plan& direction, Length distance,
             Ruler ruler) {
  const paths::Mover mover{board, grid, body};
  if (direction.isZero()) return body.anchor - mover.lift;
  std::vector<Plan> part{Plan::Zero()};  // the anchor, and the cells on its side of any wall
  for (const Plan& cell : mover.cells) {
    const Point centre = body.anchor + raised(cell, 0);
    if (!cell.isZero() && mover.passage.is_free(centre) && mover.passage.is_open(body.anchor, centre))
      part.push_back(cell);
  }
  const paths::Position unit = raised(direction, 0).cast<double>().normalized();
  distance = std::min(distance, Length{coord_limit});
  const Point rest = ruler.counts_cells()
                         ? paths::pushed_on_grid(mover, grid, part, body.anchor, unit, distance, ruler)
                         : paths::pushed_freely(mover, part, body.anchor, unit, distance);
  return rest - mover.lift;
}

}  // namespace areacast
