#include "geometry/lighting.hpp"

#include "geometry/space.hpp"

namespace areacast {
namespace {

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
  const Hull hull = hull_of(area.shape);
  const Layer last = std::min(Layer::holding(bounds.high.z()), layers.last);
  for (Layer first = band_holding(std::max(Layer::holding(bounds.low.z()), layers.first)); first <= last;
       first.index += band_layers) {
    const LayerMask wanted = wanted_in(bounds, first, layers);
    cover_band(board, grid, area, hull, bounds, first, wanted);
    for (std::size_t start = 0; start < area.starts.size() && dark_.size > 0; ++start) {
      gather(board, grid, {area.starts[start], area.legs}, hull, centres_in(bounds, grid, first, wanted));
      trace_centres(board, first);
      if (dark_.size > 0) trace_corners(board, grid.kind(), first);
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

std::span<const CellStack> Lighting::cover(const Board& board, const Grid& grid, const Area& area,
                                           LayerRange layers) {
  size_ = 0;
  const Box bounds = area.centre_bounds();
  const Layer first = band_holding(layers.first);
  cover_band(board, grid, area, hull_of(area.shape), bounds, first, wanted_in(bounds, first, layers));
  return {result_.data(), size_};
}

void Lighting::cover_band(const Board& board, const Grid& grid, const Area& area, const Hull& hull,
                          const Box& bounds, Layer first, LayerMask wanted) {
  dark_.size = 0;
  const auto [from, to] = grid.cells_in(plan(bounds));
  if (wanted == 0 || to.column < from.column) return;
  if (bands_.size() <= band_of(first)) bands_.resize(band_of(first) + 1);
  bands_[band_of(first)].prepare(board, grid, first);
  const std::int32_t rows = Sifted::most_cells / (to.column - from.column + 1);
  for (std::int32_t row = from.row; row <= to.row; row += rows) {
    const CellBlock block{{from.column, row}, {to.column, std::min(row + rows - 1, to.row)}};
    sift(area, hull, (bounds.high - bounds.low).maxCoeff(), grid, block, first.centre(), wanted, sifted_);
    take_sifted(grid, area, first);
  }
}

void Lighting::take_sifted(Grid grid, const Area& area, Layer first) {
  if (result_.size() < size_ + sifted_.size) result_.resize(size_ + sifted_.size);
  dark_.reserve(dark_.size + sifted_.size);
  CellSamples& samples = bands_[band_of(first)];
  std::size_t size = size_;
  std::size_t dark = dark_.size;
  for (std::size_t i = 0, count = sifted_.size; i < count; ++i) {
    const Cell cell = sifted_.cell(i);
    const Plan centre = grid.centre(cell);
    LayerMask covered = sifted_.yes[i];
    if (sifted_.unsure[i] != 0) {
      each_layer(sifted_.unsure[i], [&](int layer) {
        if (area.covers_cell(raised(centre, first.centre() + layer * cell_steps))) covered |= 1U << layer;
      });
      if (covered == 0) continue;
    }
    result_[size] = {cell, first, covered, 0, samples.pattern_of(cell)};
    dark_.x[dark] = static_cast<std::int32_t>(centre.x());
    dark_.y[dark] = static_cast<std::int32_t>(centre.y());
    dark_.wanted[dark] = covered;
    dark_.slot[dark++] = static_cast<std::uint32_t>(size++);
  }
  size_ = size;
  dark_.size = dark;
}

void Lighting::gather(const Board& board, const Grid& grid, const Route& route, const Hull& hull,
                      const Box& centres) {
  const Coord reach = cell_reach(grid.kind()) - corner_inset;
  const Box region = centres.grown(reach).joined({route.start, route.start});
  if (hull.slope == 0 && hull.frame(0, 0) * hull.frame(0, 1) == 0)
    return fan_.gather(board, route, region, {plan(region), plan(route.start)}, dark_.size);

  // A cone or a turned box fills little of its bounds, so its own sides cut them down.
  const Eigen::Vector2f back = (-hull.slope * hull.frame.row(0).head<2>()).cast<float>();
  const Eigen::Vector2f right = hull.frame.row(1).head<2>().cast<float>();
  Eigen::Matrix2f normals;
  normals << (back + right).transpose(), (back - right).transpose();
  Swath swath{plan(region), plan(route.start), normals};
  for (std::size_t i = 0; i < dark_.size; ++i) swath.hold(dark_.spot(i), reach);
  fan_.gather(board, route, region, swath, dark_.size);
}

/// The layers among `unsure` in which the exact test reaches a stack whose lowest sample is at `base`.
LayerMask Lighting::settle(const Board& board, const Point& base, LayerMask unsure) const {
  LayerMask reached = 0;
  each_layer(unsure, [&](int layer) {
    if (fan_.walls().route.reaches(board, base + Point{0, 0, layer * cell_steps})) reached |= 1U << layer;
  });
  return reached;
}

void Lighting::trace_centres(const Board& board, Layer first) {
  const Coord base = first.centre();
  const CellSamples& samples = bands_[band_of(first)];
  const Plan middle = Plan::Zero();
  trace_stacks(fan_.walls(), dark_, {&middle, 1}, base, traced_);
  std::size_t still_dark = 0;
  for (std::size_t i = 0, count = dark_.size; i < count; ++i) {
    const std::uint32_t slot = dark_.slot[i];
    CellStack& stack = result_[slot];
    const LayerMask keeping = samples[stack.pattern][0];
    LayerMask lit = stack.lit | (traced_.yes[i] & keeping);
    if (traced_.unsure[i] != 0)
      lit |= settle(board, raised(dark_.spot(i), base), traced_.unsure[i] & keeping & ~lit);
    stack.lit = lit;

    const LayerMask wanted = stack.covered & ~lit;
    dark_.x[still_dark] = dark_.x[i];
    dark_.y[still_dark] = dark_.y[i];
    dark_.wanted[still_dark] = wanted;
    dark_.slot[still_dark] = slot;
    still_dark += wanted != 0 ? 1 : 0;
  }
  dark_.size = still_dark;
}

void Lighting::trace_corners(const Board& board, GridKind grid, Layer first) {
  const CellSamples& samples = bands_[band_of(first)];
  const Cube form{.centre = Point::Zero(), .grid = grid};
  const int corners = form.samples() / 2;
  std::array<Plan, most_samples / 2> offsets;
  for (int corner = 0; corner < corners; ++corner) offsets[corner] = plan(form.sample(1 + corner));

  // The upper corners stand over the lower ones, so one trace serves both unless heights matter.
  for (const int first_corner : {1, 1 + corners}) {
    const Coord height = first.centre() + form.sample(first_corner).z();
    if (first_corner == 1 || fan_.heights_matter())
      trace_stacks(fan_.walls(), dark_, std::span{offsets}.first(corners), height, traced_);
    for (const std::uint32_t hit : traced_.hits()) {
      const auto [i, corner, place] = traced_.decode(hit);
      CellStack& stack = result_[dark_.slot[i]];
      const LayerMask keeping = samples[stack.pattern][first_corner + corner];
      stack.lit |= traced_.yes[place] & keeping;
      if (traced_.unsure[place] == 0) continue;
      stack.lit |= settle(board, raised(dark_.spot(i) + offsets[corner], height),
                          traced_.unsure[place] & keeping & ~stack.lit);
    }
  }
}

Layer usual_layer(const Board& board, const Area& area) {
  return Layer::holding(surface_below(board, area.origin) + half_cell);
}

}  // namespace areacast
