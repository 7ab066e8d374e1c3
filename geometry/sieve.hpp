// Which cells an area covers, many at a time.
#pragma once

#include "geometry/area.hpp"
#include "geometry/stacks.hpp"

namespace areacast {

/// The cells of a block that an area may cover, row by row. The `unsure` layers are left to `covers_cell`.
struct Sifted {
  /// A block has at most this many cells, which is more than any row.
  static constexpr std::int32_t most_cells = 16'384;

  std::size_t size = 0;
  std::vector<std::uint32_t> cells;  ///< the row in the high half, and the column in the low one
  std::vector<LayerMask> yes, unsure;

  Cell cell(std::size_t index) const {
    return {static_cast<std::int32_t>(cells[index] & 0xFFFFU), static_cast<std::int32_t>(cells[index] >> 16)};
  }
};

/// Settles the cubes that are well inside or outside `hull`, the area's, in the `wanted` layers of a band
/// whose lowest centres are at `base`. No cube that is covered is more than `extent` from another on any
/// axis.
void sift(const Area& area, const Hull& hull, Coord extent, const Grid& grid, const CellBlock& block,
          Coord base, LayerMask wanted, Sifted& sifted);

}  // namespace areacast
