#include "geometry/grid.hpp"

#include <algorithm>
#include <charconv>

namespace areacast {

std::vector<Plan> Grid::outline(Cell cell) const {
  const Rect square = Rect::around(centre(cell), half_cell);
  return {square.low, {square.high.x(), square.low.y()}, square.high, {square.low.x(), square.high.y()}};
}

Cell Grid::cell_at(const Plan& spot) const {
  return {static_cast<std::int32_t>(floor_div(spot.x(), cell_steps)),
          static_cast<std::int32_t>(floor_div(spot.y(), cell_steps))};
}

CellBlock Grid::cells_in(const Rect& rect) const {
  const Cell first = cell_at(rect.low + Plan::Constant(half_cell - 1));
  const Cell last = cell_at(rect.high - Plan::Constant(half_cell));
  return {{std::max(first.column, 0), std::max(first.row, 0)},
          {std::min(last.column, columns_ - 1), std::min(last.row, rows_ - 1)}};
}

std::vector<Cell> Grid::neighbours(Cell cell) const {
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
