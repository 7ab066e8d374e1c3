// The space that a token takes, and the points of it that lines are traced to.
#pragma once

#include <expected>
#include <optional>
#include <vector>

#include "geometry/board/board.hpp"
#include "geometry/core/distance.hpp"
#include "geometry/core/grid.hpp"

namespace areacast {

enum class Size { tiny, small, medium, large, huge, gargantuan };

/// The edge of the token's box.
Length width_of(Size size);

/// The middle of the footprint of a token whose north-west cell is `cell`. On hexes, that is the first cell
/// of its first row, or of its first column.
Plan foot_in(const Grid& grid, Cell cell, Size size);
/// The north-west cell of the token that stands nearest to `foot`.
Cell first_cell(const Grid& grid, const Plan& foot, Size size);

/// A cube's samples are its centre, numbered 0, and its drawn-in corners, 1 to 8 by z, then y, then x.
inline constexpr int cube_samples = 9;
/// A hex has six lower corners and six upper ones.
inline constexpr int most_samples = 13;

/// One cell-sized part of a token, or one cell in one layer.
struct Cube {
  Point centre;
  Coord half = half_cell;  ///< half of its edge
  std::uint16_t kept = 0;  ///< a bit for each sample that is not dropped
  bool buried = false;     ///< the centre is inside a solid, so nothing affects the cube
  GridKind grid = GridKind::square;

  /// A tiny token is a small cube on any grid.
  bool is_hex() const { return areacast::is_hex(grid) && half == half_cell; }
  int samples() const { return is_hex() ? most_samples : cube_samples; }
  Point sample(int index) const {
    if (index == 0) return centre;
    const Coord reach = half - corner_inset;
    if (is_hex()) return centre + raised(drawn_in_hex(grid)[(index - 1) % 6], index > 6 ? reach : -reach);
    const auto side = [&](int bit) { return ((index - 1) & bit) != 0 ? reach : -reach; };
    return centre + Point{side(1), side(2), side(4)};
  }
  bool keeps(int index) const { return ((kept >> index) & 1) != 0; }
};

/// Drops the samples that are not free, or that `anchor` has no clear path to.
Cube sample_cube(const Board& board, const Point& anchor, const Point& centre, Coord half = half_cell,
                 GridKind grid = GridKind::square);

/// A cell in one layer is a cube that is its own anchor.
inline Cube cell_cube(const Board& board, const Point& centre, GridKind grid = GridKind::square) {
  return sample_cube(board, centre, centre, half_cell, grid);
}

/// A token's box on one revision of a board. On hexes its cubes stand in 1, 3, 7 or 12 of them.
struct Body {
  Size size = Size::medium;
  Box box;
  Point anchor;  ///< the middle of the footprint, level with the lowest cubes' centres
  std::vector<Cube> cubes;
  std::vector<Point> outline;  ///< anchor, cube centres and box corners that are kept, by z, then y, then x

  Coord elevation() const { return box.low.z(); }
  /// The middle of its base.
  Point foot() const { return raised(plan(anchor), elevation()); }
};

/// The obstruction that leaves a token no room.
struct NoRoom {
  ObstructionId in{};
};

/// Stands a token with the middle of its base at `foot`. If its anchor is inside a solid it goes on top, and
/// if it is on a wall the token moves one step: toward `came_from` if it can, else east, south, west, north
/// or diagonally. So a body's anchor is always free.
std::expected<Body, NoRoom> stand(const Board& board, Size size, const Point& foot,
                                  const std::optional<Plan>& came_from = std::nullopt,
                                  GridKind grid = GridKind::square);

/// Where the ray from the anchor along `direction`, which is not zero, leaves the box or the token's hexes.
Point exit_point(const Body& body, const Point& direction);

/// From the nearest point of one box to the other's nearest cube centre.
Length distance_between(const Body& from, const Body& to, Ruler ruler);

}  // namespace areacast
