#include "geometry/segment_scan.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/segment_scan.cpp"
#include <hwy/foreach_target.h>  // NOLINT(bugprone-suspicious-include): compiles this file for each target
#include <hwy/highway.h>

#include <bit>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace areacast::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, SegmentEnds::padding> df;
using Floats = decltype(hn::Zero(df));

HWY_INLINE Floats splat(Coord value) { return hn::Set(df, static_cast<float>(value)); }

/// A bit for each lane that is set.
HWY_INLINE std::uint32_t lanes_of(decltype(hn::FirstN(df, 0)) mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(df, mask, bytes.data());
  return bytes[0] | std::uint32_t{bytes[1]} << 8;
}

/// The same among the first `count`.
HWY_INLINE std::uint32_t lanes_of(decltype(hn::FirstN(df, 0)) mask, std::size_t count) {
  return lanes_of(mask) & ((1U << std::min(count, hn::Lanes(df))) - 1);
}

/// Whether a float holds the offset from `spot` to every point of the lattice exactly.
HWY_INLINE bool is_central(const Plan& spot) {
  return std::max(std::abs(spot.x()), std::abs(spot.y())) <= (Coord{1} << 24) - coord_limit;
}

/// A line, with its ends as floats.
struct Line {
  float px, py, qx, qy;

  Line(const Plan& from, const Plan& to)
      : px(static_cast<float>(from.x())),
        py(static_cast<float>(from.y())),
        qx(static_cast<float>(to.x())),
        qy(static_cast<float>(to.y())) {}
};

/// Positive for a segment that the line surely misses, and negative for one that it surely crosses.
HWY_INLINE Floats clearance(const SegmentEnds& ends, std::size_t i, const Line& line) {
  const Floats ax = hn::LoadU(df, ends.part(0) + i);
  const Floats ay = hn::LoadU(df, ends.part(1) + i);
  const Floats bx = hn::LoadU(df, ends.part(2) + i);
  const Floats by = hn::LoadU(df, ends.part(3) + i);
  const auto turn = [](Floats x1, Floats y1, Floats x2, Floats y2)
                        HWY_ATTR { return hn::Sub(hn::Mul(x1, y2), hn::Mul(y1, x2)); };
  const Floats px = hn::Set(df, line.px);
  const Floats py = hn::Set(df, line.py);
  const Floats qx = hn::Set(df, line.qx);
  const Floats qy = hn::Set(df, line.qy);
  const Floats end_a = turn(hn::Sub(ax, px), hn::Sub(ay, py), hn::Sub(qx, px), hn::Sub(qy, py));
  const Floats end_b = turn(hn::Sub(bx, px), hn::Sub(by, py), hn::Sub(qx, px), hn::Sub(qy, py));
  const Floats end_p = turn(hn::Sub(ax, px), hn::Sub(ay, py), hn::Sub(bx, px), hn::Sub(by, py));
  const Floats end_q = turn(hn::Sub(ax, qx), hn::Sub(ay, qy), hn::Sub(bx, qx), hn::Sub(by, qy));
  return hn::Max(hn::Mul(end_a, end_b), hn::Mul(end_p, end_q));
}

}  // namespace

HWY_FLATTEN Glance glance_line(const WallIndex& index, const Plan& a, const Plan& b) {
  constexpr int patience = 6;  // after this many vectors, stopping early is worth a branch
  if (!is_central(a) || !is_central(b)) return {.touches = true};
  const Line line{a, b};
  Floats least = splat(1);
  std::uint64_t found = 0;  // the lanes that are crossed, over the place of their vector
  int vectors = 0;
  // Lanes past the end of a run hold other segments or mere points, so they need no mask.
  index.segments().runs_along(a, b, [&](std::size_t i, std::size_t end) HWY_ATTR {
    do {
      const Floats gap = clearance(index.ends(), i, line);
      least = hn::Min(least, gap);
      found = std::max(found, std::uint64_t{lanes_of(hn::Lt(gap, hn::Zero(df)))} << 32 | i);
      if (++vectors >= patience && found >> 32 != 0) return true;
      i += hn::Lanes(df);
    } while (i < end);
    return false;
  });
  const auto lanes = static_cast<std::uint32_t>(found >> 32);
  const auto place = static_cast<std::uint32_t>(found + std::countr_zero(lanes));
  return {place * (lanes != 0 ? 1 : 0), lanes != 0, !hn::AllFalse(df, hn::Le(least, hn::Zero(df)))};
}

HWY_FLATTEN bool scan_line(const WallIndex& index, const Plan& a, const Plan& b, SegmentVisitor visit,
                           void* context) {
  const Buckets<Segment>& segments = index.segments();
  if (!is_central(a) || !is_central(b))
    return segments.along(a, b,
                          [&](const Segment& segment) { return visit(context, segment, Crossing::unsure); });
  const Line line{a, b};
  return segments.runs_along(a, b, [&](std::size_t i, std::size_t end) HWY_ATTR {
    do {  // an empty run is tested too, which is quicker than a branch that cannot be foreseen
      const Floats gap = clearance(index.ends(), i, line);
      const std::uint32_t crossed = lanes_of(hn::Lt(gap, hn::Zero(df)), end - i);
      for (std::uint32_t met = lanes_of(hn::Le(gap, hn::Zero(df)), end - i); met != 0; met &= met - 1) {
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

HWY_FLATTEN std::size_t scan_swath(const WallIndex& index, const Swath& swath,
                                   std::vector<std::uint32_t>& places) {
  const hn::RebindToUnsigned<std::remove_const_t<decltype(df)>> du;
  const SegmentEnds& ends = index.ends();
  std::size_t count = 0;
  index.segments().runs_over(swath.rect(), [&](std::size_t i, std::size_t end) HWY_ATTR {
    if (places.size() < count + end - i + SegmentEnds::padding)
      places.resize(2 * (count + end - i + SegmentEnds::padding));
    do {
      // How far both ends are beyond one side of the swath, at the most.
      const auto beyond_rect = [&](int axis, Floats a, Floats b) HWY_ATTR {
        return hn::Max(hn::Sub(hn::Min(a, b), splat(swath.rect().high[axis])),
                       hn::Sub(splat(swath.rect().low[axis]), hn::Max(a, b)));
      };
      const Floats ax = hn::LoadU(df, ends.part(0) + i);
      const Floats ay = hn::LoadU(df, ends.part(1) + i);
      const Floats bx = hn::LoadU(df, ends.part(2) + i);
      const Floats by = hn::LoadU(df, ends.part(3) + i);
      Floats beyond = hn::Max(beyond_rect(0, ax, bx), beyond_rect(1, ay, by));
      for (int cut = 0; cut < 2; ++cut) {
        const auto outward = [&](Floats x, Floats y) HWY_ATTR {
          return hn::MulAdd(
              hn::Sub(x, splat(swath.pivot().x())), hn::Set(df, swath.normals()(cut, 0)),
              hn::Mul(hn::Sub(y, splat(swath.pivot().y())), hn::Set(df, swath.normals()(cut, 1))));
        };
        beyond = hn::Max(
            beyond, hn::Sub(hn::Min(outward(ax, ay), outward(bx, by)), hn::Set(df, swath.limits()[cut])));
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

HWY_INLINE Crossing scan_ends(const SegmentEnds& ends, std::size_t firm, const Plan& a, const Plan& b) {
  if (!is_central(a) || !is_central(b)) return Crossing::unsure;
  const Line line{a, b};
  std::uint32_t met = 0;
  for (std::size_t i = 0; i < ends.size(); i += hn::Lanes(df)) {
    const Floats gap = clearance(ends, i, line);
    if (lanes_of(hn::Lt(gap, hn::Zero(df)), firm - std::min(firm, i)) != 0) return Crossing::sure;
    met |= lanes_of(hn::Le(gap, hn::Zero(df)), ends.size() - i);
  }
  return met != 0 ? Crossing::unsure : Crossing::none;
}

std::size_t scan_ends_to_each(const SegmentEnds& ends, std::size_t firm, const Plan& a,
                              std::span<const Plan> bs) {
  std::size_t index = 0;
  while (index < bs.size() && scan_ends(ends, firm, a, bs[index]) == Crossing::sure) ++index;
  return index;
}

}  // namespace areacast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace areacast {

HWY_EXPORT(glance_line);
HWY_EXPORT(scan_line);
HWY_EXPORT(scan_swath);
HWY_EXPORT(scan_ends);
HWY_EXPORT(scan_ends_to_each);

std::span<const Segment* const> SegmentSearch::in(const WallIndex& index, const Swath& swath) {
  const std::size_t places = HWY_DYNAMIC_DISPATCH(scan_swath)(index, swath, places_);
  if (found_.size() < places) found_.resize(places);
  search_ += std::uint64_t{1} << 32;
  if (search_ == 0) seen_.fill(~std::uint64_t{0});
  const Segment* const entries = index.segments().entries().data();
  const Segment** const found = found_.data();
  const std::uint64_t search = search_;
  std::size_t count = 0;
  for (const std::uint32_t place : std::span{places_}.first(places)) {
    const Segment& segment = entries[place];
    const std::uint64_t mark = search | segment.serial;
    found[count] = &segment;
    count += std::exchange(seen_[segment.serial % seen_.size()], mark) != mark ? 1 : 0;
  }
  return {found, count};
}

Glance glance_along(const WallIndex& index, const Plan& a, const Plan& b) {
  return HWY_DYNAMIC_DISPATCH(glance_line)(index, a, b);
}

bool any_segment_on(const WallIndex& index, const Plan& a, const Plan& b, SegmentVisitor visit,
                    void* context) {
  return HWY_DYNAMIC_DISPATCH(scan_line)(index, a, b, visit, context);
}

Crossing crossing_of(const SegmentEnds& ends, std::size_t firm, const Plan& a, const Plan& b) {
  return HWY_DYNAMIC_DISPATCH(scan_ends)(ends, firm, a, b);
}

std::size_t first_not_crossing(const SegmentEnds& ends, std::size_t firm, const Plan& a,
                               std::span<const Plan> bs) {
  return HWY_DYNAMIC_DISPATCH(scan_ends_to_each)(ends, firm, a, bs);
}

}  // namespace areacast
#endif
