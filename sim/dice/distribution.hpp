// The exact chance of each total.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace areacast {

/// A whole number in the rules: a roll, a bonus, a stat or hit points.
using Amount = std::int64_t;
/// No stat, roll or count of hit points is beyond this, either side of 0, so that no product overflows.
inline constexpr Amount amount_limit = 1'000'000'000;

class Distribution {
 public:
  struct Chance {
    Amount value = 0;
    double probability = 0;
  };

  /// Always `value`.
  explicit Distribution(Amount value = 0);
  /// The chances may come in any order, and those of one value add up.
  explicit Distribution(std::vector<Chance> chances);

  /// By rising value, each value once.
  std::span<const Chance> chances() const { return chances_; }
  double mean() const;
  double at_least(Amount value) const;

  Distribution mapped(const std::function<Amount(Amount)>& change) const;
  /// The distribution of `join(a, b)`, where `a` is this roll and `b` an independent one.
  Distribution combined(const Distribution& other, const std::function<Amount(Amount, Amount)>& join) const;
  /// The total of two independent rolls.
  friend Distribution operator+(const Distribution& a, const Distribution& b);

 private:
  std::vector<Chance> chances_;
};

}  // namespace areacast
