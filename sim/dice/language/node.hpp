// The tree behind an expression. Only this folder sees it.
#pragma once

#include "sim/dice/expression.hpp"
#include "sim/dice/language/pool.hpp"

namespace areacast::dice {

enum class Operation {
  constant,
  stat,
  dice,
  negate,
  logical_not,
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
  logical_and,
  logical_or
};

using Node = Expression::Node;
using Term = std::shared_ptr<const Node>;

}  // namespace areacast::dice

struct areacast::Expression::Node {
  dice::Operation operation = dice::Operation::constant;
  dice::Term left;   ///< for a dice node, the count, which has no dice itself
  dice::Term right;  ///< for a dice node, the sides, likewise
  Amount value = 0;
  Stat stat;
  dice::PoolRules rules;
  bool has_dice = false;

  bool is_constant() const { return operation == dice::Operation::constant; }
};

namespace areacast::dice {

Term constant_term(Amount value);
Term stat_term(Stat stat);
Term dice_term(Term count, Term sides, const PoolRules& rules);
/// `right` is null for `negate` and `logical_not`.
Term joined(Operation operation, Term left, Term right = nullptr);

/// `a + b`, where `b` may start with a minus and either may be null.
Term sum_of(const Term& a, const Term& b);

/// Whether the exact odds take well under a second, whatever the stats are.
bool has_quick_odds(const Expression::Node& node);

}  // namespace areacast::dice
