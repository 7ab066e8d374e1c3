#include "geometry/core/distance.hpp"

#include <algorithm>
#include <array>

namespace areacast {
namespace {

Coord whole_cells(Coord steps) { return ceil_div(std::abs(steps), cell_steps); }

/// Cell counts along the two level axes, the larger first. On hexes: the number of steps, and 0.
using LevelCells = std::pair<Coord, Coord>;

Length count_cells(LevelCells level, Coord height, Diagonals rule) {
  const Coord up = whole_cells(height);
  const Coord most = std::max(level.first, up);
  const Coord least = std::min(level.second, up);
  const Coord middle = std::clamp(up, level.second, level.first);
  return {cell_steps * (rule == Diagonals::equal ? most : (4 * most + 2 * middle + least) / 4)};
}

/// The range of `hex_axes` that the hexes of a token `cells` wide take, from the middle of its footprint.
const Box& hex_span(Coord cells) {
  static const std::array<Box, 4> spans = [] {
    std::array<Box, 4> all;
    for (Coord width = 2; width <= 4; ++width) {
      for (const Plan& centre : footprint(GridKind::hex_odd_rows, width)) {
        all[width - 1] = all[width - 1].joined(Box::around(hex_axes(GridKind::hex_odd_rows, centre), 0));
      }
    }
    return all;
  }();
  return spans[std::clamp<Coord>(cells, 1, 4) - 1];
}

LevelCells level_cells(const Plan& offset, GridKind grid) {
  if (is_hex(grid)) return {ceil_div(hex_axes(grid, offset).cwiseAbs().maxCoeff(), hex_step), 0};
  const Coord x = whole_cells(offset.x());
  const Coord y = whole_cells(offset.y());
  return {std::max(x, y), std::min(x, y)};
}

LevelCells level_cells(const Rect& from, const Plan& to, GridKind grid) {
  const Coord width = from.high.x() - from.low.x();
  if (!is_hex(grid) || width == 0) return level_cells(to - from.nearest(to), grid);
  const Point axes = hex_axes(grid, to - (from.low + from.high) / 2);
  const Coord beyond = (axes - hex_span(width / cell_steps).nearest(axes)).cwiseAbs().maxCoeff();
  return {ceil_div(beyond - hex_radius * cell_steps, hex_step), 0};
}

}  // namespace

Length measure(const Point& offset, Ruler ruler) {
  if (ruler.counts_cells())
    return count_cells(level_cells(plan(offset), ruler.grid), offset.z(), ruler.diagonals);
  const Coord square = offset.squaredNorm();
  const auto root = static_cast<Coord>(std::sqrt(static_cast<double>(square)));
  return {root * root < square ? root + 1 : root};
}

Length measure(const Box& box, const Point& to, Ruler ruler) {
  const Point offset = to - box.nearest(to);
  if (!ruler.counts_cells()) return measure(offset, ruler);
  return count_cells(level_cells(plan(box), plan(to), ruler.grid), offset.z(), ruler.diagonals);
}

Coord height_within(const Box& box, const Plan& spot, Length limit, Ruler ruler) {
  const auto [more, fewer] = level_cells(plan(box), spot, ruler.grid);
  const Coord cells = limit.steps / cell_steps;
  if (ruler.diagonals == Diagonals::equal) return more <= cells ? cells * cell_steps : -1;
  // In quarters of a cell, the height counts 4, 2 or 1 as it is the longest axis, the next or the last.
  const Coord quarters = 4 * cells + 3;
  return cell_steps * std::min({floor_div(quarters - 2 * more - fewer, 4),
                                floor_div(quarters - 4 * more - fewer, 2), quarters - 4 * more - 2 * fewer});
}

}  // namespace areacast
