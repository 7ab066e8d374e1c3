// The vector code behind ray_batch.hpp. Plan tests are exact in 32-bit lanes. Heights are worked out in
// floats, and a layer within their rounding of a top or a bottom is left to the exact test.
#include "geometry/cells/ray_batch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/cells/ray_trace.cpp"
#include <hwy/foreach_target.h>  // NOLINT(bugprone-suspicious-include): compiles this file for each target
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace areacast::cells::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, Stacks::padding> di;
constexpr hn::RebindToFloat<std::remove_const_t<decltype(di)>> df;
constexpr hn::RebindToUnsigned<std::remove_const_t<decltype(di)>> du;
using Ints = decltype(hn::Zero(di));
using Floats = decltype(hn::Zero(df));

constexpr LayerMask all_layers = layer_bits(0, band_layers);

HWY_INLINE Ints splat(Coord value) { return hn::Set(di, static_cast<std::int32_t>(value)); }
HWY_INLINE Ints when_negative(Ints value) { return hn::BroadcastSignBit(value); }
HWY_INLINE bool is_zero(Ints value) { return hn::AllTrue(di, hn::Eq(value, hn::Zero(di))); }
HWY_INLINE Ints when_zero(Ints value) { return hn::VecFromMask(di, hn::Eq(value, hn::Zero(di))); }

/// `a * x + b * y + c`, or a value of its sign when it is too large. Wrapped 32-bit arithmetic is exact for
/// small results, and floats tell which those are.
HWY_INLINE Ints wide_linear(Coord a, Ints x, Coord b, Ints y, Coord c = 0) {
  const auto wrap = [](Ints value) HWY_ATTR { return hn::BitCast(du, value); };
  const Ints wrapped = hn::BitCast(
      di,
      hn::Add(hn::Add(hn::Mul(wrap(splat(a)), wrap(x)), hn::Mul(wrap(splat(b)), wrap(y))), wrap(splat(c))));
  const auto real = [](Coord value) HWY_ATTR { return hn::Set(df, static_cast<float>(value)); };
  const auto rough =
      hn::MulAdd(real(a), hn::ConvertTo(df, x), hn::MulAdd(real(b), hn::ConvertTo(df, y), real(c)));
  const auto large = hn::RebindMask(di, hn::Gt(hn::Abs(rough), real(Coord{1} << 30)));
  return hn::IfThenElse(large, hn::Xor(when_negative(hn::BitCast(di, rough)), splat(1 << 30)), wrapped);
}

/// `x` and `y` as pairs of 16 bits, which one instruction multiplies by another pair and adds.
HWY_INLINE Ints paired(Ints x, Ints y) { return hn::Or(hn::And(x, splat(0xFFFF)), hn::ShiftLeft<16>(y)); }

HWY_INLINE Ints pair_product(std::uint32_t factors, Ints pairs) {
#if HWY_TARGET == HWY_SCALAR  // one lane holds no pair
  const auto low = [](Ints value) { return hn::ShiftRight<16>(hn::ShiftLeft<16>(value)); };
  const Ints both = splat(factors);
  return hn::Add(hn::Mul(low(both), low(pairs)),
                 hn::Mul(hn::ShiftRight<16>(both), hn::ShiftRight<16>(pairs)));
#else
  const hn::Repartition<std::int16_t, std::remove_const_t<decltype(di)>> halves;
  Ints odd = hn::Zero(di);
  const Ints even = hn::ReorderWidenMulAccumulate(di, hn::BitCast(halves, splat(factors)),
                                                  hn::BitCast(halves, pairs), hn::Zero(di), odd);
  return hn::RearrangeToOddPlusEven(even, odd);
#endif
}

/// How a vector of lines meets one edge. The edge is met where none of the three is negative.
template <bool wide>
HWY_INLINE void meet(const NearEdge& edge, Ints x, Ints y, Ints& u, Ints& v, Ints& beyond) {
  if constexpr (wide) {
    u = wide_linear(-edge.ay, x, edge.ax, y);
    v = wide_linear(edge.by, x, -edge.bx, y);
    beyond = wide_linear(edge.by - edge.ay, x, edge.ax - edge.bx, y, -edge.span - 1);
  } else {
    u = pair_product(edge.u_factors, paired(x, y));
    v = pair_product(edge.v_factors, paired(x, y));
    beyond = hn::Sub(hn::Add(hn::Add(u, splat(-1)), v), splat(edge.span));
  }
}

/// One top or bottom of an obstruction, and how the lines to each layer pass it.
struct Level {
  Coord rise = 0;         ///< over the start
  bool fixed = true;      ///< `under` is the same for every line
  LayerMask under = 0;    ///< the layers whose lines meet a wall under this level, if fixed
  LayerMask pierced = 0;  ///< the layers whose lines pass strictly through it

  Level(const NearWalls& walls, Coord base, Coord z) : rise(z - walls.route.start.z()) {
    const LayerMask lower = layers_between(base, -unlimited_height, z - 1);
    const LayerMask higher = layers_between(base, z + 1, 2 * unlimited_height);
    if (const std::optional<Legs>& legs = walls.route.legs) {
      under = z <= legs->low ? 0 : z > legs->high ? all_layers : lower;
      pierced = z < legs->low ? lower : z > legs->high ? higher : 0;
    } else {
      fixed = z <= walls.region.low.z() || z > walls.region.high.z();
      under = z > walls.region.high.z() ? all_layers : 0;
      pierced = fixed || rise == 0 ? 0 : rise > 0 ? higher : lower;
    }
  }
};

/// `u + v` as a float. `error_bound` is set to its greatest error, beyond the rounding of the result.
template <bool wide>
HWY_INLINE Floats distance_at(const NearEdge& edge, Ints x, Ints y, Ints sum, Floats& error_bound) {
  const Floats from_x = hn::Mul(hn::ConvertTo(df, x), hn::Set(df, static_cast<float>(edge.by - edge.ay)));
  const Floats from_y = hn::Mul(hn::ConvertTo(df, y), hn::Set(df, static_cast<float>(edge.ax - edge.bx)));
  error_bound = wide ? hn::Mul(hn::Add(hn::Abs(from_x), hn::Abs(from_y)), hn::Set(df, 1e-6F)) : hn::Zero(df);
  return wide ? hn::Add(from_x, from_y) : hn::ConvertTo(df, sum);
}

/// The layers whose lines meet an edge under `level`.
HWY_INLINE Ints layers_under(const Level& level, const NearEdge& edge, float start_layer, Floats distance,
                             Floats error_bound, Ints& unsure) {
  if (level.fixed) return splat(level.under);
  const float gain = static_cast<float>(level.rise) / static_cast<float>(edge.span * cell_steps);
  const auto limit = hn::MulAdd(distance, hn::Set(df, gain), hn::Set(df, start_layer));
  const auto bits_under = [&](Floats layer) HWY_ATTR {
    const auto held = hn::Min(hn::Max(layer, hn::Zero(df)), hn::Set(df, band_layers));
    const Ints count = hn::ConvertTo(di, hn::Ceil(held));
    return hn::Sub(hn::BitCast(di, hn::Shl(hn::Set(du, 1), hn::BitCast(du, count))), splat(1));
  };
  const auto rounding = hn::MulAdd(error_bound, hn::Set(df, std::abs(gain)),
                                   hn::Set(df, 2e-6F * (std::abs(start_layer) + band_layers)));
  const Ints surely = bits_under(hn::Sub(limit, rounding));
  unsure = hn::Or(unsure, hn::Xor(surely, bits_under(hn::Add(limit, rounding))));
  return surely;
}

/// Closes the sides of a vector of lines, layer by layer, for a group whose heights matter.
template <bool wide>
HWY_INLINE void meet_group(const NearWalls& walls, const EdgeGroup& group, const Level& bottom,
                           const Level& top, Coord base, Ints x, Ints y, Ints& left, Ints& right,
                           Ints& unsure) {
  const bool legs = walls.route.legs.has_value();
  const float start_layer = static_cast<float>(walls.route.start.z() - base) / cell_steps;
  const LayerMask pierced = group.kind == EdgeGroup::Kind::wall ? 0 : bottom.pierced | top.pierced;
  if (group.kind == EdgeGroup::Kind::solid_on_start) unsure = hn::Or(unsure, splat(pierced));

  // A line is in the polygon at a level if it has crossed an odd number of sides by then.
  Ints in_at_bottom = splat(group.kind == EdgeGroup::Kind::solid_round_start ? -1 : 0);
  Ints in_at_top = in_at_bottom;
  for (std::size_t e = group.first; e < group.end; ++e) {
    Ints u, v, beyond;
    meet<wide>(walls.partial[e], x, y, u, v, beyond);
    const Ints missed = when_negative(hn::Or(hn::Or(u, v), beyond));
    const Ints untouched = when_negative(hn::Or(hn::Or(u, v), hn::Add(beyond, splat(1))));
    if (hn::AllTrue(di, hn::MaskFromVec(untouched))) continue;
    Floats error_bound;
    const Floats distance = distance_at<wide>(walls.partial[e], x, y, hn::Add(u, v), error_bound);
    Ints close = hn::Zero(di);
    const Ints under_bottom =
        layers_under(bottom, walls.partial[e], start_layer, distance, error_bound, close);
    const Ints under_top = layers_under(top, walls.partial[e], start_layer, distance, error_bound, close);
    const Ints held = hn::AndNot(missed, hn::AndNot(under_bottom, under_top));
    left = hn::Or(left, hn::AndNot(when_zero(u), held));
    right = hn::Or(right, hn::AndNot(when_zero(v), held));
    unsure = hn::Or(unsure, hn::AndNot(missed, close));
    if (pierced == 0) continue;

    const Ints on_edge = hn::Or(hn::Or(when_zero(u), when_zero(v)), missed);
    unsure = hn::Or(unsure, hn::AndNot(untouched, hn::And(on_edge, splat(pierced))));
    const auto sooner = [&](const Level& level, Ints under) HWY_ATTR {
      return hn::AndNot(missed, legs ? splat(-1) : level.rise > 0 ? under : hn::Not(under));
    };
    in_at_bottom = hn::Xor(in_at_bottom, sooner(bottom, under_bottom));
    in_at_top = hn::Xor(in_at_top, sooner(top, under_top));
  }
  if (pierced == 0) return;
  const Ints through =
      hn::Or(hn::And(in_at_bottom, splat(bottom.pierced)), hn::And(in_at_top, splat(top.pierced)));
  left = hn::Or(left, through);
  right = hn::Or(right, through);
}

/// Closes the sides of a vector of lines, in every layer, for the edges that hold every height.
template <bool wide>
HWY_INLINE void meet_tall(std::span<const NearEdge> edges, Ints x, Ints y, Ints& left, Ints& right) {
  constexpr std::size_t between_checks = 32;
  // A side stays open for as long as its sign bit stays set.
  Ints left_open = splat(-1);
  Ints right_open = splat(-1);
  for (;; edges = edges.subspan(between_checks)) {
    for (const NearEdge& edge : edges.first(std::min(edges.size(), between_checks))) {
      Ints u, v, beyond;
      meet<wide>(edge, x, y, u, v, beyond);
      left_open = hn::And(left_open, hn::Or3(hn::Add(u, splat(-1)), v, beyond));
      right_open = hn::And(right_open, hn::Or3(hn::Add(v, splat(-1)), u, beyond));
    }
    if (edges.size() <= between_checks || is_zero(when_negative(hn::Or(left_open, right_open)))) break;
  }
  left = hn::Not(when_negative(left_open));
  right = hn::Not(when_negative(right_open));
}

/// All layers of the lines that meet two terrain walls.
template <bool wide>
HWY_INLINE Ints meet_terrain(const std::vector<NearEdge>& edges, Ints x, Ints y) {
  Ints once = hn::Zero(di);
  Ints twice = hn::Zero(di);
  for (const NearEdge& edge : edges) {
    Ints u, v, beyond;
    meet<wide>(edge, x, y, u, v, beyond);
    const Ints met = hn::Not(when_negative(hn::Or3(u, v, beyond)));
    twice = hn::Or(twice, hn::And(met, once));
    once = hn::Or(once, met);
  }
  return twice;
}

template <bool wide>
void trace(const NearWalls& walls, const Stacks& stacks, std::span<const Plan> offsets, Coord base,
           Traced& traced) {
  thread_local std::vector<Level> levels;
  if (!walls.groups.empty()) levels.clear();
  for (const EdgeGroup& group : walls.groups) {
    levels.emplace_back(walls, base, group.bottom);
    levels.emplace_back(walls, base, group.top);
  }
  const bool only_tall = walls.groups.empty() && walls.terrain.empty();
  // Vector stores may alias anything, so what they need is read first.
  LayerMask* const all_yes = traced.yes.data();
  LayerMask* const all_unsure = traced.unsure.data();
  std::uint32_t* const codes = traced.codes.data();
  const std::size_t stride = traced.stride;
  const std::span<const NearEdge> tall = walls.tall;
  std::size_t hits = 0;
  for (std::size_t i = 0, size = stacks.size; i < size; i += hn::Lanes(di)) {
    const Ints index = hn::Add(hn::Iota(di, 0), splat(static_cast<Coord>(i)));
    const Ints wanted = hn::IfThenElseZero(hn::Lt(index, splat(static_cast<Coord>(size))),
                                           hn::BitCast(di, hn::LoadU(du, &stacks.wanted[i])));
    const Ints stack_x = hn::Sub(hn::LoadU(di, &stacks.x[i]), splat(walls.route.start.x()));
    const Ints stack_y = hn::Sub(hn::LoadU(di, &stacks.y[i]), splat(walls.route.start.y()));
    for (std::size_t offset = 0; offset < offsets.size(); ++offset) {
      const Ints x = hn::Add(stack_x, splat(offsets[offset].x()));
      const Ints y = hn::Add(stack_y, splat(offsets[offset].y()));
      Ints left, right;
      meet_tall<wide>(tall, x, y, left, right);
      const Ints open = hn::AndNot(hn::And(left, right), wanted);
      Ints unsure = hn::Zero(di);
      if (!only_tall && !is_zero(open)) {
        for (std::size_t g = 0; g < walls.groups.size(); ++g) {
          meet_group<wide>(walls, walls.groups[g], levels[2 * g], levels[2 * g + 1], base, x, y, left, right,
                           unsure);
        }
        unsure = hn::And(hn::Or(unsure, meet_terrain<wide>(walls.terrain, x, y)), open);
      }
      const Ints yes = hn::AndNot(hn::Or(hn::And(left, right), unsure), open);
      hn::StoreU(hn::BitCast(du, yes), du, all_yes + offset * stride + i);
      hn::StoreU(hn::BitCast(du, unsure), du, all_unsure + offset * stride + i);

      const auto hit = hn::Ne(hn::Or(yes, unsure), hn::Zero(di));
      const Ints code = hn::Or(hn::ShiftLeft<Traced::offset_bits>(index), splat(static_cast<Coord>(offset)));
      hn::StoreU(hn::BitCast(du, hn::Compress(code, hit)), du, codes + hits);
      hits += hn::CountTrue(di, hit);
    }
  }
  traced.hit_count = hits;
}

}  // namespace

void trace_lanes(const NearWalls& walls, const Stacks& stacks, std::span<const Plan> offsets, Coord base,
                 Traced& traced) {
  return walls.wide ? trace<true>(walls, stacks, offsets, base, traced)
                    : trace<false>(walls, stacks, offsets, base, traced);
}

void keep_wanted(Stacks& stacks) {
  std::int32_t* const x = stacks.x.data();
  std::int32_t* const y = stacks.y.data();
  LayerMask* const wanted = stacks.wanted.data();
  std::uint32_t* const slot = stacks.slot.data();
  std::size_t kept = 0;
  for (std::size_t i = 0, size = stacks.size; i < size; i += hn::Lanes(du)) {
    const auto layers = hn::LoadU(du, wanted + i);
    const auto keep =
        hn::And(hn::Ne(layers, hn::Zero(du)), hn::FirstN(du, std::min(size - i, hn::Lanes(du))));
    const auto slots = hn::Compress(hn::LoadU(du, slot + i), keep);
    const Ints xs = hn::Compress(hn::LoadU(di, x + i), hn::RebindMask(di, keep));
    const Ints ys = hn::Compress(hn::LoadU(di, y + i), hn::RebindMask(di, keep));
    hn::StoreU(hn::Compress(layers, keep), du, wanted + kept);
    hn::StoreU(slots, du, slot + kept);
    hn::StoreU(xs, di, x + kept);
    hn::StoreU(ys, di, y + kept);
    kept += hn::CountTrue(du, keep);
  }
  stacks.size = kept;
}

}  // namespace areacast::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace areacast::cells {

HWY_EXPORT(trace_lanes);
HWY_EXPORT(keep_wanted);

void drop_unwanted(Stacks& stacks) { HWY_DYNAMIC_DISPATCH(keep_wanted)(stacks); }

void trace_stacks(const NearWalls& walls, const Stacks& stacks, std::span<const Plan> offsets, Coord base,
                  Traced& traced) {
  traced.stride = stacks.size + Stacks::padding;
  if (traced.yes.size() < traced.stride * offsets.size()) {
    for (auto* part : {&traced.yes, &traced.unsure, &traced.codes})
      part->resize(traced.stride * offsets.size());
  }
  HWY_DYNAMIC_DISPATCH(trace_lanes)(walls, stacks, offsets, base, traced);
}

}  // namespace areacast::cells
#endif
