#include "geometry/board/segment_scan.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/board/segment_scan.cpp"
#include <hwy/foreach_target.h>  // NOLINT(bugprone-suspicious-include): compiles this file for each target
#include <hwy/highway.h>

#include <bit>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace areacast::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, SegmentLanes::padding> df;
using Floats = decltype(hn::Zero(df));

HWY_INLINE Floats splat(Coord value) { return hn::Set(df, static_cast<float>(value)); }

/// A bit for each lane that is set.
HWY_INLINE std::uint32_t lanes_of(decltype(hn::FirstN(df, 0)) mask) {
  static_assert(std::endian::native == std::endian::little);
  std::array<std::uint16_t, 4> bits{};
  hn::StoreMaskBits(df, mask, reinterpret_cast<std::uint8_t*>(bits.data()));
  return bits[0];
}

/// The same among the first `count`.
HWY_INLINE std::uint32_t lanes_of(decltype(hn::FirstN(df, 0)) mask, std::size_t count) {
  return lanes_of(mask) & ((1U << std::min(count, hn::Lanes(df))) - 1);
}

/// A line, in the form of `SegmentLanes`.
class Line {
 public:
  /// No segment that the line is tested against spans more than `longest`.
  Line(const Plan& a, const Plan& b, float longest)
      : sum_x_(static_cast<float>(a.x() + b.x())),
        sum_y_(static_cast<float>(a.y() + b.y())),
        run_x_(static_cast<float>(b.x() - a.x())),
        run_y_(static_cast<float>(b.y() - a.y())) {
    // Where the two are near enough to meet, no factor in `clearance` is over `size`. Its products round by
    // less than 2^-20 of `size` squared, and sums past 2^24 are themselves rounded, by less than 2^-22.
    const float size = longest + std::abs(run_x_) + std::abs(run_y_);
    error_bound_ = 0x1p-19F * size * (size + 0x1p-2F * (std::abs(sum_x_) + std::abs(sum_y_)));
  }

  /// Two segments cross when, seen along each, the middle of the other is nearer than its ends are to that
  /// middle. This is positive for the segments that the line misses, and negative for those that it crosses.
  HWY_INLINE Floats clearance(const SegmentLanes& lanes, std::size_t i) const {
    const auto across = [](Floats x1, Floats y1, Floats x2, Floats y2)
                            HWY_ATTR { return hn::Abs(hn::MulSub(x1, y2, hn::Mul(y1, x2))); };
    const Floats apart_x = hn::Sub(hn::Set(df, sum_x_), hn::LoadU(df, lanes.sum(0) + i));
    const Floats apart_y = hn::Sub(hn::Set(df, sum_y_), hn::LoadU(df, lanes.sum(1) + i));
    const Floats wall_x = hn::LoadU(df, lanes.run(0) + i);
    const Floats wall_y = hn::LoadU(df, lanes.run(1) + i);
    const Floats line_x = hn::Set(df, run_x_);
    const Floats line_y = hn::Set(df, run_y_);
    return hn::Sub(
        hn::Max(across(apart_x, apart_y, line_x, line_y), across(apart_x, apart_y, wall_x, wall_y)),
        across(wall_x, wall_y, line_x, line_y));
  }
  HWY_INLINE auto surely_crosses(Floats clearance) const {
    return hn::Lt(clearance, hn::Set(df, -error_bound_));
  }
  HWY_INLINE auto may_meet(Floats clearance) const { return hn::Le(clearance, hn::Set(df, error_bound_)); }

 private:
  float sum_x_, sum_y_, run_x_, run_y_;
  float error_bound_;  ///< bounds the rounding error of a clearance near 0
};

/// The quick line test. It does not branch on what it finds, since such a branch would be unpredictable.
HWY_FLATTEN QuickAnswer test_line_quickly(const Board& board, const Point& from, const Point& to,
                                          Sense sense) {
  constexpr int early_exit_after = 3;  // after this many vectors, stopping early is worth a branch
  const WallIndex& index = board.index();
  if (index.segments().empty()) return QuickAnswer::unsure;
  const Line line{plan(from), plan(to), index.contents().longest};
  Floats least = hn::Set(df, std::numeric_limits<float>::max());
  std::uint64_t found = 0;  // high half: the crossed lanes; low half: their vector's index
  int vectors = 0;
  // Lanes past the end of a run hold other segments or mere points, so they need no mask.
  index.segments().runs_along(plan(from), plan(to), [&](std::size_t i, std::size_t end) HWY_ATTR {
    do {
      const Floats gap = line.clearance(index.lanes(), i);
      least = hn::Min(least, gap);
      found = std::max(found, std::uint64_t{lanes_of(line.surely_crosses(gap))} << 32 | i);
      if (++vectors >= early_exit_after && found >> 32 != 0) return true;
      i += hn::Lanes(df);
    } while (i < end);
    return false;
  });
  // From here on, `min`, `max` or a count of no bits would each be compiled as a branch.
  const auto bit = [](bool value) { return static_cast<std::uint32_t>(value); };
  const auto lanes = static_cast<std::uint32_t>(found >> 32);
  const std::uint32_t crosses = (lanes + 0xFFFF) >> 16;
  const auto place = static_cast<std::uint32_t>(found + std::countr_zero(lanes | 0x1'0000));
  const Segment& segment = index.segments().entries()[std::size_t{place} * crosses];
  const auto outside = [&](Coord z) { return (z - segment.bottom) | (segment.top - 1 - z); };
  const std::uint32_t blocked = crosses & bit((outside(from.z()) | outside(to.z())) >= 0) &
                                bit(board.always_stops(segment.owner, sense));
  const std::uint32_t unsure = bit(!hn::AllFalse(df, line.may_meet(least))) |
                               bit(board.overlay() != nullptr) |
                               (bit(from.z() != to.z()) & bit(board.contents().has_solids));
  return static_cast<QuickAnswer>(blocked + (blocked | unsure));
}

}  // namespace

QuickTest quick_test_of_target() { return &test_line_quickly; }

HWY_FLATTEN bool scan_line(const WallIndex& index, const Plan& a, const Plan& b, SegmentVisitor visit,
                           void* context) {
  const Buckets<Segment>& segments = index.segments();
  const Line line{a, b, index.contents().longest};
  return segments.runs_along(a, b, [&](std::size_t i, std::size_t end) HWY_ATTR {
    do {  // an empty run is tested too, which is quicker than an unpredictable branch
      const Floats gap = line.clearance(index.lanes(), i);
      const std::uint32_t crossed = lanes_of(line.surely_crosses(gap));
      for (std::uint32_t met = lanes_of(line.may_meet(gap), end - i); met != 0; met &= met - 1) {
        const int lane = std::countr_zero(met);
        if (visit(context, segments.entries()[i + lane],
                  ((crossed >> lane) & 1) != 0 ? Crossing::sure : Crossing::unsure))
          return true;
      }
      i += hn::Lanes(df);
    } while (i < end);
    return false;
  });
}

HWY_FLATTEN std::size_t scan_region(const WallIndex& index, const SearchRegion& region,
                                    std::vector<std::uint32_t>& places) {
  constexpr Coord rounding = 8;  // half steps; more than these sums lose across the whole lattice
  const hn::RebindToUnsigned<std::remove_const_t<decltype(df)>> du;
  const SegmentLanes& lanes = index.lanes();
  // All values are in half steps, relative to the pivot.
  const Rect& rect = region.rect();
  const Plan& pivot = region.pivot();
  const Floats pivot_x = splat(2 * pivot.x());
  const Floats pivot_y = splat(2 * pivot.y());
  const Floats middle_x = splat(rect.low.x() + rect.high.x() - 2 * pivot.x());
  const Floats middle_y = splat(rect.low.y() + rect.high.y() - 2 * pivot.y());
  const Floats half_x = splat(rect.high.x() - rect.low.x() + rounding);
  const Floats half_y = splat(rect.high.y() - rect.low.y() + rounding);
  const Eigen::Matrix2f& normals = region.normals();
  const Eigen::Vector2f limits = 2 * region.limits();
  std::size_t count = 0;
  index.segments().runs_over(rect, [&](std::size_t i, std::size_t end) HWY_ATTR {
    if (places.size() < count + end - i + SegmentLanes::padding)
      places.resize(2 * (count + end - i + SegmentLanes::padding));
    do {
      const Floats x = hn::Sub(hn::LoadU(df, lanes.sum(0) + i), pivot_x);
      const Floats y = hn::Sub(hn::LoadU(df, lanes.sum(1) + i), pivot_y);
      const Floats run_x = hn::LoadU(df, lanes.run(0) + i);
      const Floats run_y = hn::LoadU(df, lanes.run(1) + i);
      // How far both ends are beyond one side of the region, at the most.
      Floats beyond = hn::Max(hn::Sub(hn::Abs(hn::Sub(x, middle_x)), hn::Add(hn::Abs(run_x), half_x)),
                              hn::Sub(hn::Abs(hn::Sub(y, middle_y)), hn::Add(hn::Abs(run_y), half_y)));
      for (int cut = 0; cut < 2; ++cut) {
        const auto outward = [&](Floats east, Floats south) HWY_ATTR {
          return hn::MulAdd(east, hn::Set(df, normals(cut, 0)), hn::Mul(south, hn::Set(df, normals(cut, 1))));
        };
        beyond = hn::Max(beyond, hn::Sub(outward(x, y),
                                         hn::Add(hn::Abs(outward(run_x, run_y)), hn::Set(df, limits[cut]))));
      }
      const auto met = hn::RebindMask(
          du, hn::And(hn::Le(beyond, hn::Zero(df)), hn::FirstN(df, std::min(end - i, hn::Lanes(df)))));
      const auto place = hn::Add(hn::Iota(du, 0), hn::Set(du, static_cast<std::uint32_t>(i)));
      hn::StoreU(hn::Compress(place, met), du, &places[count]);
      count += hn::CountTrue(du, met);
      i += hn::Lanes(df);
    } while (i < end);
    return false;
  });
  return count;
}

HWY_INLINE Crossing scan_batch(const SegmentBatch& batch, const Plan& a, const Plan& b) {
  const auto& [lanes, blocking, longest] = batch;
  const Line line{a, b, longest};
  std::uint32_t met = 0;
  for (std::size_t i = 0; i < lanes.size(); i += hn::Lanes(df)) {
    const Floats gap = line.clearance(lanes, i);
    if (lanes_of(line.surely_crosses(gap), blocking - std::min(blocking, i)) != 0) return Crossing::sure;
    met |= lanes_of(line.may_meet(gap), lanes.size() - i);
  }
  return met != 0 ? Crossing::unsure : Crossing::none;
}

std::size_t scan_batch_to_each(const SegmentBatch& batch, const Plan& a, std::span<const Plan> bs) {
  std::size_t index = 0;
  while (index < bs.size() && scan_batch(batch, a, bs[index]) == Crossing::sure) ++index;
  return index;
}

}  // namespace areacast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace areacast {

HWY_EXPORT(quick_test_of_target);
HWY_EXPORT(scan_line);
HWY_EXPORT(scan_region);
HWY_EXPORT(scan_batch);
HWY_EXPORT(scan_batch_to_each);

std::span<const Segment* const> SegmentSearch::in(const Board& board, const SearchRegion& region) {
  search_ += std::uint64_t{1} << 32;
  if (search_ == 0) seen_.fill(~std::uint64_t{0});
  const std::uint64_t search = search_;
  std::size_t count = 0;
  board.any_index([&](const WallIndex& index) {
    const std::size_t places = HWY_DYNAMIC_DISPATCH(scan_region)(index, region, places_);
    if (found_.size() < count + places) found_.resize(count + places);
    const Segment* const entries = index.segments().entries().data();
    const Segment** const found = found_.data();
    for (const std::uint32_t place : std::span{places_}.first(places)) {
      const Segment& segment = entries[place];
      const std::uint64_t mark = search | segment.serial;
      found[count] = &segment;
      count += std::exchange(seen_[segment.serial % seen_.size()], mark) != mark ? 1 : 0;
    }
    return false;
  });
  return {found_.data(), count};
}

QuickTest best_quick_test() { return HWY_DYNAMIC_DISPATCH(quick_test_of_target)(); }

bool any_segment_on(const Board& board, const Plan& a, const Plan& b, SegmentVisitor visit, void* context) {
  return board.any_index(
      [&](const WallIndex& index) { return HWY_DYNAMIC_DISPATCH(scan_line)(index, a, b, visit, context); });
}

Crossing crossing_of(const SegmentBatch& batch, const Plan& a, const Plan& b) {
  return HWY_DYNAMIC_DISPATCH(scan_batch)(batch, a, b);
}

std::size_t first_not_crossing(const SegmentBatch& batch, const Plan& a, std::span<const Plan> bs) {
  return HWY_DYNAMIC_DISPATCH(scan_batch_to_each)(batch, a, bs);
}

}  // namespace areacast
#endif
