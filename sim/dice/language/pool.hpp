// A handful of like dice and what is done with them, such as `4d6ro1dl1`.
#pragma once

#include <limits>

#include "sim/dice/dice.hpp"
#include "sim/dice/distribution.hpp"

namespace areacast::dice {

inline constexpr int most_dice = 1000;
inline constexpr int most_sides = 1000;
/// The largest pool that can have a keep or drop rule.
inline constexpr int most_sorted = 100;
/// The limit on a count or a number of sides that stats decide.
inline constexpr int most_computed = 100;

/// The faces from `low` to `high`; by default, none.
struct Faces {
  static constexpr int unbounded = std::numeric_limits<int>::max();
  int low = 1;
  int high = 0;

  bool empty() const { return low > high; }
  bool has(int face) const { return low <= face && face <= high; }
  bool operator==(const Faces&) const = default;
};

enum class KeepRule { all, keep_highest, keep_lowest, drop_highest, drop_lowest };

/// The rules act in this order, however they are written. All but keeping and dropping act on each die.
struct PoolRules {
  Faces reroll;                       ///< rolled again once, and the new roll stands
  bool explodes = false;              ///< some faces add another roll to the die
  Faces explodes_on;                  ///< the faces that explode; if empty, the highest
  Faces bounds{0, Faces::unbounded};  ///< a roll outside them counts as the nearer one
  KeepRule keep_rule = KeepRule::all;
  int picked = 0;

  bool operator==(const PoolRules&) const = default;
};

struct Pool {
  int count = 0;
  int sides = 0;
  PoolRules rules;

  Amount roll(Dice& dice) const;
  Distribution distribution() const;
  double mean() const;

  /// How many of the dice count toward the total.
  int kept() const;
  /// The chance that a roll explodes. Above a half, the pool is read as not exploding.
  double explode_chance() const;
  /// The chances of one die's value.
  Distribution one_die() const;
};

}  // namespace areacast::dice
