// Pairs that are looked up by their first half. They lie in one sorted list, so a copy is cheap.
#pragma once

#include <algorithm>
#include <ranges>
#include <span>
#include <vector>

namespace areacast {

/// What a look-up gives is in order, and is good until the next change.
template <class From, class To>
class SortedPairs {
 public:
  struct Pair {
    From from;
    To to;
    auto operator<=>(const Pair&) const = default;
  };

  SortedPairs() = default;
  /// No two are the same.
  explicit SortedPairs(std::vector<Pair> pairs) : pairs_(std::move(pairs)) { std::ranges::sort(pairs_); }

  std::span<const Pair> all() const { return pairs_; }
  std::span<const Pair> between(const From& least, const From& most) const {
    const auto first = std::ranges::lower_bound(pairs_, least, {}, &Pair::from);
    return {first, std::find_if(first, pairs_.end(), [&](const Pair& pair) { return most < pair.from; })};
  }
  /// The second halves that go with `from`.
  auto of(const From& from) const { return between(from, from) | std::views::transform(&Pair::to); }

  /// A pair is held once, however often it is added.
  void add(const From& from, const To& to) {
    const Pair pair{from, to};
    if (pairs_.empty() || pairs_.back() < pair) return pairs_.push_back(pair);
    const auto place = std::ranges::lower_bound(pairs_, pair);
    if (*place != pair) pairs_.insert(place, pair);
  }
  void erase(const From& from, const To& to) {
    const Pair pair{from, to};
    const auto place = std::ranges::lower_bound(pairs_, pair);
    if (place != pairs_.end() && *place == pair) pairs_.erase(place);
  }
  void erase(const From& from) {
    const std::span<const Pair> gone = between(from, from);
    const auto first = pairs_.begin() + (gone.data() - pairs_.data());
    pairs_.erase(first, first + std::ssize(gone));
  }

  bool operator==(const SortedPairs&) const = default;

 private:
  std::vector<Pair> pairs_;
};

}  // namespace areacast
