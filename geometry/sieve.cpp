#include "geometry/sieve.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/sieve.cpp"
#include <hwy/foreach_target.h>  // NOLINT(bugprone-suspicious-include): compiles this file for each target
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace areacast::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Sorts layers by the hull's gap: under `inside` is yes, and from there to `outside` is unsure.
void sort_by_gap(const Hull& hull, Coord base, LayerMask wanted, float inside, float outside,
                 Stacks& stacks) {
  const hn::CappedTag<float, Stacks::padding> df;
  const hn::RebindToSigned<decltype(df)> di;
  const hn::RebindToUnsigned<decltype(df)> du;
  using Floats = hn::Vec<decltype(df)>;

  // Stacks are taken relative to a lattice point, so that far-off coordinates lose nothing as floats.
  const Point pivot{static_cast<Coord>(hull.centre.x()), static_cast<Coord>(hull.centre.y()), base};
  const Eigen::Vector3f at_pivot = (hull.frame * (pivot.cast<double>() - hull.centre)).cast<float>();
  const Eigen::Matrix3f frame = hull.frame.cast<float>();
  const Eigen::Vector3f half = hull.half.cast<float>();
  const Eigen::Vector3f core = hull.core.cast<float>();
  const auto radius = static_cast<float>(hull.radius);
  const auto slope = static_cast<float>(hull.slope);
  const float scale = 1 / std::sqrt(1 + slope * slope);

  for (std::size_t i = 0; i < stacks.size; i += hn::Lanes(df)) {
    const auto load = [&](const std::vector<std::int32_t>& values, Coord from) HWY_ATTR {
      return hn::ConvertTo(df,
                           hn::Sub(hn::LoadU(di, &values[i]), hn::Set(di, static_cast<std::int32_t>(from))));
    };
    const Floats x = load(stacks.x, pivot.x());
    const Floats y = load(stacks.y, pivot.y());
    const auto level = [&](int axis) HWY_ATTR {
      return hn::MulAdd(x, hn::Set(df, frame(axis, 0)),
                        hn::MulAdd(y, hn::Set(df, frame(axis, 1)), hn::Set(df, at_pivot[axis])));
    };
    const Floats level_along = level(0);
    const Floats level_right = level(1);
    const Floats level_up = level(2);

    auto yes = hn::Zero(du);
    auto near = hn::Zero(du);
    for (LayerMask rest = wanted; rest != 0; rest &= rest - 1) {
      const int layer = std::countr_zero(rest);
      const Floats z = hn::Set(df, static_cast<float>(layer * cell_steps));
      Floats flat = hn::Set(df, -static_cast<float>(Hull::open));
      Floats square = hn::Zero(df);
      const auto take = [&](int axis, Floats on_level) HWY_ATTR {
        const Floats q = hn::MulAdd(z, hn::Set(df, frame(axis, 2)), on_level);
        const Floats beyond = hn::Max(hn::Sub(hn::Abs(q), hn::Set(df, core[axis])), hn::Zero(df));
        flat = hn::Max(flat, hn::Sub(hn::Abs(q), hn::Set(df, half[axis])));
        square = hn::MulAdd(beyond, beyond, square);
        return q;
      };
      const Floats reach = hn::MulAdd(take(0, level_along), hn::Set(df, slope), hn::Set(df, radius));
      take(1, level_right);
      take(2, level_up);
      const Floats gap = hn::Max(flat, hn::Mul(hn::Sub(hn::Sqrt(square), reach), hn::Set(df, scale)));
      const auto bit_under = [&](float limit) HWY_ATTR {
        return hn::IfThenElseZero(hn::RebindMask(du, hn::Lt(gap, hn::Set(df, limit))),
                                  hn::Set(du, 1U << layer));
      };
      yes = hn::Or(yes, bit_under(inside));
      near = hn::Or(near, bit_under(outside));
    }
    hn::StoreU(yes, du, &stacks.yes[i]);
    hn::StoreU(hn::AndNot(yes, near), du, &stacks.unsure[i]);
  }
}

}  // namespace areacast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace areacast {
namespace {

HWY_EXPORT(sort_by_gap);

/// A disc of this radius is more than half of a cell's section.
constexpr float over_half_radius = 200;
/// No drawn-in corner is farther than this from its cube's centre.
constexpr float corner_radius = 416;

/// Leaves to the exact test the cubes whose centres are in `box`.
void mark_unsure(const Box& box, Coord base, LayerMask wanted, Stacks& stacks) {
  const LayerMask layers = layers_between(base, box.low.z(), box.high.z()) & wanted;
  const auto low = box.low.cast<std::int32_t>().eval();
  const auto high = box.high.cast<std::int32_t>().eval();
  for (std::size_t i = 0; i < stacks.size; ++i) {
    const std::int32_t outside = (stacks.x[i] - low.x()) | (high.x() - stacks.x[i]) |
                                 (stacks.y[i] - low.y()) | (high.y() - stacks.y[i]);
    stacks.unsure[i] |= outside < 0 ? 0 : layers;
  }
}

}  // namespace

void sift(const Area& area, Coord base, LayerMask wanted, Stacks& stacks) {
  const Box bounds = bounds_of(area.shape);
  const float rounding = 0.25F + 4e-6F * static_cast<float>((bounds.high - bounds.low).maxCoeff());
  float inside = -rounding - (area.coverage == Coverage::half ? over_half_radius : 0);
  if (is_stepped(area.shape)) inside = -static_cast<float>(Hull::open);
  const float outside = rounding + (area.coverage == Coverage::touch ? corner_radius : 0);
  HWY_DYNAMIC_DISPATCH(sort_by_gap)(hull_of(area.shape), base, wanted, inside, outside, stacks);

  if (area.source) mark_unsure(area.source_bounds(), base, wanted, stacks);
  if (area.mouth) mark_unsure(Box::around(*area.mouth, cell_reach(area.grid)), base, wanted, stacks);
  for (std::size_t i = 0; i < stacks.size; ++i) {
    each_layer(stacks.unsure[i], [&](int layer) {
      const bool covered = area.covers_cell(raised(stacks.spot(i), base + layer * cell_steps));
      stacks.yes[i] = covered ? stacks.yes[i] | (1U << layer) : stacks.yes[i] & ~(1U << layer);
    });
  }
}

}  // namespace areacast
#endif
