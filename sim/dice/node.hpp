// The tree behind an expression. Only this folder sees it.
#pragma once

#include "sim/dice/expression.hpp"
#include "sim/dice/pool.hpp"

namespace areacast {

/// Every value is kept within this, either side of 0, so that no product overflows.
inline constexpr Amount amount_limit = 1'000'000'000;

enum class Operation {
  constant,
  stat,
  dice,
  negate,
  deny,
  add,
  subtract,
  multiply,
  divide,
  divide_up,
  least,
  greatest,
  less,
  at_most,
  equal,
  unequal,
  at_least,
  more,
  both,
  either
};

using Term = std::shared_ptr<const Expression::Node>;

struct Expression::Node {
  Operation operation = Operation::constant;
  Term left;   ///< of dice, their count, which has no dice itself
  Term right;  ///< of dice, their sides, likewise
  Amount value = 0;
  Stat stat;
  PoolRules rules;
  bool has_dice = false;

  bool is_constant() const { return operation == Operation::constant; }
};

Term constant_term(Amount value);
Term stat_term(Stat stat);
Term dice_term(Term count, Term sides, const PoolRules& rules);
/// `right` is null for `negate` and `deny`.
Term joined(Operation operation, Term left, Term right = nullptr);

/// `a + b`, where `b` may start with a minus and either may be null.
Term sum_of(const Term& a, const Term& b);

/// Whether the exact odds take well under a second, whatever the stats are.
bool has_quick_odds(const Expression::Node& node);

}  // namespace areacast
