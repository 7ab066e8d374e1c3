#include "geometry/core/tiling.hpp"

#include <algorithm>
#include <array>

namespace areacast {
namespace {

/// A hex that reaches `side` to its upright sides, `tip` to its top, and `shoulder` up those sides.
std::array<Plan, 6> hexagon(GridKind kind, Coord side, Coord tip, Coord shoulder) {
  std::array<Plan, 6> corners{
      {{0, -tip}, {side, -shoulder}, {side, shoulder}, {0, tip}, {-side, shoulder}, {-side, -shoulder}}};
  for (Plan& corner : corners) corner = as_rows(kind, corner);
  if (has_hex_columns(kind)) std::reverse(corners.begin(), corners.end());
  return corners;
}

}  // namespace

std::array<Plan, 6> hex_corners(GridKind kind) {
  return hexagon(kind, half_cell, hex_radius, hex_pitch - hex_radius);
}

std::span<const Plan, 6> drawn_in_hex(GridKind kind) {
  constexpr Coord side = half_cell - corner_inset;
  constexpr Coord tip = hex_radius * side / half_cell;
  static const std::array both{hexagon(GridKind::hex_odd_rows, side, tip, tip / 2),
                               hexagon(GridKind::hex_odd_columns, side, tip, tip / 2)};
  return both[has_hex_columns(kind) ? 1 : 0];
}

std::vector<Plan> footprint(GridKind kind, Coord cells) {
  std::vector<Plan> centres;
  // On hexes, an odd width is centred on a hex, and an even one on a corner just under its longest row.
  const Coord longest = (cells - 1) / 2;
  const Coord shift = cells % 2 == 0 ? hex_pitch - hex_radius : 0;
  for (Coord row = 0; row < cells; ++row) {
    const Coord count = is_hex(kind) ? cells - std::abs(row - longest) : cells;
    const Coord y = is_hex(kind) ? (row - longest) * hex_pitch - shift : (2 * row + 1 - cells) * half_cell;
    for (Coord i = 0; i < count; ++i) centres.push_back(as_rows(kind, {(2 * i + 1 - count) * half_cell, y}));
  }
  return centres;
}

}  // namespace areacast
