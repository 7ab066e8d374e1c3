#include "sim/dice/language/node.hpp"

#include <algorithm>

namespace areacast::dice {

Term constant_term(Amount value) {
  return std::make_shared<const Node>(Node{.value = std::clamp(value, -amount_limit, amount_limit)});
}

Term stat_term(Stat stat) {
  return std::make_shared<const Node>(Node{.operation = Operation::stat, .stat = stat});
}

Term dice_term(Term count, Term sides, const PoolRules& rules) {
  return std::make_shared<const Node>(
      Node{Operation::dice, std::move(count), std::move(sides), 0, Stat{}, rules, true});
}

Term joined(Operation operation, Term left, Term right) {
  if (operation == Operation::negate && left->is_constant()) return constant_term(-left->value);
  const bool has_dice = left->has_dice || (right && right->has_dice);
  return std::make_shared<const Node>(
      Node{operation, std::move(left), std::move(right), 0, Stat{}, {}, has_dice});
}

Term sum_of(const Term& a, const Term& b) {
  if (!a || !b) return a ? a : b;
  if (b->operation == Operation::add || b->operation == Operation::subtract) {
    return joined(b->operation, sum_of(a, b->left), b->right);
  }
  if (b->operation == Operation::negate) return joined(Operation::subtract, a, b->left);
  if (b->is_constant() && b->value < 0) return joined(Operation::subtract, a, constant_term(-b->value));
  return joined(Operation::add, a, b);
}

}  // namespace areacast::dice
