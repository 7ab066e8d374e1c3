// Space, obstructions and tokens, read plainly from the rules: every wall is tried for every line. It shares
// the kernel's records and none of its logic, so the two can judge each other.
#pragma once

#include "geometry/placement.hpp"

namespace areacast::reference {

using Big = __int128_t;

/// `over / under`, with `under` positive.
struct Ratio {
  Big over = 0;
  Big under = 1;

  Ratio(Big top, Big bottom) : over(bottom < 0 ? -top : top), under(bottom < 0 ? -bottom : bottom) {}
  bool operator<(const Ratio& other) const { return over * other.under < other.over * under; }
  bool operator==(const Ratio& other) const { return over * other.under == other.over * under; }
};

/// `from + share * offset`, rounded with ties to even.
Point rounded(const Point& from, const Point& offset, const Ratio& share);

/// One cube of a token, or a cell in one layer, with the samples that are not dropped.
struct Block {
  Point centre;
  Coord half = 0;
  bool in_solid = false;
  bool centre_kept = false;
  std::vector<Point> corners;
  std::size_t corners_in_all = 0;
};

struct Token {
  Point low;
  Point high;
  Point anchor;
  std::vector<Block> cubes;
  std::vector<Point> outline;
};

/// An obstruction with `starts_open` is open.
struct World {
  std::vector<Obstruction> walls;
  Measures rules;

  bool hexes() const { return rules.grid != GridKind::square && rules.grid != GridKind::none; }
  bool hex_columns() const {
    return rules.grid == GridKind::hex_odd_columns || rules.grid == GridKind::hex_even_columns;
  }

  /// The share of the way at which the line becomes blocked.
  std::optional<Ratio> blocked(const Point& p, const Point& q, Sense sense = Sense::effect) const;
  bool free(const Point& p) const;
  /// The highest top of the solids that `p` is strictly inside.
  std::optional<Coord> top_of_solid_around(const Point& p) const;
  /// The solids that stop effects and have `p` in or on their polygons, at any height.
  std::vector<const Obstruction*> solids_at(const Point& p) const;
  Coord surface_below(const Point& p) const;

  Point cell_centre(Cell cell, int layer) const;
  Block block(const Point& anchor, const Point& centre, Coord half) const;
  std::optional<Token> stand(Size size, const Point& foot) const;

  /// Whether a point is no farther than `limit` from the origin, or from a token, by a rule for diagonals.
  bool within(const Point& offset, Coord limit, Diagonals rule) const;
  bool within(const Token& token, const Point& p, Coord limit, Diagonals rule) const;
};

}  // namespace areacast::reference
