// The form of a cell, square or hex, and the cells that a token takes.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "geometry/core/lattice.hpp"

namespace areacast {

/// Hexes in rows have a corner at the top, and those in columns a side. Counting from 0, the odd or the even
/// rows are shifted half a cell east, or those columns half a cell south. Either way, a hex is one cell from
/// side to side, and the map's hexes touch x = 0 and y = 0 from inside. With `none`, square cells still name
/// places and sample areas, but every distance is Euclidean.
enum class GridKind : std::uint8_t {
  square,
  hex_odd_rows,
  hex_even_rows,
  hex_odd_columns,
  hex_even_columns,
  none
};

constexpr bool is_hex(GridKind kind) { return kind != GridKind::square && kind != GridKind::none; }
constexpr bool has_hex_columns(GridKind kind) {
  return kind == GridKind::hex_odd_columns || kind == GridKind::hex_even_columns;
}

/// From one row of hexes to the next. It is a whole number, a hair under the true 433.01, so that every
/// neighbour is within one cell.
inline constexpr Coord hex_pitch = 433;
/// From a hex's centre to its top corner.
inline constexpr Coord hex_radius = 289;

/// How far a cell reaches from its centre along any axis.
constexpr Coord cell_reach(GridKind kind) { return is_hex(kind) ? hex_radius : half_cell; }

/// Hex code is written for rows. This swaps x and y for columns, and is its own inverse.
inline Plan as_rows(GridKind kind, const Plan& spot) {
  return has_hex_columns(kind) ? Plan{spot.y(), spot.x()} : spot;
}

/// A square's corners from its centre, clockwise.
inline std::array<Plan, 4> square_corners(Coord half) {
  return {{{-half, -half}, {half, -half}, {half, half}, {-half, half}}};
}

/// A hex's corners from its centre, clockwise.
std::array<Plan, 6> hex_corners(GridKind kind);

/// A hex's six corners from its centre, drawn in by `corner_inset`, in order round it.
std::span<const Plan, 6> drawn_in_hex(GridKind kind);

/// The centres of the cells under a token that is `cells` wide (1 to 4), from the middle of its footprint.
/// On hexes there are 1, 3, 7 or 12. The first is the north-west one.
std::vector<Plan> footprint(GridKind kind, Coord cells);

/// One step between hexes, in the units of `hex_axes`.
inline constexpr Coord hex_step = cell_steps * hex_pitch;

/// How many rows of hexes an offset crosses, in each of the three ways that rows run. They add up to 0.
inline Point hex_axes(GridKind kind, const Plan& offset) {
  const Plan turned = as_rows(kind, offset);
  const Coord level = hex_pitch * turned.x();
  const Coord down = half_cell * turned.y();
  return {2 * down, level - down, -level - down};
}

}  // namespace areacast
