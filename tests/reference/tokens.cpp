// The reference's cells, tokens and distances. Figures are in hundredths of a foot.
#include <algorithm>
#include <tuple>

#include "tests/reference/world.hpp"

namespace areacast::reference {
namespace {

using Spots = std::vector<std::pair<Coord, Coord>>;

/// An offset that is written for hexes in rows.
Point turned(const World& world, Coord x, Coord y, Coord z) {
  return world.hex_columns() ? Point{y, x, z} : Point{x, y, z};
}

/// Where a token's cubes stand, from its anchor.
Spots places(const World& world, Coord width) {
  if (width <= 500) return {{0, 0}};
  if (world.hexes() && width == 1000) return {{-250, -144}, {250, -144}, {0, 289}};
  if (world.hexes() && width == 1500)
    return {{-250, -433}, {250, -433}, {-500, 0}, {0, 0}, {500, 0}, {-250, 433}, {250, 433}};
  if (world.hexes()) {
    return {{-500, -577}, {0, -577},   {500, -577}, {-750, -144}, {-250, -144}, {250, -144},
            {750, -144},  {-500, 289}, {0, 289},    {500, 289},   {-250, 722},  {250, 722}};
  }
  Spots spots;
  for (Coord y = 250; y < width; y += 500) {
    for (Coord x = 250; x < width; x += 500) spots.emplace_back(x - width / 2, y - width / 2);
  }
  return spots;
}

std::vector<Point> corners_of(const World& world, const Point& centre, Coord half, bool hex) {
  const Coord r = half - 10;
  const Spots spots = hex ? Spots{{0, -277}, {240, -138}, {240, 138}, {0, 277}, {-240, 138}, {-240, -138}}
                          : Spots{{-r, -r}, {r, -r}, {-r, r}, {r, r}};
  std::vector<Point> corners;
  for (const Coord z : {-r, r}) {
    for (const auto& [x, y] : spots) corners.emplace_back(centre + turned(world, x, y, z));
  }
  return corners;
}

/// The corners of a token's hexes that no other of its hexes has, at the bottom and the top.
std::vector<Point> outer_hex_corners(const World& world, const Token& token) {
  std::vector<Point> all;
  for (const Block& cube : token.cubes) {
    for (const Point& corner : corners_of(world, cube.centre, 250, true)) {
      if (corner.z() == token.low.z() + 10 || corner.z() == token.high.z() - 10) all.push_back(corner);
    }
  }
  std::vector<Point> outer;
  for (const Point& corner : all) {
    const auto beside = [&](const Point& other) {
      return other != corner && (other - corner).lpNorm<1>() < 50;
    };
    if (std::none_of(all.begin(), all.end(), beside)) outer.push_back(corner);
  }
  return outer;
}

Coord cells_up(Coord length, Coord cell = 500) { return length <= 0 ? 0 : (length + cell - 1) / cell; }

/// Rows of hexes crossed, where one row is 216,500.
Coord hex_rows(const World& world, const Point& offset) {
  const Point o = turned(world, offset.x(), offset.y(), 0).cwiseAbs();
  return std::max(500 * o.y(), 433 * o.x() + 250 * o.y());
}

bool counts_within(std::array<Coord, 3> cells, Coord limit, Diagonals rule) {
  std::sort(cells.rbegin(), cells.rend());
  const double count =
      static_cast<double>(cells[0]) +
      (rule == Diagonals::equal ? 0 : static_cast<double>(cells[1]) / 2 + static_cast<double>(cells[2]) / 4);
  return 500 * static_cast<Coord>(count) <= limit;
}

}  // namespace

Point World::cell_centre(Cell cell, int layer) const {
  const Coord z = Coord{500} * layer + 250;
  if (!hexes()) return {Coord{500} * cell.column + 250, Coord{500} * cell.row + 250, z};
  const Coord along = hex_columns() ? cell.row : cell.column;
  const Coord across = hex_columns() ? cell.column : cell.row;
  const bool odd = rules.grid == GridKind::hex_odd_rows || rules.grid == GridKind::hex_odd_columns;
  return turned(*this, 500 * along + 250 + 250 * ((across + (odd ? 0 : 1)) % 2), 433 * across + 289, z);
}

Block World::block(const Point& anchor, const Point& centre, Coord half) const {
  const auto kept = [&](const Point& p) { return free(p) && !blocked(anchor, p); };
  Block cube{centre, half, top_of_solid_around(centre).has_value(), kept(centre)};
  for (const Point& corner : corners_of(*this, centre, half, hexes() && half == 250)) {
    ++cube.corners_in_all;
    if (kept(corner)) cube.corners.push_back(corner);
  }
  return cube;
}

std::optional<Token> World::stand(Size size, const Point& foot) const {
  const Coord width = size == Size::tiny         ? 250
                      : size == Size::large      ? 1000
                      : size == Size::huge       ? 1500
                      : size == Size::gargantuan ? 2000
                                                 : 500;
  const Coord half = size == Size::tiny ? 125 : 250;
  Point anchor = foot + Point{0, 0, half};
  while (const std::optional<Coord> top = top_of_solid_around(anchor)) {
    if (*top == unlimited_height) return std::nullopt;
    anchor.z() = *top + half;
  }
  const Spots moves{{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
  const auto move = std::find_if(moves.begin(), moves.end(), [&](const auto& by) {
    return free(anchor + Point{by.first, by.second, 0});
  });
  if (move == moves.end()) return std::nullopt;
  anchor += Point{move->first, move->second, 0};

  Token token{anchor + Point{-width / 2, -width / 2, -half},
              anchor + Point{width / 2, width / 2, width - half}, anchor};
  std::vector<Point> points{anchor};
  for (Coord z = 0; z < width; z += 500) {
    for (const auto& [x, y] : places(*this, width)) {
      token.cubes.push_back(block(anchor, anchor + turned(*this, x, y, z), half));
      if (token.cubes.back().centre != anchor) points.push_back(token.cubes.back().centre);
    }
  }
  const std::vector<Point> corners = hexes() && size != Size::tiny
                                         ? outer_hex_corners(*this, token)
                                         : corners_of(*this, (token.low + token.high) / 2, width / 2, false);
  points.insert(points.end(), corners.begin(), corners.end());
  for (const Point& p : points) {
    if (free(p) && !blocked(anchor, p)) token.outline.push_back(p);
  }
  std::sort(token.outline.begin(), token.outline.end(), [](const Point& a, const Point& b) {
    return std::tuple{a.z(), a.y(), a.x()} < std::tuple{b.z(), b.y(), b.x()};
  });
  return token;
}

bool World::within(const Point& offset, Coord limit, Diagonals rule) const {
  const Point o = offset.cwiseAbs();
  if (rule == Diagonals::euclidean) return o.x() * o.x() + o.y() * o.y() + o.z() * o.z() <= limit * limit;
  if (hexes()) return counts_within({cells_up(hex_rows(*this, o), 216'500), cells_up(o.z()), 0}, limit, rule);
  return counts_within({cells_up(o.x()), cells_up(o.y()), cells_up(o.z())}, limit, rule);
}

bool World::within(const Token& token, const Point& p, Coord limit, Diagonals rule) const {
  Point gap;
  for (int axis = 0; axis < 3; ++axis)
    gap[axis] = std::max({token.low[axis] - p[axis], p[axis] - token.high[axis], Coord{0}});
  if (!hexes() || rule == Diagonals::euclidean) return within(gap, limit, rule);
  // How far the point is beyond all of the token's hexes, toward each of a hex's six corners.
  Coord beyond = 0;
  for (const auto& [x, y] : Spots{{0, 500}, {0, -500}, {433, 250}, {433, -250}, {-433, 250}, {-433, -250}}) {
    Coord least = std::numeric_limits<Coord>::max();
    for (const Block& cube : token.cubes)
      least = std::min(least, (p - cube.centre).dot(turned(*this, x, y, 0)));
    beyond = std::max(beyond, least);
  }
  return counts_within({cells_up(beyond - Coord{289} * 500, 216'500), cells_up(gap.z()), 0}, limit, rule);
}

}  // namespace areacast::reference
