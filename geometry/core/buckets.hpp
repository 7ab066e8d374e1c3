// A uniform grid of buckets, stored row by row so that a run of buckets is one run of memory.
#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "geometry/core/lattice.hpp"

namespace areacast {

/// Says which buckets a line or a rectangle meets. The outer buckets reach out for ever.
/// Both walks call `visit(first, last)` for one run of buckets a row, and stop when it returns true.
class BucketLayout {
 public:
  /// Up to this many entries, a linear scan is faster than finding their buckets.
  static constexpr std::size_t few = 64;

  /// A layout with a single bucket.
  BucketLayout() = default;
  /// Fits the buckets to `count` entries, given a sample of their bounds. Far outliers are ignored.
  BucketLayout(std::span<const Rect> sample, std::size_t count);

  std::size_t size() const { return static_cast<std::size_t>(columns_ * rows_); }

  template <class Visit>
  bool over(const Rect& rect, Visit&& visit) const {
    const Coord first = column(rect.low.x());
    const Coord last = column(rect.high.x());
    for (Coord r = row(rect.low.y()), end = row(rect.high.y()); r <= end; ++r) {
      if (visit(r * columns_ + first, r * columns_ + last)) return true;
    }
    return false;
  }

  /// Rows come in order from `a` to `b`. A line that crosses no more than `most_borders` borders between
  /// columns is taken with all of those columns, which spares a division.
  template <class Visit>
  bool along(const Plan& a, const Plan& b, Visit&& visit, Coord most_borders = 7) const {
    const Coord west = column(std::min(a.x(), b.x()));
    const Coord east = column(std::max(a.x(), b.x()));
    if (east - west > most_borders) return along_slope(a, b, visit);
    const Coord step = a.y() < b.y() ? columns_ : -columns_;
    for (Coord start = row(a.y()) * columns_, last = row(b.y()) * columns_;; start += step) {
      if (visit(start + west, start + east)) return true;
      if (start == last) return false;
    }
  }

 private:
  /// Visits no bucket that the line misses by more than a step.
  template <class Visit>
  bool along_slope(const Plan& a, const Plan& b, Visit&& visit) const {
    const auto run = [&](Coord r, Coord x0, Coord x1) {  // a step to spare covers the rounding of x
      return visit(r * columns_ + column(std::min(x0, x1) - 1), r * columns_ + column(std::max(x0, x1) + 1));
    };
    const Coord last = row(b.y());
    Coord r = row(a.y());
    Coord x = a.x();
    if (r != last) {
      const double slope = static_cast<double>(b.x() - a.x()) / static_cast<double>(b.y() - a.y());
      for (const Coord step = r < last ? 1 : -1; r != last; r += step) {
        const Coord edge = corner_.y() + (std::max(r, r + step) << shift_);
        const Coord next = a.x() + static_cast<Coord>(slope * static_cast<double>(edge - a.y()));
        if (run(r, x, next)) return true;
        x = next;
      }
    }
    return run(r, x, b.x());
  }

  Coord column(Coord x) const { return std::clamp<Coord>((x - corner_.x()) >> shift_, 0, columns_ - 1); }
  Coord row(Coord y) const { return std::clamp<Coord>((y - corner_.y()) >> shift_, 0, rows_ - 1); }

  Plan corner_ = Plan::Zero();
  int shift_ = 0;  ///< a bucket is 2^shift steps wide
  Coord columns_ = 1;
  Coord rows_ = 1;
};

/// Entries filed by position. An entry has `bounds()`, and `file(layout, visit)` to walk its buckets.
/// A search may show an entry more than once, and stops when `visit(entry)` returns true.
template <class Entry>
class Buckets {
 public:
  explicit Buckets(std::vector<Entry> all) {
    if (all.size() > BucketLayout::few) {
      layout_ = fit(all);
      file(all);
    } else if (!all.empty()) {
      starts_ = {0, static_cast<std::uint32_t>(all.size())};
      entries_ = std::move(all);
    }
  }

  bool empty() const { return entries_.empty(); }

  /// Bucket by bucket, with a copy in each bucket that an entry meets.
  std::span<const Entry> entries() const { return entries_; }

  /// `runs_over` and `runs_along` call `visit(first, end)` for runs of `entries()`, which may be empty.
  template <class Visit>
  bool runs_over(const Rect& rect, Visit&& visit) const {
    const auto run = [&](Coord first, Coord last) { return visit(starts_[first], starts_[last + 1]); };
    return !empty() && layout_.over(rect, run);
  }
  template <class Visit>
  bool runs_along(const Plan& a, const Plan& b, Visit&& visit) const {
    if (entries_.size() <= BucketLayout::few) return !empty() && visit(0, entries_.size());
    return layout_.along(a, b,
                         [&](Coord first, Coord last) { return visit(starts_[first], starts_[last + 1]); });
  }

  template <class Visit>
  bool over(const Rect& rect, Visit&& visit) const {
    return runs_over(rect, [&](std::size_t first, std::size_t end) { return scan(first, end, visit); });
  }
  template <class Visit>
  bool along(const Plan& a, const Plan& b, Visit&& visit) const {
    return runs_along(a, b, [&](std::size_t first, std::size_t end) { return scan(first, end, visit); });
  }

 private:
  static BucketLayout fit(const std::vector<Entry>& all) {
    const std::size_t most = std::clamp<std::size_t>(all.size() / 8, 32, 256);
    std::vector<Rect> sample;
    sample.reserve(most);
    for (std::size_t i = 0; i < all.size(); i += all.size() / most + 1) sample.push_back(all[i].bounds());
    return {sample, all.size()};
  }

  void file(const std::vector<Entry>& all) {
    struct Filing {
      std::uint32_t entry, bucket;
    };
    std::vector<Filing> filings;
    filings.reserve(2 * all.size());
    const BucketLayout layout = layout_;
    for (std::uint32_t i = 0; i < all.size(); ++i) {
      all[i].file(layout, [&](Coord first, Coord last) {
        for (Coord bucket = first; bucket <= last; ++bucket)
          filings.push_back({i, static_cast<std::uint32_t>(bucket)});
        return false;
      });
    }
    starts_.resize(layout.size() + 1);
    for (const Filing& filing : filings) ++starts_[filing.bucket];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(filings.size());
    for (const Filing& filing : filings) entries_[--starts_[filing.bucket]] = all[filing.entry];
  }

  template <class Visit>
  bool scan(std::size_t first, std::size_t end, Visit& visit) const {
    for (std::size_t i = first; i < end; ++i) {
      if (visit(entries_[i])) return true;
    }
    return false;
  }

  BucketLayout layout_;
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
};

}  // namespace areacast
