// Which samples each cell keeps. That changes only with the board, so it is worked out once a revision.
#pragma once

#include <array>
#include <map>
#include <memory>

#include "geometry/bodies/body.hpp"
#include "geometry/core/stacks.hpp"

namespace areacast::cells {

/// For each of a cube's samples, the layers of a band that keep it. A buried cube keeps none.
using KeptLayers = std::array<LayerMask, most_samples>;

class CellSamples {
 public:
  CellSamples() = default;
  CellSamples(CellSamples&&) = default;
  CellSamples& operator=(CellSamples&&) = default;

  /// Clears the cache, unless it is for this board, grid and band. The band starts at `first`.
  void prepare(const Board& board, const Grid& grid, Layer first);

  /// The samples that a cell of the map keeps. The reference is good until `prepare` clears the cache.
  const KeptLayers& kept(Cell cell) {
    const auto& tile = tiles_[(cell.row >> tile_shift) * tile_columns_ + (cell.column >> tile_shift)];
    const std::uint32_t known = tile ? (*tile)[place_in_tile(cell)] : unknown;
    const std::uint32_t pattern = known != unknown ? known : find_pattern(cell);
    return *patterns_[pattern];
  }

 private:
  static constexpr int tile_shift = 5;
  static constexpr std::uint32_t unknown = 0;
  static constexpr std::uint32_t whole = 1;  ///< the pattern that keeps everything
  /// A byte a cell keeps a large map in the processor's cache. Most maps have only a few dozen patterns.
  using Tile = std::array<std::uint8_t, std::size_t{1} << (2 * tile_shift)>;

  static int place_in_tile(Cell cell) {
    constexpr int low_bits = (1 << tile_shift) - 1;
    return (cell.row & low_bits) << tile_shift | (cell.column & low_bits);
  }
  std::uint32_t find_pattern(Cell cell);

  Board board_;
  Grid grid_;
  Layer first_;
  int tile_columns_ = 0;
  std::vector<std::unique_ptr<Tile>> tiles_;
  std::map<KeptLayers, std::uint32_t> numbers_;
  std::vector<const KeptLayers*> patterns_;  ///< the keys of `numbers_`, by number
  std::map<std::pair<std::int32_t, std::int32_t>, std::uint32_t> rare_;  ///< cells whose patterns fit no byte
};

}  // namespace areacast::cells
