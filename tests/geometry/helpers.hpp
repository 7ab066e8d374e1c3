// Short ways to write walls, tokens and areas in the kernel's tests. Figures are in feet.
#pragma once

#include <doctest/doctest.h>

#include "geometry/lighting.hpp"
#include "geometry/placement.hpp"

namespace areacast::testing {

inline constexpr std::array all_grids{GridKind::square,           GridKind::hex_odd_rows,
                                      GridKind::hex_even_rows,    GridKind::hex_odd_columns,
                                      GridKind::hex_even_columns, GridKind::none};
inline constexpr std::span hex_grids = std::span{all_grids}.subspan<1, 4>();

/// Squares for two seeds in three, and each other kind in turn.
inline GridKind grid_for(int seed) { return seed % 3 != 0 ? GridKind::square : all_grids[1 + seed / 3 % 5]; }

inline Point at(double x, double y, double z = 2.5) { return {feet(x).steps, feet(y).steps, feet(z).steps}; }

inline Obstruction wall(std::initializer_list<std::pair<double, double>> points) {
  Obstruction chain;
  for (const auto& [x, y] : points) chain.points.push_back(plan(at(x, y)));
  return chain;
}

inline Body body_in(const Grid& grid, Cell cell, Size size = Size::medium, const Board& board = Board{}) {
  return stand(board, size, raised(foot_in(grid, cell, size), 0), std::nullopt, grid.kind()).value();
}

/// The cells of the ground layer that an area lights.
inline std::vector<Cell> lit(const Grid& grid, const AreaSpec& spec, const Aim& aim, Measures measures = {},
                             const Board& board = Board{}) {
  measures.grid = grid.kind();
  return Lighting{}.lit_cells(board, grid, std::get<Placement>(place(board, spec, aim, measures)).area, {});
}

}  // namespace areacast::testing
