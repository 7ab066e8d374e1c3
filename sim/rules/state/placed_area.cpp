#include "sim/rules/state/placed_area.hpp"

#include <utility>

#include "geometry/areas/spread.hpp"
#include "geometry/exposure.hpp"
#include "geometry/lighting.hpp"

namespace areacast {
namespace {

Lighting& lighting() {
  thread_local Lighting kept;
  return kept;
}

/// The least cover against any of the parts.
template <class Of>
std::optional<Cover> least_among(const std::vector<PlacedArea>& parts, Of cover_of) {
  std::optional<Cover> least;
  for (const PlacedArea& part : parts) {
    if (const std::optional<Cover> cover = cover_of(part)) least = std::min(least.value_or(*cover), *cover);
  }
  return least;
}

std::optional<Cover> cover_of_cell(const PlacedArea& placed, const Point& centre) {
  if (!placed.parts.empty())
    return least_among(placed.parts, [&](const PlacedArea& part) { return cover_of_cell(part, centre); });
  return placed.spread ? placed.spread->cell_exposure(centre)
                       : cell_exposure(placed.board, placed.area(), centre);
}

}  // namespace

void PlacedArea::adopt(const Board& now, bool spreads) {
  board = now;
  for (PlacedArea& part : parts) part.adopt(now, spreads);
  spread = spreads && parts.empty() ? std::make_shared<const Spread>(board, area(), spec.reach()) : nullptr;
}

std::optional<Cover> PlacedArea::exposure(TokenId token, const Body& body) const {
  if (!parts.empty())
    return least_among(parts, [&](const PlacedArea& part) { return part.exposure(token, body); });
  if (spread) return spread->exposure(body, token == source);
  return areacast::exposure(board, area(), body, token == source);
}

std::optional<ObstructionId> PlacedArea::shield_of(const Body& body) const {
  for (const PlacedArea& part : each()) {
    if (const auto shield = areacast::shield_of(board, part.area(), body)) return shield;
  }
  return std::nullopt;
}

SubAreaSet PlacedArea::sub_areas_holding(TokenId token, const Body& body) const {
  SubAreaSet holding;
  for (const PlacedArea& part : each()) {
    if (part.exposure(token, body).value_or(Cover::total) != Cover::total)
      holding.set(std::to_underlying(part.sub_area));
  }
  return holding;
}

bool PlacedArea::affects_cell(const Point& centre) const {
  return cover_of_cell(*this, centre).value_or(Cover::total) != Cover::total;
}

Layer PlacedArea::layer() const { return asked_layer ? *asked_layer : usual_layer(board, area()); }

std::vector<Cell> PlacedArea::cells(const Grid& grid, Layer layer) const {
  if (parts.empty() && !spread) return lighting().lit_cells(board, grid, area(), layer);
  std::vector<Cell> lit;
  if (!parts.empty()) {
    for (const PlacedArea& part : parts) std::ranges::copy(part.cells(grid, layer), std::back_inserter(lit));
    std::ranges::sort(lit, {}, [](Cell cell) { return std::pair{cell.row, cell.column}; });
    lit.erase(std::unique(lit.begin(), lit.end()), lit.end());
    return lit;
  }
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
