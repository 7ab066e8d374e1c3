// Which of the map's cells an area affects. A cell is lit exactly when `cell_exposure` says it is reached.
#pragma once

#include <span>

#include "geometry/cell_samples.hpp"
#include "geometry/fan.hpp"
#include "geometry/sieve.hpp"

namespace areacast {

/// One cell of the map in one band of layers. Bit `k` of each mask is the layer `first + k`.
struct CellStack {
  Cell cell;
  Layer first;
  LayerMask covered = 0;
  LayerMask lit = 0;
  std::uint32_t pattern = 0;  ///< see `Lighting::kept`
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
  std::span<const CellStack> cover(const Board& board, const Grid& grid, const Area& area, LayerRange layers);
  /// The samples that a stack from the last query keeps.
  const KeptLayers& kept(const CellStack& stack) const { return bands_[band_of(stack.first)][stack.pattern]; }

 private:
  void cover_band(const Board& board, const Grid& grid, const Area& area, const Hull& hull, const Box& bounds,
                  Layer first, LayerMask wanted);
  void take_sifted(Grid grid, const Area& area, Layer first);
  void gather(const Board& board, const Grid& grid, const Route& route, const Hull& hull, const Box& centres);
  void trace_centres(const Board& board, Layer first);
  void trace_corners(const Board& board, GridKind grid, Layer first);
  LayerMask settle(const Board& board, const Point& base, LayerMask unsure) const;

  std::vector<CellStack> result_;  ///< never shrinks; the first `size_` are in use
  std::size_t size_ = 0;
  std::vector<CellSamples> bands_;  ///< the lowest first
  Sifted sifted_;
  Stacks dark_;  ///< the band's stacks that have a covered layer whose centre is not reached yet
  Fan fan_;
  Traced traced_;
};

/// The layer shown for an area: the one half a cell above the surface below its origin.
Layer usual_layer(const Board& board, const Area& area);

}  // namespace areacast
