// Rolls an expression, or works out its odds. Both apply the same operations.
#include <algorithm>
#include <cmath>

#include "sim/dice/language/node.hpp"

namespace areacast::dice {
namespace {

Amount limited(Amount value) { return std::clamp(value, -amount_limit, amount_limit); }

/// Rounded down. Dividing by 0 gives 0.
Amount quotient(Amount a, Amount b) {
  if (b == 0) return 0;
  return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

Amount apply(Operation operation, Amount a, Amount b) {
  switch (operation) {
    case Operation::negate: return -a;
    case Operation::logical_not: return a == 0;
    case Operation::add: return limited(a + b);
    case Operation::subtract: return limited(a - b);
    case Operation::multiply: return limited(a * b);
    case Operation::divide: return quotient(a, b);
    case Operation::divide_up: return -quotient(-a, b);
    case Operation::least: return std::min(a, b);
    case Operation::greatest: return std::max(a, b);
    case Operation::less: return a < b;
    case Operation::at_most: return a <= b;
    case Operation::equal: return a == b;
    case Operation::unequal: return a != b;
    case Operation::at_least: return a >= b;
    case Operation::more: return a > b;
    case Operation::logical_and: return a != 0 && b != 0;
    case Operation::logical_or: return a != 0 || b != 0;
    default: return a;  // constants, stats and dice have no operands to combine
  }
}

class Evaluator {
 public:
  explicit Evaluator(const StatLookup& stats) : stats_(stats) {}

  Amount roll(const Node& node, Dice& dice) const {
    if (node.is_constant()) return node.value;
    if (node.operation == Operation::stat) return stats_ ? limited(stats_(node.stat)) : 0;
    if (node.operation == Operation::dice) return pool_of(node).roll(dice);
    const Amount left = roll(*node.left, dice);  // rolled first, with any compiler
    return apply(node.operation, left, node.right ? roll(*node.right, dice) : 0);
  }

  /// The value of a node with no dice.
  Amount value(const Node& node) const {
    if (node.is_constant()) return node.value;
    Dice unused;
    return roll(node, unused);
  }

  Distribution distribution(const Node& node) const {
    if (!node.has_dice) return Distribution{value(node)};
    if (node.operation == Operation::dice) return pool_of(node).distribution();
    const Distribution left = distribution(*node.left);
    const Distribution right = node.right ? distribution(*node.right) : Distribution{};
    if (node.operation == Operation::add) return (left + right).mapped(limited);
    if (node.operation == Operation::subtract) return (left + right.mapped(std::negate{})).mapped(limited);
    return left.combined(right, [&](Amount a, Amount b) { return apply(node.operation, a, b); });
  }

  double mean(const Node& node) const {
    if (!node.has_dice) return static_cast<double>(value(node));
    if (node.operation == Operation::dice) return pool_of(node).mean();
    if (node.operation == Operation::add) return mean(*node.left) + mean(*node.right);
    if (node.operation == Operation::subtract) return mean(*node.left) - mean(*node.right);
    return distribution(node).mean();
  }

  Term filled_in(const Term& term) const {
    if (!term->has_dice) return constant_term(value(*term));
    if (term->operation == Operation::dice) {
      return dice_term(constant_term(size_of(*term->left)), constant_term(size_of(*term->right)),
                       term->rules);
    }
    const Term left = filled_in(term->left);
    const Term right = term->right ? filled_in(term->right) : nullptr;
    if (term->operation != Operation::add) return joined(term->operation, left, right);
    return right->is_constant() && right->value == 0 ? left : sum_of(left, right);
  }

 private:
  int size_of(const Node& node) const {
    return static_cast<int>(node.is_constant() ? node.value
                                               : std::clamp<Amount>(value(node), 0, most_computed));
  }
  Pool pool_of(const Node& node) const { return {size_of(*node.left), size_of(*node.right), node.rules}; }

  const StatLookup& stats_;
};

void list_stats(const Node& node, std::vector<Stat>& stats) {
  if (node.operation == Operation::stat && !std::ranges::contains(stats, node.stat))
    stats.push_back(node.stat);
  if (node.left) list_stats(*node.left, stats);
  if (node.right) list_stats(*node.right, stats);
}

}  // namespace
}  // namespace areacast::dice

namespace areacast {

Expression::Expression(Amount constant) : root_(dice::constant_term(constant)) {}

std::vector<Stat> Expression::stats() const {
  std::vector<Stat> stats;
  dice::list_stats(*root_, stats);
  return stats;
}

Expression Expression::with_stats(const StatLookup& stats) const {
  return Expression{dice::Evaluator{stats}.filled_in(root_)};
}

bool Expression::has_dice() const { return root_->has_dice; }

Amount Expression::roll(Dice& dice, const StatLookup& stats) const {
  return dice.luck() == Luck::average ? average(stats) : dice::Evaluator{stats}.roll(*root_, dice);
}

Distribution Expression::distribution(const StatLookup& stats) const {
  return dice::Evaluator{stats}.distribution(*root_);
}

Amount Expression::average(const StatLookup& stats) const {
  if (!has_dice()) return dice::Evaluator{stats}.value(*root_);
  constexpr double rounding = 1e-8;  // a whole mean can be summed to just under itself
  return dice::limited(static_cast<Amount>(std::floor(dice::Evaluator{stats}.mean(*root_) + rounding)));
}

}  // namespace areacast
