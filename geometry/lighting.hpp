// Which of the map's cells an area affects. A cell is lit exactly when `cell_exposure` says it is reached.
#pragma once

#include <span>

#include "geometry/cells/cell_filter.hpp"
#include "geometry/cells/cell_samples.hpp"
#include "geometry/cells/horizon.hpp"

namespace areacast {

/// One cell of the map in one band of layers. Bit `k` of each mask is the layer `first + k`.
struct CellStack {
  Cell cell;
  Layer first;
  LayerMask covered = 0;
  LayerMask lit = 0;
};

/// The layers `first..last`.
struct LayerRange {
  Layer first{0};
  Layer last{static_cast<std::int32_t>(coord_limit / cell_steps)};
};

/// Keeps its caches and working memory between queries, so hold on to one for each thread.
/// What a query returns is good until the next one.
class Lighting {
 public:
  /// The cells that the shape covers in some layer, row by row within each band, with those that are lit.
  std::span<const CellStack> light(const Board& board, const Grid& grid, const Area& area,
                                   LayerRange layers = {});

  /// The lit cells of one layer, row by row.
  std::vector<Cell> lit_cells(const Board& board, const Grid& grid, const Area& area, Layer layer);

  /// The first half of `light`, for a range within one band: it finds what is covered, and traces no line.
  std::span<const CellStack> covered_cells(const Board& board, const Grid& grid, const Area& area,
                                           LayerRange layers);
  /// The samples that a stack from the last query keeps. The reference is good until the next query.
  const cells::KeptLayers& kept(const CellStack& stack) {
    return bands_[band_of(stack.first)].kept(stack.cell);
  }

 private:
  /// One band of layers of a query.
  struct Band {
    const Board& board;
    const Grid& grid;
    Layer first;
    LayerMask wanted;
  };

  void find_covered(const Band& band, const Area& area, const Hull& hull, const Box& bounds);
  void settle_unsure(const Area& area, Coord base);
  const cells::NearWalls& gather(const Band& band, const Route& route, const Hull& hull, const Box& centres);
  void trace_tiles(const Band& band, const cells::NearWalls& walls);
  void trace(const Band& band, const cells::NearWalls& walls, Stacks& dark);
  void take_hits(const Band& band, const Route& route, Stacks& dark, std::span<const Plan> offsets,
                 int first_sample, Coord height);

  std::vector<CellStack> result_;  ///< never shrinks; the first `size_` are in use
  std::size_t size_ = 0;
  std::vector<cells::CellSamples> bands_;  ///< the lowest first
  /// After `find_covered`, its stacks are those that may have a covered layer that is not lit yet.
  cells::FilteredCells filtered_;
  cells::WallGatherer gatherer_;
  cells::Traced traced_;
  cells::Horizon horizon_;
  std::vector<std::vector<std::uint32_t>> tiles_;  ///< by tile, the stacks that are not lit yet
  Stacks tile_;
};

/// The layer shown for an area: the one half a cell above the surface below its origin.
Layer usual_layer(const Board& board, const Area& area);

}  // namespace areacast
