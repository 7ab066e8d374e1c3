#include "geometry/core/grid.hpp"

#include <algorithm>
#include <charconv>

namespace areacast {
namespace {

Cell as_cell(const Plan& place) {
  return {static_cast<std::int32_t>(place.x()), static_cast<std::int32_t>(place.y())};
}

/// The x of the first centre in a row of hexes.
Coord row_start(GridKind kind, Coord row) {
  const bool odd_shifted = kind == GridKind::hex_odd_rows || kind == GridKind::hex_odd_columns;
  return (row % 2 != 0) == odd_shifted ? cell_steps : half_cell;
}

}  // namespace

Rect Grid::extent() const {
  if (!is_hex(kind_)) return {Plan::Zero(), Plan{columns_ * cell_steps, rows_ * cell_steps}};
  const Plan count = as_rows(kind_, {columns_, rows_});
  return {Plan::Zero(),
          as_rows(kind_, {count.x() * cell_steps + half_cell, (count.y() - 1) * hex_pitch + 2 * hex_radius})};
}

Plan Grid::hex_centre(Cell cell) const {
  const Plan place = as_rows(kind_, {cell.column, cell.row});
  return as_rows(kind_,
                 {place.x() * cell_steps + row_start(kind_, place.y()), place.y() * hex_pitch + hex_radius});
}

std::vector<Plan> Grid::outline(Cell cell) const {
  const auto placed = [&](const auto& offsets) {
    std::vector<Plan> corners;
    corners.reserve(offsets.size());
    for (const Plan& offset : offsets) corners.emplace_back(centre(cell) + offset);
    return corners;
  };
  return is_hex(kind_) ? placed(hex_corners(kind_)) : placed(square_corners(half_cell));
}

Cell Grid::cell_at(const Plan& spot) const {
  if (!is_hex(kind_)) return as_cell({floor_div(spot.x(), cell_steps), floor_div(spot.y(), cell_steps)});
  const Plan turned = as_rows(kind_, spot);
  const auto in_row = [&](Coord row) {
    return as_cell(
        as_rows(kind_, {floor_div(turned.x() - row_start(kind_, row) + half_cell, cell_steps), row}));
  };
  const Coord row = floor_div(turned.y() - hex_radius, hex_pitch);
  const Cell above = in_row(row);
  const Cell below = in_row(row + 1);
  return (centre(above) - spot).squaredNorm() < (centre(below) - spot).squaredNorm() ? above : below;
}

CellBlock Grid::cells_in(const Rect& rect) const {
  const bool hex = is_hex(kind_);
  const Plan low =
      as_rows(kind_, rect.low) - (hex ? Plan{cell_steps, hex_radius} : Plan{half_cell, half_cell});
  const Plan high = as_rows(kind_, rect.high) - Plan{half_cell, hex ? hex_radius : half_cell};
  const Coord pitch = hex ? hex_pitch : cell_steps;
  const Plan first = as_rows(kind_, {ceil_div(low.x(), cell_steps), ceil_div(low.y(), pitch)});
  const Plan last = as_rows(kind_, {floor_div(high.x(), cell_steps), floor_div(high.y(), pitch)});
  return {as_cell(first.cwiseMax(0)), as_cell(last.cwiseMin(Plan{columns_ - 1, rows_ - 1}))};
}

std::vector<Cell> Grid::neighbours(Cell cell) const {
  if (is_hex(kind_)) {
    std::vector<Cell> cells;
    for (const Plan& step : footprint(kind_, 3)) {
      if (!step.isZero()) cells.push_back(cell_at(centre(cell) + step));
    }
    return cells;
  }
  const auto [x, y] = cell;
  return {{x + 1, y},     {x, y + 1},     {x - 1, y},     {x, y - 1},
          {x + 1, y + 1}, {x - 1, y + 1}, {x - 1, y - 1}, {x + 1, y - 1}};
}

std::string column_name(std::int32_t column) {
  std::string name;
  for (std::int32_t rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
    name.insert(name.begin(), static_cast<char>('A' + (rest - 1) % 26));
  }
  return name;
}

std::string cell_name(Cell cell) { return column_name(cell.column) + std::to_string(cell.row + 1); }

std::optional<Cell> parse_cell(std::string_view name) {
  constexpr std::size_t most_letters = 3;  // enough for grid_limit columns
  const std::size_t letters = name.find_first_of("0123456789");
  if (letters == 0 || letters > most_letters) return std::nullopt;
  std::int32_t column = 0;
  for (const char letter : name.substr(0, letters)) {
    const int value = letter >= 'a' ? letter - 'a' : letter - 'A';
    if (value < 0 || value >= 26) return std::nullopt;
    column = column * 26 + value + 1;
  }
  std::int32_t row = 0;
  const char* end = name.data() + name.size();
  const auto [stop, error] = std::from_chars(name.data() + letters, end, row);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return Cell{column - 1, row - 1};
}

}  // namespace areacast
