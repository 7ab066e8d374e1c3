// A cube meets a convex shape if one of its points is inside, and misses it if a plane that has the shape
// behind it has the whole cube in front. A few steps toward the cube's deepest point (Frank-Wolfe) find one
// or the other.
#include "geometry/cells/touch_rule.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/cells/touch_rule.cpp"
#include <hwy/foreach_target.h>  // NOLINT(bugprone-suspicious-include): compiles this file for each target
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace areacast::cells::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, Stacks::padding> df;
using Floats = decltype(hn::Zero(df));

HWY_INLINE Floats real(double value) { return hn::Set(df, static_cast<float>(value)); }

struct Vectors {
  Floats x, y, z;
};

HWY_INLINE Floats dot(const Vectors& a, const Vectors& b) {
  return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, hn::Mul(a.z, b.z)));
}

HWY_INLINE Vectors times(const Eigen::Matrix3f& matrix, const Vectors& v) {
  const auto row = [&](int i) HWY_ATTR {
    return dot({real(matrix(i, 0)), real(matrix(i, 1)), real(matrix(i, 2))}, v);
  };
  return {row(0), row(1), row(2)};
}

/// `share` of the way from `a` to `b`.
HWY_INLINE Floats mixed(Floats a, Floats b, Floats share) { return hn::MulAdd(hn::Sub(b, a), share, a); }
HWY_INLINE Vectors mixed(const Vectors& a, const Vectors& b, Floats share) {
  return {mixed(a.x, b.x, share), mixed(a.y, b.y, share), mixed(a.z, b.z, share)};
}

/// How far points, in the hull's frame, are outside it, and the direction in which that distance grows.
HWY_INLINE Floats gap_at(const Hull& hull, const Vectors& q, Vectors& normal) {
  const auto past = [](Floats value, double limit) HWY_ATTR { return hn::Sub(hn::Abs(value), real(limit)); };
  const auto beyond = [&](Floats value, int axis) HWY_ATTR {
    return hn::CopySign(hn::Max(past(value, hull.core[axis]), real(0)), value);
  };
  const Vectors out{beyond(q.x, 0), beyond(q.y, 1), beyond(q.z, 2)};
  const Floats length = hn::Sqrt(dot(out, out));
  const Floats inverse = hn::Div(real(1), hn::Max(length, real(1e-3)));
  normal = {hn::MulSub(out.x, inverse, real(hull.slope)), hn::Mul(out.y, inverse), hn::Mul(out.z, inverse)};
  Floats gap = hn::Sub(length, hn::MulAdd(q.x, real(hull.slope), real(hull.radius)));

  const auto flat_face = [&](Floats value, int axis, Floats& own, Floats& second, Floats& third) HWY_ATTR {
    const auto wider = hn::Gt(past(value, hull.half[axis]), gap);
    gap = hn::Max(past(value, hull.half[axis]), gap);
    own = hn::IfThenElse(wider, hn::CopySign(real(1), value), own);
    second = hn::IfThenZeroElse(wider, second);
    third = hn::IfThenZeroElse(wider, third);
  };
  flat_face(q.x, 0, normal.x, normal.y, normal.z);
  flat_face(q.y, 1, normal.y, normal.x, normal.z);
  flat_face(q.z, 2, normal.z, normal.x, normal.y);
  return gap;
}

/// The drawn-in corner that is least far along `normal`. `corners` are half of a level ring of them.
HWY_INLINE Vectors deepest_corner(std::span<const Plan> corners, const Vectors& normal) {
  Vectors deepest{real(0), real(0), hn::CopySign(real(half_cell - corner_inset), hn::Neg(normal.z))};
  Floats most = real(-1);
  for (const Plan& corner : corners) {
    const Floats x = real(static_cast<double>(corner.x()));
    const Floats y = real(static_cast<double>(corner.y()));
    const Floats along = hn::MulAdd(normal.x, x, hn::Mul(normal.y, y));
    const Floats flip = hn::CopySign(real(1), hn::Neg(along));
    const auto deeper = hn::Gt(hn::Abs(along), most);
    deepest.x = hn::IfThenElse(deeper, hn::Mul(x, flip), deepest.x);
    deepest.y = hn::IfThenElse(deeper, hn::Mul(y, flip), deepest.y);
    most = hn::Max(hn::Abs(along), most);
  }
  return deepest;
}

}  // namespace

/// `centres` are relative to the hull's centre. Each x becomes -1 if its cube surely meets the hull, 1 if it
/// surely does not, and otherwise 0.
void classify_cubes(const Hull& hull, float margin, std::span<const Plan> corners,
                    std::array<float*, 3> centres, std::size_t count) {
  constexpr int most_steps = 6;
  const Eigen::Matrix3f into_frame = hull.frame.cast<float>();
  const Eigen::Matrix3f out_of_frame = into_frame.transpose();
  for (std::size_t i = 0; i < count; i += hn::Lanes(df)) {
    const Vectors centre{hn::LoadU(df, centres[0] + i), hn::LoadU(df, centres[1] + i),
                         hn::LoadU(df, centres[2] + i)};
    Vectors offset{real(0), real(0), real(0)};
    Floats verdict = hn::IfThenZeroElse(hn::FirstN(df, std::min(count - i, hn::Lanes(df))), real(1));
    for (int step = 0; step < most_steps && !hn::AllTrue(df, hn::Ne(verdict, real(0))); ++step) {
      const Vectors point{hn::Add(centre.x, offset.x), hn::Add(centre.y, offset.y),
                          hn::Add(centre.z, offset.z)};
      Vectors normal;
      const Floats gap = gap_at(hull, times(into_frame, point), normal);
      normal = times(out_of_frame, normal);
      const Vectors corner = deepest_corner(corners, normal);
      const Floats least = hn::Add(gap, hn::Sub(dot(normal, corner), dot(normal, offset)));
      verdict = hn::IfThenElse(hn::Lt(gap, real(-margin)), real(-1), verdict);
      verdict = hn::IfThenElse(hn::Gt(least, real(margin)), real(1), verdict);
      offset = mixed(offset, corner, real(1.0 / (step + 1)));
    }
    hn::StoreU(verdict, df, centres[0] + i);
  }
}

}  // namespace areacast::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace areacast::cells {

HWY_EXPORT(classify_cubes);

void apply_touch_rule(const Hull& hull, Coord extent, GridKind grid, Coord base, FilteredCells& filtered) {
  constexpr std::size_t batch = 256;
  const std::array<Plan, 4> square = square_corners(half_cell - corner_inset);
  const std::span<const Plan> ring = is_hex(grid) ? std::span<const Plan>{drawn_in_hex(grid)} : square;
  const float margin = 2 * hull_rounding(extent) * static_cast<float>(1 + hull.slope);
  Stacks& stacks = filtered.stacks;
  std::array<std::array<float, batch + Stacks::padding>, 3> centres{};
  std::array<std::pair<std::uint32_t, LayerMask>, batch> cubes;
  for (std::uint32_t i = 0; i < stacks.size;) {
    std::size_t count = 0;
    for (; i < stacks.size && count + band_layers <= batch; ++i) {
      if ((filtered.unsure[i] & FilteredCells::needs_exact_test) != 0) continue;
      const Eigen::Vector3f lowest =
          (raised(stacks.spot(i), base).cast<double>() - hull.centre).cast<float>();
      each_layer(filtered.unsure[i], [&](int layer) {
        centres[0][count] = lowest.x();
        centres[1][count] = lowest.y();
        centres[2][count] = lowest.z() + static_cast<float>(layer * cell_steps);
        cubes[count++] = {i, 1U << layer};
      });
    }
    HWY_DYNAMIC_DISPATCH(classify_cubes)
    (hull, margin, ring.first(ring.size() / 2), {centres[0].data(), centres[1].data(), centres[2].data()},
     count);
    for (std::size_t k = 0; k < count; ++k) {
      const auto [stack, layer] = cubes[k];
      stacks.wanted[stack] |= layer * (centres[0][k] < 0 ? 1U : 0U);
      filtered.unsure[stack] ^= layer * (centres[0][k] != 0 ? 1U : 0U);
    }
  }
}

}  // namespace areacast::cells
#endif
