#include "sim/rules/placed_area.hpp"

#include "geometry/lighting.hpp"
#include "geometry/reach.hpp"
#include "geometry/spread.hpp"

namespace areacast {
namespace {

Lighting& lighting() {
  thread_local Lighting kept;
  return kept;
}

std::optional<Cover> cover_of_cell(const PlacedArea& placed, const Point& centre) {
  return placed.spread ? placed.spread->cell_exposure(centre)
                       : cell_exposure(placed.board, placed.area(), centre);
}

}  // namespace

void PlacedArea::adopt(const Board& now, bool spreads) {
  board = now;
  spread = spreads ? std::make_shared<const Spread>(board, area(), spec.size) : nullptr;
}

std::optional<Cover> PlacedArea::exposure(TokenId token, const Body& body) const {
  if (spread) return spread->exposure(body, token == source);
  return areacast::exposure(board, area(), body, token == source);
}

bool PlacedArea::affects_cell(const Point& centre) const {
  return cover_of_cell(*this, centre).value_or(Cover::total) != Cover::total;
}

Layer PlacedArea::layer() const { return asked_layer ? *asked_layer : usual_layer(board, area()); }

std::vector<Cell> PlacedArea::cells(const Grid& grid, Layer layer) const {
  if (!spread) return lighting().lit_cells(board, grid, area(), layer);
  std::vector<Cell> lit;
  for (const CellStack& stack : lighting().light(board, grid, area(), {layer, layer})) {
    if (stack.lit != 0 || affects_cell(raised(grid.centre(stack.cell), layer.centre())))
      lit.push_back(stack.cell);
  }
  return lit;
}

std::vector<LitCell> PlacedArea::cells_with_cover(const Grid& grid, Layer layer) const {
  std::vector<LitCell> lit;
  for (const Cell cell : cells(grid, layer)) {
    lit.push_back(
        {cell, cover_of_cell(*this, raised(grid.centre(cell), layer.centre())).value_or(Cover::none)});
  }
  return lit;
}

}  // namespace areacast
