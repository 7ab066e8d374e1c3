#include "geometry/shapes/raster.hpp"

#include <algorithm>

#include "geometry/core/polygon.hpp"

namespace areacast {
namespace {

constexpr Coord pitch = 10;

/// The points from `box.low` to `box.high`, a whole number of pitches apart.
struct Block {
  Box box;

  Point counts() const { return (box.high - box.low) / pitch + Point::Ones(); }
  Point middle() const { return box.low + (counts() - Point::Ones()) / 2 * pitch; }
  std::array<Block, 2> halves() const {
    int axis = 0;
    counts().maxCoeff(&axis);
    std::array<Block, 2> two{*this, *this};
    two[0].box.high[axis] = middle()[axis];
    two[1].box.low[axis] = middle()[axis] + pitch;
    return two;
  }
};

/// Whether all of a box is in the piece, or none of it; nothing if it takes a closer look.
std::optional<bool> wholly_in(const Piece& piece, const Box& box) {
  if (box.low == box.high) return piece.contains(box.low);
  if (!piece.bounds().meets(box)) return false;
  const double gap = piece.gap((box.low + box.high).cast<double>() / 2);
  if (std::abs(gap) <= (box.high - box.low).cast<double>().norm() / 2 + 1) return std::nullopt;
  return gap < 0;
}

/// The same for a hex round `centre`, seen from above.
std::optional<bool> wholly_in(std::span<const Plan> hex, const Point& centre, const Box& box) {
  const Rect rect{plan(box.low) - plan(centre), plan(box.high) - plan(centre)};
  const std::array<Plan, 4> corners{rect.low, rect.high, Plan{rect.low.x(), rect.high.y()},
                                    Plan{rect.high.x(), rect.low.y()}};
  bool inside = true;
  for (std::size_t i = 0, before = hex.size() - 1; i < hex.size(); before = i++) {
    const Plan side = hex[i] - hex[before];
    const Coord inward = cross(side, -hex[before]) > 0 ? 1 : -1;
    const auto beyond = std::ranges::count_if(
        corners, [&](const Plan& corner) { return cross(side, corner - hex[before]) * inward < 0; });
    if (beyond == std::ssize(corners)) return false;
    inside = inside && beyond == 0;
  }
  return inside ? std::optional{true} : std::nullopt;
}

bool block_meets(const Piece& piece, const Cube& cube, const Block& block) {
  const auto in_cell = [&](const Box& box) {
    return cube.is_hex() ? wholly_in(drawn_in_hex(cube.grid), cube.centre, box) : true;
  };
  if (in_cell(block.box) == false || wholly_in(piece, block.box) == false) return false;
  const Point middle = block.middle();
  if (piece.contains(middle) && in_cell({middle, middle}) == true) return true;
  return block.box.low != block.box.high && std::ranges::any_of(block.halves(), [&](const Block& half) {
           return block_meets(piece, cube, half);
         });
}

}  // namespace

std::weak_ordering rastered_compare_with_half(const Piece& piece, const Cube& cube) {
  // The points come in pairs, opposite each other, and none is on an axis or a diagonal. So a straight edge
  // through the centre gives exactly half.
  const Coord reach = cube.is_hex() ? hex_radius : cube.half;
  const Point skew{6, 7, 0};
  const Point low = skew + Point{ceil_div(-reach - skew.x(), pitch) * pitch, 0, 0};
  const Point high = skew + Point{(reach - skew.x()) / pitch, (reach - skew.y()) / pitch, 0} * pitch;
  const Box section =
      Box::between(cube.centre - raised({reach, reach}, 0), cube.centre + raised({reach, reach}, 0));
  if (const std::optional<bool> inside = wholly_in(piece, section))
    return *inside ? std::weak_ordering::greater : std::weak_ordering::less;

  std::vector<Block> blocks{{{cube.centre + low, cube.centre + high}},
                            {{cube.centre - high, cube.centre - low}}};
  const std::array<Plan, 6> hex = hex_corners(cube.grid);
  Coord unsettled = 2 * blocks.front().counts().prod();
  Coord balance = 0;  // points inside minus points outside
  for (std::size_t next = 0; next < blocks.size() && std::abs(balance) <= unsettled; ++next) {
    const Block block = blocks[next];
    const std::optional<bool> in_cell = cube.is_hex() ? wholly_in(hex, cube.centre, block.box) : true;
    const std::optional<bool> inside = in_cell == true ? wholly_in(piece, block.box) : std::nullopt;
    if (in_cell == false || inside) {
      unsettled -= block.counts().prod();
      if (inside) balance += *inside ? block.counts().prod() : -block.counts().prod();
    } else {
      std::ranges::copy(block.halves(), std::back_inserter(blocks));
    }
  }
  return balance <=> 0;
}

bool rastered_meets(const Piece& piece, const Cube& cube) {
  const Coord rise = cube.half - corner_inset;
  const Coord reach = cube.is_hex() ? hex_radius / pitch * pitch : rise;
  const Point corner{reach, reach, rise};
  return block_meets(piece, cube, {{cube.centre - corner, cube.centre + corner}});
}

}  // namespace areacast
