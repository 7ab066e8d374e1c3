#include "sim/dice/distribution.hpp"

#include <algorithm>

namespace areacast {

Distribution::Distribution(Amount value) : chances_{{value, 1}} {}

Distribution::Distribution(std::vector<Chance> chances) {
  // A stable sort adds the chances of one value in the same order on every platform.
  if (!std::ranges::is_sorted(chances, {}, &Chance::value))
    std::ranges::stable_sort(chances, {}, &Chance::value);
  for (const Chance& chance : chances) {
    if (chance.probability <= 0) continue;
    if (!chances_.empty() && chances_.back().value == chance.value) {
      chances_.back().probability += chance.probability;
    } else {
      chances_.push_back(chance);
    }
  }
  if (chances_.empty()) chances_.push_back({0, 1});
}

double Distribution::mean() const {
  const Amount least = chances_.front().value;  // measuring from it keeps a large bonus out of the rounding
  double above = 0;
  for (const auto& [value, probability] : chances_) above += static_cast<double>(value - least) * probability;
  return static_cast<double>(least) + above;
}

double Distribution::at_least(Amount value) const {
  if (value <= chances_.front().value) return 1;
  double total = 0;
  for (auto chance = chances_.rbegin(); chance->value >= value; ++chance) total += chance->probability;
  return std::min(total, 1.0);
}

Distribution Distribution::mapped(const std::function<Amount(Amount)>& change) const {
  std::vector<Chance> changed = chances_;
  for (Chance& chance : changed) chance.value = change(chance.value);
  return Distribution{std::move(changed)};
}

Distribution Distribution::combined(const Distribution& other,
                                    const std::function<Amount(Amount, Amount)>& join) const {
  std::vector<Chance> pairs;
  pairs.reserve(chances_.size() * other.chances_.size());
  for (const Chance& a : chances_) {
    for (const Chance& b : other.chances_)
      pairs.push_back({join(a.value, b.value), a.probability * b.probability});
  }
  return Distribution{std::move(pairs)};
}

Distribution operator+(const Distribution& a, const Distribution& b) {
  const Amount least = a.chances_.front().value + b.chances_.front().value;
  const auto width = static_cast<std::size_t>(a.chances_.back().value + b.chances_.back().value - least + 1);
  if (width / 8 > a.chances_.size() * b.chances_.size()) return a.combined(b, std::plus{});

  std::vector<Distribution::Chance> totals(width);
  for (std::size_t i = 0; i < width; ++i) totals[i].value = least + static_cast<Amount>(i);
  for (const auto& x : a.chances_) {
    for (const auto& y : b.chances_)
      totals[x.value + y.value - least].probability += x.probability * y.probability;
  }
  return Distribution{std::move(totals)};
}

}  // namespace areacast
