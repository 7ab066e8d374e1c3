#include "geometry/core/buckets.hpp"

namespace areacast {
namespace {

/// The value that a fiftieth of `values` lie beyond, in the given order.
template <class Order>
Coord nearly_first(std::vector<Coord>& values, Order order) {
  const auto chosen = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 50);
  std::partial_sort(values.begin(), chosen + 1, values.end(), order);
  return *chosen;
}

}  // namespace

BucketLayout::BucketLayout(std::span<const Rect> sample, std::size_t count) {
  Plan size;
  std::vector<Coord> values(2 * sample.size());
  for (int axis = 0; axis < 2; ++axis) {
    for (std::size_t i = 0; i < sample.size(); ++i) {
      values[2 * i] = sample[i].low[axis];
      values[2 * i + 1] = sample[i].high[axis];
    }
    corner_[axis] = nearly_first(values, std::less{});
    size[axis] = nearly_first(values, std::greater{}) - corner_[axis];
  }
  Coord total_span = 0;
  for (const Rect& rect : sample) total_span += (rect.high - rect.low).maxCoeff();

  // Aim for a few entries a bucket, which suits vector code. A bucket is at least a cell wide, and wide
  // enough that a typical entry spans only a few.
  const Coord least_width = std::max(cell_steps, total_span / static_cast<Coord>(sample.size()) / 4);
  for (;; ++shift_) {
    columns_ = (size.x() >> shift_) + 1;
    rows_ = (size.y() >> shift_) + 1;
    if ((Coord{1} << shift_) >= least_width && columns_ * rows_ <= static_cast<Coord>(count / 3 + 1)) return;
  }
}

}  // namespace areacast
