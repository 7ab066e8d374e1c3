#include "geometry/lighting.hpp"

#include <utility>

#include "geometry/board/space.hpp"
#include "geometry/cells/touch_rule.hpp"
#include "geometry/shapes/counted_layers.hpp"

namespace areacast {
namespace {

/// With at least this many stacks and edges, culling by the horizon costs less than testing every pair.
constexpr std::size_t many_stacks = 384;
constexpr std::size_t many_edges = 24;
/// The stacks are then traced in tiles of 2^12 steps, or about 8 by 8 cells.
constexpr int tile_shift = 12;

Hull filtering_hull(const Shape& shape) { return is_stepped(shape) ? counted_hull(shape) : hull_of(shape); }

Coord sample_reach(const Grid& grid) { return cell_reach(grid.kind()) - corner_inset; }

/// The lowest layer of the band that holds `layer`. There is no band under the ground.
Layer band_holding(Layer layer) { return {std::max(layer.index, 0) / band_layers * band_layers}; }

/// The centres of the cubes of one band that may be covered.
Box centres_in(const Box& bounds, const Grid& grid, Layer first, LayerMask wanted) {
  const Rect extent = grid.extent();
  return {raised(extent.nearest(plan(bounds.low)), first.centre() + std::countr_zero(wanted) * cell_steps),
          raised(extent.nearest(plan(bounds.high)),
                 first.centre() + (static_cast<Coord>(std::bit_width(wanted)) - 1) * cell_steps)};
}

LayerMask wanted_in(const Box& bounds, Layer first, LayerRange layers) {
  return layers_between(first.centre(), std::max(bounds.low.z(), layers.first.centre()),
                        std::min(bounds.high.z(), layers.last.centre()));
}

}  // namespace

std::span<const CellStack> Lighting::light(const Board& board, const Grid& grid, const Area& area,
                                           LayerRange layers) {
  size_ = 0;
  const Box bounds = area.centre_bounds();
  const Hull hull = filtering_hull(area.shape);
  const Layer last = std::min(Layer::holding(bounds.high.z()), layers.last);
  for (Layer first = band_holding(std::max(Layer::holding(bounds.low.z()), layers.first)); first <= last;
       first.index += band_layers) {
    const Band band{board, grid, first, wanted_in(bounds, first, layers)};
    find_covered(band, area, hull, bounds);
    Stacks& dark = filtered_.stacks;
    for (std::size_t start = 0; start < area.starts.size() && dark.size > 0; ++start) {
      const cells::NearWalls& walls =
          gather(band, {area.starts[start], area.legs}, hull, centres_in(bounds, grid, first, band.wanted));
      if (dark.size >= many_stacks && walls.edges() >= many_edges) {
        trace_tiles(band, walls);
      } else {
        trace(band, walls, dark);
      }
    }
  }
  return {result_.data(), size_};
}

std::vector<Cell> Lighting::lit_cells(const Board& board, const Grid& grid, const Area& area, Layer layer) {
  std::vector<Cell> cells;
  for (const CellStack& stack : light(board, grid, area, {layer, layer})) {
    if (stack.lit != 0) cells.push_back(stack.cell);
  }
  return cells;
}

std::span<const CellStack> Lighting::covered_cells(const Board& board, const Grid& grid, const Area& area,
                                                   LayerRange layers) {
  size_ = 0;
  const Box bounds = area.centre_bounds();
  const Layer first = band_holding(layers.first);
  find_covered({board, grid, first, wanted_in(bounds, first, layers)}, area, filtering_hull(area.shape),
               bounds);
  return {result_.data(), size_};
}

void Lighting::find_covered(const Band& band, const Area& area, const Hull& hull, const Box& bounds) {
  const auto& [board, grid, first, wanted] = band;
  Stacks& stacks = filtered_.stacks;
  stacks.size = 0;
  filtered_.any_unsure = false;
  const auto [from, to] = grid.cells_in(plan(bounds));
  if (wanted == 0 || to.column < from.column) return;
  if (bands_.size() <= band_of(first)) bands_.resize(band_of(first) + 1);
  bands_[band_of(first)].prepare(board, grid, first);
  const Coord extent = (bounds.high - bounds.low).maxCoeff();
  const std::int32_t rows = cells::FilteredCells::most_cells / (to.column - from.column + 1);
  for (std::int32_t row = from.row; row <= to.row; row += rows) {
    const CellBlock block{{from.column, row}, {to.column, std::min(row + rows - 1, to.row)}};
    cells::filter_cells(area, hull, extent, grid, block, first.centre(), wanted, filtered_);
  }
  const bool stepped = is_stepped(area.shape);
  if (stepped) {
    keep_counted_layers(area.shape, first.centre(), stacks);
  } else if (area.coverage == Coverage::touch && fills_hull(area.shape)) {
    cells::apply_touch_rule(hull, extent, grid.kind(), first.centre(), filtered_);
  }
  if (filtered_.any_unsure) settle_unsure(area, first.centre());
  if (filtered_.any_unsure || stepped) cells::drop_unwanted(stacks);

  if (result_.size() < size_ + stacks.size) result_.resize(size_ + stacks.size);
  CellStack* const result = result_.data();
  const LayerMask* const covered = stacks.wanted.data();
  std::uint32_t* const slots = stacks.slot.data();
  auto slot = static_cast<std::uint32_t>(size_);
  for (std::size_t i = 0, count = stacks.size; i < count; ++i, ++slot)
    result[slot] = {cells::FilteredCells::cell_in(std::exchange(slots[i], slot)), first, covered[i], 0};
  size_ = slot;
}

void Lighting::settle_unsure(const Area& area, Coord base) {
  Stacks& stacks = filtered_.stacks;
  const std::span<const LayerMask> unsure = std::span{filtered_.unsure}.first(stacks.size);
  for (std::size_t i = 0; i < unsure.size(); ++i) {
    if (unsure[i] == 0) continue;
    each_layer(unsure[i] & ~cells::FilteredCells::needs_exact_test, [&](int layer) {
      if (area.covers_cell(raised(stacks.spot(i), base + layer * cell_steps)))
        stacks.wanted[i] |= 1U << layer;
    });
  }
}

const cells::NearWalls& Lighting::gather(const Band& band, const Route& route, const Hull& hull,
                                         const Box& centres) {
  const Coord reach = sample_reach(band.grid);
  const Point to_corner{reach, reach, half_cell - corner_inset};
  const Box region =
      Box{centres.low - to_corner, centres.high + to_corner}.joined({route.start, route.start});
  if (hull.slope == 0 && hull.frame(0, 0) * hull.frame(0, 1) == 0)
    return gatherer_.gather(band.board, route, region, {plan(region), plan(route.start)});

  // A cone or a turned box fills little of its bounds, so its own sides cut them down.
  const Eigen::Vector2f back = (-hull.slope * hull.frame.row(0).head<2>()).cast<float>();
  const Eigen::Vector2f right = hull.frame.row(1).head<2>().cast<float>();
  Eigen::Matrix2f normals;
  normals << (back + right).transpose(), (back - right).transpose();
  SearchRegion search_region{plan(region), plan(route.start), normals};
  for (std::size_t i = 0; i < filtered_.stacks.size; ++i) search_region.hold(filtered_.stacks.spot(i), reach);
  return gatherer_.gather(band.board, route, region, search_region);
}

void Lighting::trace_tiles(const Band& band, const cells::NearWalls& walls) {
  const Stacks& dark = filtered_.stacks;
  const Plan corner = plan(walls.region.low).cwiseMax(0);
  const Plan size = plan(walls.region.high).cwiseMin(band.grid.extent().high) - corner;
  const Coord columns = (size.x() >> tile_shift) + 1;
  const Coord count = columns * ((size.y() >> tile_shift) + 1);
  if (std::ssize(tiles_) < count) tiles_.resize(count);
  for (std::uint32_t i = 0; i < dark.size; ++i) {
    const Plan offset = dark.spot(i) - corner;
    tiles_[(offset.y() >> tile_shift) * columns + (offset.x() >> tile_shift)].push_back(i);
  }

  horizon_.build(walls);
  for (Coord index = 0; index < count; ++index) {
    std::vector<std::uint32_t>& members = tiles_[index];
    const Plan low = corner + Plan{index % columns, index / columns} * (1 << tile_shift);
    const Rect rect = Rect{low, low + Plan::Constant(1 << tile_shift)}.grown(sample_reach(band.grid));
    if (!members.empty() && !horizon_.hides(rect)) {
      tile_.reserve(members.size());
      tile_.size = members.size();
      for (std::size_t k = 0; const std::uint32_t i : members) {
        tile_.x[k] = dark.x[i];
        tile_.y[k] = dark.y[i];
        tile_.wanted[k] = dark.wanted[i];
        tile_.slot[k++] = dark.slot[i];
      }
      trace(band, horizon_.toward(rect), tile_);
    }
    members.clear();
  }
}

void Lighting::trace(const Band& band, const cells::NearWalls& walls, Stacks& dark) {
  const Coord base = band.first.centre();
  const Plan middle = Plan::Zero();
  cells::trace_stacks(walls, dark, {&middle, 1}, base, traced_);
  take_hits(band, walls.route, dark, {&middle, 1}, 0, base);
  cells::drop_unwanted(dark);
  if (dark.size == 0) return;

  constexpr Coord reach = half_cell - corner_inset;
  static const std::array<Plan, 4> square{
      {{-reach, -reach}, {reach, -reach}, {-reach, reach}, {reach, reach}}};
  const GridKind grid = band.grid.kind();
  const std::span<const Plan> corners = is_hex(grid) ? std::span<const Plan>{drawn_in_hex(grid)} : square;
  cells::trace_stacks(walls, dark, corners, base - reach, traced_);
  take_hits(band, walls.route, dark, corners, 1, base - reach);
  // The upper corners stand over the lower ones, so one trace serves both unless heights matter.
  if (walls.heights_matter()) cells::trace_stacks(walls, dark, corners, base + reach, traced_);
  take_hits(band, walls.route, dark, corners, 1 + static_cast<int>(corners.size()), base + reach);
}

/// Lights what the last trace reached. Its `offsets` are those of the samples from `first_sample` on.
void Lighting::take_hits(const Band& band, const Route& route, Stacks& dark, std::span<const Plan> offsets,
                         int first_sample, Coord height) {
  cells::CellSamples& samples = bands_[band_of(band.first)];
  CellStack* const result = result_.data();
  LayerMask* const wanted = dark.wanted.data();
  const std::uint32_t* const slots = dark.slot.data();
  const LayerMask* const yes = traced_.yes.data();
  const LayerMask* const unsure = traced_.unsure.data();
  for (const std::uint32_t hit : traced_.hits()) {
    const auto [i, offset, place] = traced_.decode(hit);
    CellStack& stack = result[slots[i]];
    const LayerMask keeping = samples.kept(stack.cell)[first_sample + offset];
    LayerMask lit = stack.lit | (yes[place] & keeping);
    if (unsure[place] != 0) {
      const Plan spot = dark.spot(i) + offsets[offset];
      each_layer(unsure[place] & keeping & ~lit, [&](int layer) {
        if (route.reaches(band.board, raised(spot, height + layer * cell_steps))) lit |= 1U << layer;
      });
    }
    stack.lit = lit;
    wanted[i] &= ~lit;
  }
}

Layer usual_layer(const Board& board, const Area& area) {
  return Layer::holding(surface_below(board, area.origin) + half_cell);
}

}  // namespace areacast
