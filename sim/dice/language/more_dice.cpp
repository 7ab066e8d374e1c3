// Expressions made from others: critical hits, and casting at a higher level.
#include <algorithm>

#include "sim/dice/language/node.hpp"

namespace areacast::dice {
namespace {

struct Addend {
  Term term;
  bool negative = false;
};

/// A sum, in which numbers and like dice are merged.
class Sum {
 public:
  void add(const Term& term, bool negative, Amount times) {
    if (term->operation == Operation::add || term->operation == Operation::subtract) {
      add(term->left, negative, times);
      add(term->right, negative != (term->operation == Operation::subtract), times);
    } else if (term->is_constant()) {
      number_ += (negative ? -times : times) * term->value;
    } else if (!term->has_dice && times > 1) {
      addends_.push_back({joined(Operation::multiply, constant_term(times), term), negative});
    } else {
      for (Amount time = 0; time < times; ++time) add_once({term, negative});
    }
  }

  Term total() const {
    Term total;
    for (const auto& [term, negative] : addends_)
      total = sum_of(total, negative ? joined(Operation::negate, term) : term);
    return total && number_ == 0 ? total : sum_of(total, constant_term(number_));
  }

 private:
  static bool is_plain_pool(const Term& term) {
    return term->operation == Operation::dice && term->left->is_constant() && term->right->is_constant() &&
           term->rules.keep_rule == KeepRule::all;
  }

  void add_once(const Addend& next) {
    const Term& more = next.term;
    for (auto& [term, negative] : addends_) {
      if (negative != next.negative || !is_plain_pool(term) || !is_plain_pool(more)) continue;
      const Amount count = term->left->value + more->left->value;
      if (term->right->value != more->right->value || term->rules != more->rules || count > dice::most_dice)
        continue;
      term = dice_term(constant_term(count), term->right, term->rules);
      return;
    }
    addends_.push_back(next);
  }

  std::vector<Addend> addends_;
  Amount number_ = 0;
};

Term doubled(const Term& term) {
  if (!term->has_dice) return term;
  if (term->operation != Operation::dice) {
    return joined(term->operation, doubled(term->left), term->right ? doubled(term->right) : nullptr);
  }
  Sum twice;
  twice.add(term, false, 2);
  return twice.total();
}

}  // namespace
}  // namespace areacast::dice

namespace areacast {

Expression Expression::with_dice_doubled() const { return Expression{dice::doubled(root_)}; }

Expression Expression::plus(const Expression& other, int times) const {
  if (times < 1) return *this;
  dice::Sum sum;
  sum.add(root_, false, 1);
  sum.add(other.root_, false, std::min(times, dice::most_dice));
  return Expression{sum.total()};
}

}  // namespace areacast
