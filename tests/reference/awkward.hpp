// Seeded boards and casts that are made to be awkward: most coordinates come from a few values, so joints,
// grazes, collinear walls and samples on walls are the usual case.
#pragma once

#include <random>
#include <ranges>

#include "tests/reference/areas.hpp"

namespace areacast::reference {

/// Whether this is a long run. AREACAST_LONG=K/N asks for the Kth of its N shards, so 1/1 is all of it.
bool is_long_run();

/// The seeds that a test tries: the first `quick`, or this shard's part of the first `thorough`.
std::ranges::iota_view<int, int> seeds(int quick, int thorough);

class Awkward {
 public:
  /// The board is this many cells each way.
  static constexpr int cells = 10;

  /// The seed also decides how far from A1 the board is, and whether its walls have heights.
  explicit Awkward(int seed, GridKind grid = GridKind::square);

  /// A random value from `low` to `high`, both included, and the same on every platform.
  Coord between(Coord low, Coord high) {
    return low + static_cast<Coord>(random_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool one_in(Coord count) { return between(1, count) == 1; }
  template <class Value>
  Value among(std::initializer_list<Value> values) {
    return values.begin()[between(0, static_cast<Coord>(values.size()) - 1)];
  }

  /// The board's north-west cell, and a grid that ends with the board.
  Cell first_cell() const { return first_; }
  Grid grid() const { return {first_.column + cells, first_.row + cells, kind_}; }

  Plan spot();
  Coord height();
  Point point();
  Size size();
  /// Terrain, one-way and proximity walls come only with `special`.
  Obstruction obstruction(bool special);
  std::vector<Obstruction> obstructions(bool special);
  Measures measures();
  /// A random cast. It may leave `user` out, and may be aimed at `other`.
  Request request(const Token& user, const Token& other);

 private:
  std::vector<Plan> path(bool closed);
  AreaSpec spec();

  std::mt19937_64 random_;
  GridKind kind_;
  Cell first_;
  bool flat_ = false;
  std::vector<Plan> used_;  ///< the walls' points so far
};

}  // namespace areacast::reference
