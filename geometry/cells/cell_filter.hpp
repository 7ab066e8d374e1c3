// Which cells an area covers, many at a time.
#pragma once

#include "geometry/areas/area.hpp"
#include "geometry/core/stacks.hpp"

namespace areacast::cells {

/// The cells that an area may cover, row by row.
struct FilteredCells {
  /// A block has at most this many cells, which is more than any row.
  static constexpr std::int32_t most_cells = 16'384;
  /// A flag in a stack's unsure mask: the source or a cone's mouth affects those layers, not just the shape.
  static constexpr LayerMask needs_exact_test = 1U << 31;

  /// Each stack's `wanted` holds the layers that are surely covered, and its `slot` holds its cell.
  Stacks stacks;
  std::vector<LayerMask> unsure;  ///< by stack, the layers that need `covers_cell`
  bool any_unsure = false;

  /// The row is in the high half of a slot, and the column in the low one.
  static Cell cell_in(std::uint32_t slot) {
    return {static_cast<std::int32_t>(slot & 0xFFFFU), static_cast<std::int32_t>(slot >> 16)};
  }
};

/// A bound, in steps, on the float rounding error of a position in a hull that is `extent` across.
inline float hull_rounding(Coord extent) { return 0.25F + 4e-6F * static_cast<float>(extent); }

/// Adds a block's cells to `filtered`. It settles the cubes that are well inside or outside `hull`, the
/// area's, in the `wanted` layers of a band whose lowest centres are at `base`. No cube that is covered is
/// more than `extent` from another on any axis.
void filter_cells(const Area& area, const Hull& hull, Coord extent, const Grid& grid, const CellBlock& block,
                  Coord base, LayerMask wanted, FilteredCells& filtered);

}  // namespace areacast::cells
