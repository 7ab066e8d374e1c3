#include "geometry/lighting.hpp"

#include "geometry/sieve.hpp"
#include "geometry/space.hpp"

namespace areacast {
namespace {

Layer band_holding(Layer layer) { return {layer.index - layer.index % band_layers}; }

/// The area's bounds, cut down to the centres of `layers`.
Box bounds_within(const Area& area, LayerRange layers) {
  Box bounds = area.centre_bounds();
  bounds.low.z() = std::max(bounds.low.z(), layers.first.centre());
  bounds.high.z() = std::min(bounds.high.z(), layers.last.centre());
  return bounds;
}

}  // namespace

std::span<const CellStack> Lighting::light(const Board& board, const Grid& grid, const Area& area,
                                           LayerRange layers) {
  result_.clear();
  const Box bounds = bounds_within(area, layers);
  for (Layer first = band_holding(Layer::holding(bounds.low.z())); first.centre() <= bounds.high.z();
       first.index += band_layers) {
    const LayerMask wanted = layers_between(first.centre(), bounds.low.z(), bounds.high.z());
    const std::size_t before = result_.size();
    cover_band(board, grid, area, bounds, first, wanted);
    if (result_.size() == before) continue;

    const Rect rect = plan(bounds);
    const Box centres{
        raised(grid.extent().nearest(rect.low), first.centre() + std::countr_zero(wanted) * cell_steps),
        raised(grid.extent().nearest(rect.high),
               first.centre() + (static_cast<Coord>(std::bit_width(wanted)) - 1) * cell_steps)};
    for (const Point& start : area.starts) {
      trace_band(board, grid, {start, area.legs}, centres.grown(cell_reach(grid.kind()) - corner_inset),
                 std::span{result_}.subspan(before));
    }
  }
  return result_;
}

std::vector<Cell> Lighting::lit_cells(const Board& board, const Grid& grid, const Area& area, Layer layer) {
  std::vector<Cell> cells;
  for (const CellStack& stack : light(board, grid, area, {layer, layer})) {
    if (stack.lit != 0) cells.push_back(stack.cell);
  }
  return cells;
}

std::span<const CellStack> Lighting::cover(const Board& board, const Grid& grid, const Area& area,
                                           LayerRange layers) {
  result_.clear();
  const Box bounds = bounds_within(area, layers);
  const Layer first = band_holding(layers.first);
  cover_band(board, grid, area, bounds, first,
             layers_between(first.centre(), bounds.low.z(), bounds.high.z()));
  return result_;
}

void Lighting::cover_band(const Board& board, const Grid& grid, const Area& area, const Box& bounds,
                          Layer first, LayerMask wanted) {
  const auto [from, to] = grid.cells_in(plan(bounds));
  if (wanted == 0 || to.column < from.column || to.row < from.row) return;
  stacks_.reset(static_cast<std::size_t>(to.column - from.column + 1) * (to.row - from.row + 1));
  for (Cell cell = from; cell.row <= to.row; ++cell.row) {
    for (cell.column = from.column; cell.column <= to.column; ++cell.column) stacks_.push(grid.centre(cell));
  }
  sift(area, first.centre(), wanted, stacks_);

  samples_.prepare(board, grid, first);
  const LayerMask* covered = stacks_.yes.data();
  for (Cell cell = from; cell.row <= to.row; ++cell.row) {
    for (cell.column = from.column; cell.column <= to.column; ++cell.column, ++covered) {
      if (*covered != 0) result_.push_back({cell, first, *covered, 0, samples_.pattern_of(cell)});
    }
  }
}

/// The layers among `wanted` that the last trace reached, with its unsure ones settled exactly.
inline LayerMask Lighting::reached(const Board& board, std::size_t index, Coord base,
                                   LayerMask wanted) const {
  LayerMask layers = stacks_.yes[index] & wanted;
  each_layer(stacks_.unsure[index] & wanted, [&](int layer) {
    const Point sample = raised(stacks_.spot(index), base + layer * cell_steps);
    if (fan_.walls().route.reaches(board, sample)) layers |= 1U << layer;
  });
  return layers;
}

void Lighting::trace_band(const Board& board, const Grid& grid, const Route& route, const Box& samples,
                          std::span<CellStack> band) {
  const Coord base = band.front().first.centre();
  fan_.gather(board, route, samples);

  stacks_.reset(band.size());
  for (const CellStack& stack : band) stacks_.push(grid.centre(stack.cell));
  trace_stacks(fan_.walls(), base, stacks_);
  hidden_.clear();
  for (std::size_t i = 0; i < band.size(); ++i) {
    CellStack& stack = band[i];
    stack.lit |= reached(board, i, base, stack.covered & ~stack.lit & kept(stack)[0]);
    if (stack.lit != stack.covered) hidden_.push_back(&stack);
  }

  // Corners matter only where the centre is hidden. The upper ones stand over the lower ones.
  const Cube form{.centre = Point::Zero(), .grid = grid.kind()};
  const int corners = form.samples() / 2;
  stacks_.reset(corners * hidden_.size());
  for (int corner = 1; corner <= corners; ++corner) {
    for (const CellStack* stack : hidden_) stacks_.push(grid.centre(stack->cell) + plan(form.sample(corner)));
  }
  for (const int first_corner : {1, 1 + corners}) {
    const Coord height = base + form.sample(first_corner).z();
    if (first_corner == 1 || fan_.heights_matter()) trace_stacks(fan_.walls(), height, stacks_);
    for (std::size_t i = 0; i < stacks_.size; ++i) {
      if ((stacks_.yes[i] | stacks_.unsure[i]) == 0) continue;
      CellStack& stack = *hidden_[i % hidden_.size()];
      stack.lit |= reached(board, i, height,
                           stack.covered & ~stack.lit & kept(stack)[first_corner + i / hidden_.size()]);
    }
  }
}

Layer usual_layer(const Board& board, const Area& area) {
  return Layer::holding(surface_below(board, area.origin) + half_cell);
}

}  // namespace areacast
