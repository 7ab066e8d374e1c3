// Bounds the work that exact odds take, so that a hopeless expression is refused when it is read.
#include <algorithm>
#include <cmath>

#include "sim/dice/language/node.hpp"

namespace areacast::dice {
namespace {

/// The limit on work, in multiply-adds, of which about a billion take a second.
constexpr double most_work = 4e8;
/// What it costs to list and sort one pair of values.
constexpr double pair_work = 200;
/// The span of values that a stat multiplies.
constexpr double unknown_span = 2.0 * amount_limit;

/// Upper bounds on the size of a distribution and on the work to compute it.
struct Cost {
  double values = 1;  ///< how many different values there are
  double span = 0;    ///< from the least of them to the greatest
  double work = 0;
};

Cost dice_cost(const Expression::Node& node) {
  const auto most = [](const Term& term) {
    return term->is_constant() ? static_cast<int>(term->value) : most_computed;
  };
  const Pool pool{most(node.left), most(node.right), node.rules};
  const double exploding = pool.explode_chance() * pool.sides;
  const double rolls = exploding == 0 ? 1 : 2 + 40 / -std::log2(std::min(pool.explode_chance(), 0.5));
  const double highest = std::max(pool.sides, pool.rules.bounds.low) * rolls;
  const double kept = pool.kept();
  const double span = kept * highest;
  const double picking =
      kept == pool.count ? 0 : highest * (pool.count * pool.count + kept * kept * span / 2);
  const double adding = pool.count > 1 && picking == 0 ? span * span / 2 : 0;
  return {span + 1, span, std::round(rolls * highest * exploding * pair_work + picking + adding)};
}

Cost cost_of(const Expression::Node& node) {
  if (!node.has_dice) return {};
  if (node.operation == Operation::dice) return dice_cost(node);
  const Cost a = cost_of(*node.left);
  if (!node.right) return a;
  const Cost b = cost_of(*node.right);
  const double pairs = a.values * b.values;

  double span = 1;  // of a true-or-false result
  double each = pair_work;
  switch (node.operation) {
    case Operation::add:
    case Operation::subtract:
      span = a.span + b.span;
      if (span < pairs) each = 1;
      break;
    case Operation::multiply:
      span = node.right->is_constant()  ? a.span * std::abs(static_cast<double>(node.right->value))
             : node.left->is_constant() ? b.span * std::abs(static_cast<double>(node.left->value))
                                        : unknown_span;
      break;
    case Operation::divide:
    case Operation::divide_up: span = node.right->has_dice ? unknown_span : a.span; break;
    case Operation::least:
    case Operation::greatest: span = std::max(a.span, b.span); break;
    default: break;
  }
  return {std::min(pairs, span + 1), span, a.work + b.work + pairs * each};
}

}  // namespace

bool has_quick_odds(const Expression::Node& node) { return cost_of(node).work <= most_work; }

}  // namespace areacast::dice
