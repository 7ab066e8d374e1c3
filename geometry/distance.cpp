#include "geometry/distance.hpp"

#include <algorithm>
#include <array>

namespace areacast {
namespace {

Coord whole_cells(Coord steps) { return ceil_div(std::abs(steps), cell_steps); }

Length count_cells(std::array<Coord, 3> cells, Diagonals rule) {
  std::sort(cells.begin(), cells.end());
  const auto [least, middle, most] = cells;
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

}  // namespace

Length measure(const Point& offset, Ruler ruler) {
  if (!ruler.counts_cells()) {
    const Coord square = offset.squaredNorm();
    const auto root = static_cast<Coord>(std::sqrt(static_cast<double>(square)));
    return {root * root < square ? root + 1 : root};
  }
  if (is_hex(ruler.grid)) {
    const Coord steps = ceil_div(hex_axes(ruler.grid, plan(offset)).cwiseAbs().maxCoeff(), hex_step);
    return count_cells({steps, 0, whole_cells(offset.z())}, ruler.diagonals);
  }
  return count_cells({whole_cells(offset.x()), whole_cells(offset.y()), whole_cells(offset.z())},
                     ruler.diagonals);
}

Length measure(const Box& box, const Point& to, Ruler ruler) {
  const Point offset = to - box.nearest(to);
  const Coord width = box.high.x() - box.low.x();
  if (!is_hex(ruler.grid) || !ruler.counts_cells() || width == 0) return measure(offset, ruler);

  const Point axes = hex_axes(ruler.grid, plan(Point{to - (box.low + box.high) / 2}));
  const Coord beyond = (axes - hex_span(width / cell_steps).nearest(axes)).cwiseAbs().maxCoeff();
  const Coord steps = ceil_div(beyond - hex_radius * cell_steps, hex_step);
  return count_cells({steps, 0, whole_cells(offset.z())}, ruler.diagonals);
}

}  // namespace areacast
