// Pairs that are looked up by their first half. They lie in one sorted list, so a copy is cheap.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace areacast {

template <class From, class To>
class SortedPairs {
 public:
  struct Link {
    From from;
    To to;
    auto operator<=>(const Link&) const = default;
  };

  SortedPairs() = default;
  /// No two are the same.
  explicit SortedPairs(std::vector<Link> links) : links_(std::move(links)) { std::ranges::sort(links_); }

  /// In order. A span is good until the next change.
  std::span<const Link> all() const { return links_; }
  std::span<const Link> between(const From& least, const From& most) const {
    const auto first = std::ranges::lower_bound(links_, least, {}, &Link::from);
    return {first, std::find_if(first, links_.end(), [&](const Link& link) { return most < link.from; })};
  }
  std::span<const Link> of(const From& from) const { return between(from, from); }

  /// A pair is held once, however often it is added.
  void add(const From& from, const To& to) {
    const Link link{from, to};
    if (links_.empty() || links_.back() < link) return links_.push_back(link);
    const auto place = std::ranges::lower_bound(links_, link);
    if (*place != link) links_.insert(place, link);
  }
  void erase(const From& from, const To& to) {
    const Link link{from, to};
    const auto place = std::ranges::lower_bound(links_, link);
    if (place != links_.end() && *place == link) links_.erase(place);
  }
  void erase(const From& from) {
    const std::span<const Link> gone = of(from);
    const auto first = links_.begin() + (gone.data() - links_.data());
    links_.erase(first, first + std::ssize(gone));
  }

 private:
  std::vector<Link> links_;
};

}  // namespace areacast
