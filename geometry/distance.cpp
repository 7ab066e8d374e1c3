#include "geometry/distance.hpp"

#include <algorithm>
#include <array>

namespace areacast {

Length measure(const Point& offset, Diagonals rule) {
  if (rule == Diagonals::euclidean) {
    const Coord square = offset.squaredNorm();
    const auto root = static_cast<Coord>(std::sqrt(static_cast<double>(square)));
    return {root * root < square ? root + 1 : root};
  }
  std::array<Coord, 3> cells{};
  for (int axis = 0; axis < 3; ++axis) cells[axis] = ceil_div(std::abs(offset[axis]), cell_steps);
  std::sort(cells.begin(), cells.end());
  const auto [least, middle, most] = cells;
  return {cell_steps * (rule == Diagonals::equal ? most : (4 * most + 2 * middle + least) / 4)};
}

}  // namespace areacast
