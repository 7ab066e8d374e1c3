#include "geometry/cells/cell_samples.hpp"

namespace areacast::cells {
namespace {

constexpr LayerMask all_layers = layer_bits(0, band_layers);

/// The layers that may differ from the one under them, or none if nothing stands in `rect`.
LayerMask changing_layers(const Board& board, const Rect& rect, Layer first) {
  LayerMask layers = 0;
  const auto note = [&](const Rect& bounds, ObstructionId id) {
    if (!bounds.meets(rect) || !board.stops(id, Sense::effect)) return false;
    layers |= 1;
    for (const Coord level : {board[id].bottom, board[id].top}) {
      const Coord layer = Layer::holding(level).index - first.index;
      if (level > 0) layers |= layer_bits(layer, layer + 1);
    }
    return false;
  };
  board.segments_over(rect, [&](const Segment& each) { return note(each.bounds(), each.owner); });
  board.solids_over(rect, [&](const SolidBounds& each) { return note(each.rect, each.owner); });
  return layers;
}

}  // namespace

void CellSamples::prepare(const Board& board, const Grid& grid, Layer first) {
  if (board.revision() == board_.revision() && grid == grid_ && first == first_) return;
  board_ = board;
  grid_ = grid;
  first_ = first;
  tile_columns_ = (grid.columns() >> tile_shift) + 1;
  tiles_.clear();
  tiles_.resize(static_cast<std::size_t>(tile_columns_) * ((grid.rows() >> tile_shift) + 1));
  KeptLayers all;
  all.fill(all_layers);
  numbers_ = {{all, whole}};
  patterns_.assign(whole + 1, &numbers_.begin()->first);
  rare_.clear();
}

std::uint32_t CellSamples::find_pattern(Cell cell) {
  if (const auto known = rare_.find({cell.row, cell.column}); known != rare_.end()) return known->second;
  const Plan centre = grid_.centre(cell);
  KeptLayers kept = *patterns_[whole];
  each_layer(changing_layers(board_, Rect::around(centre, cell_reach(grid_.kind()) - corner_inset), first_),
             [&](int layer) {
               const Cube cube =
                   cell_cube(board_, raised(centre, first_.centre() + layer * cell_steps), grid_.kind());
               const LayerMask upward = layer_bits(layer, band_layers);
               for (int sample = 0; sample < cube.samples(); ++sample) {
                 kept[sample] =
                     cube.keeps(sample) && !cube.buried ? kept[sample] | upward : kept[sample] & ~upward;
               }
             });
  std::uint32_t pattern = whole;
  if (kept != *patterns_[whole]) {
    const auto [entry, is_new] = numbers_.try_emplace(kept, patterns_.size());
    if (is_new) patterns_.push_back(&entry->first);
    pattern = entry->second;
  }
  if (pattern > std::numeric_limits<Tile::value_type>::max()) return rare_[{cell.row, cell.column}] = pattern;
  auto& tile = tiles_[(cell.row >> tile_shift) * tile_columns_ + (cell.column >> tile_shift)];
  if (!tile) tile = std::make_unique<Tile>();
  return (*tile)[place_in_tile(cell)] = static_cast<Tile::value_type>(pattern);
}

}  // namespace areacast::cells
