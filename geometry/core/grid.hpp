// The map's cells. Nothing else in the kernel does cell arithmetic.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/core/tiling.hpp"

namespace areacast {

/// A cell of the map, counted from 0: A1 is {0, 0}.
struct Cell {
  std::int32_t column = 0;
  std::int32_t row = 0;
  bool operator==(const Cell&) const = default;
};

/// A cell-high slice of space: layer 0 is z 0..5 ft.
struct Layer {
  std::int32_t index = 0;

  static Layer holding(Coord z) { return {static_cast<std::int32_t>(floor_div(z, cell_steps))}; }
  Coord centre() const { return index * cell_steps + half_cell; }
  auto operator<=>(const Layer&) const = default;
};

/// A block of cells, with both corners included. It is empty when `last` is before `first`.
struct CellBlock {
  Cell first;
  Cell last;
};

/// The most columns or rows that a map can have.
inline constexpr std::int32_t grid_limit = 10'000;

class Grid {
 public:
  Grid() = default;
  constexpr Grid(std::int32_t columns, std::int32_t rows, GridKind kind = GridKind::square)
      : columns_(columns), rows_(rows), kind_(kind) {}

  std::int32_t columns() const { return columns_; }
  std::int32_t rows() const { return rows_; }
  GridKind kind() const { return kind_; }
  /// The rectangle round every cell.
  Rect extent() const;
  bool contains(Cell cell) const {
    return cell.column >= 0 && cell.row >= 0 && cell.column < columns_ && cell.row < rows_;
  }

  Plan centre(Cell cell) const {
    if (is_hex(kind_)) return hex_centre(cell);
    return {cell.column * cell_steps + half_cell, cell.row * cell_steps + half_cell};
  }
  /// The cell's corners, clockwise.
  std::vector<Plan> outline(Cell cell) const;
  /// The cell that holds `spot`, which may be off the map.
  Cell cell_at(const Plan& spot) const;
  /// A block of the map's cells that holds every one whose centre is in `rect`.
  CellBlock cells_in(const Rect& rect) const;
  /// The cells one step from `cell`, on the map or off it.
  std::vector<Cell> neighbours(Cell cell) const;

  bool operator==(const Grid&) const = default;

 private:
  Plan hex_centre(Cell cell) const;

  std::int32_t columns_ = 0;
  std::int32_t rows_ = 0;
  GridKind kind_ = GridKind::square;
};

/// `A` to `Z`, then `AA` and on.
std::string column_name(std::int32_t column);
/// A name such as `F7`.
std::string cell_name(Cell cell);
/// Reads a name such as `F7` or `f7`.
std::optional<Cell> parse_cell(std::string_view name);

}  // namespace areacast
