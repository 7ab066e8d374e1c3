#include "geometry/cells/cell_filter.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/cells/cell_filter.cpp"
#include <hwy/foreach_target.h>  // NOLINT(bugprone-suspicious-include): compiles this file for each target
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace areacast::cells::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, Stacks::padding> df;
constexpr hn::RebindToSigned<std::remove_const_t<decltype(df)>> di;
constexpr hn::RebindToUnsigned<std::remove_const_t<decltype(df)>> du;
using Floats = decltype(hn::Zero(df));
using Ints = decltype(hn::Zero(di));
using Bits = decltype(hn::Zero(du));

constexpr auto far = static_cast<float>(Hull::open);
/// A disc of this radius is more than half of a cell's section.
constexpr float over_half_radius = 200;
/// A disc that holds a cell's centre is more than half of its section if the chords that the centre halves
/// are twice this long. The worst case is a huge disc across the diagonal, with `section_radius / sqrt(3)`.
constexpr float over_half_chord = 210;
/// No point of a cell's section is farther than this from its centre.
constexpr float section_radius = 354;
/// No drawn-in corner is farther than this from its cube's centre.
constexpr float corner_radius = 416;

HWY_INLINE Floats real(float value) { return hn::Set(df, value); }
HWY_INLINE Ints whole(Coord value) { return hn::Set(di, static_cast<std::int32_t>(value)); }

/// The hull, grown or shrunk. It holds the point (along, right, up) when `need(up) < room(along, right)`.
struct OffsetHull {
  Eigen::Vector3f half;
  Eigen::Vector3f core;
  float radius;
  float slope;
  float spare = 0;         ///< taken off the room
  float spare_at_end = 0;  ///< taken off instead where a cell's section reaches an end

  OffsetHull(const Hull& hull, float by)
      : half(hull.half.cast<float>().array() + by),
        core(hull.core.cast<float>()),
        radius(static_cast<float>(hull.radius +
                                  by * (hull.slope == 0 ? 1 : std::sqrt(1 + hull.slope * hull.slope)))),
        slope(static_cast<float>(hull.slope)) {}

  HWY_INLINE Floats beyond_core(int axis, Floats q) const {
    return hn::Max(hn::Sub(hn::Abs(q), real(core[axis])), hn::Zero(df));
  }
  HWY_INLINE Floats room(Floats along, Floats right) const {
    const Floats reach = hn::Max(hn::MulAdd(along, real(slope), real(radius)), hn::Zero(df));
    const Floats x = beyond_core(0, along);
    const Floats y = beyond_core(1, right);
    const Floats taken = hn::IfThenElse(hn::Lt(hn::Abs(along), real(half.x() - section_radius)), real(spare),
                                        real(spare_at_end));
    const Floats left = hn::NegMulAdd(x, x, hn::NegMulAdd(y, y, hn::MulSub(reach, reach, taken)));
    return hn::IfThenElseZero(
        hn::And(hn::Lt(hn::Abs(along), real(half.x())), hn::Lt(hn::Abs(right), real(half.y()))), left);
  }
  HWY_INLINE Floats need(Floats up) const {
    const Floats z = beyond_core(2, up);
    return hn::IfThenElse(hn::Lt(hn::Abs(up), real(half.z())), hn::Mul(z, z), real(4 * far * far));
  }
};

/// A shrunken hull. A cube whose centre is inside is covered, unless a stepped shape's count leaves it out.
OffsetHull inner_hull(const Area& area, const Hull& hull, float rounding) {
  OffsetHull inner{hull, -rounding};
  if (!fills_hull(area.shape) && !is_stepped(area.shape)) inner.half.setZero();
  if (area.coverage != Coverage::half || inner.half.isZero()) return inner;
  if (hull.radius == Hull::open) return {hull, -rounding - over_half_radius};
  // The round face and the flat end each leave more than half, so only one of them may cut the section.
  inner.spare = over_half_chord * over_half_chord;
  const float widest = inner.radius + inner.slope * inner.half.x();
  const float clear_of_round = 2 * widest * section_radius * std::sqrt(1 + inner.slope * inner.slope);
  inner.spare_at_end = std::max(inner.spare, hull.slope == 0 ? 0 : clear_of_round);
  return inner;
}

/// A box round the one point that can make a cube covered though the shape misses it, if there is one.
std::optional<Box> mouth_or_origin_box(const Area& area) {
  if (area.mouth) return Box::around(*area.mouth, cell_reach(area.grid));
  if (area.include_origin && std::holds_alternative<Rows>(area.shape)) return Box::around(area.origin, 0);
  return std::nullopt;
}

/// The layers that are left to the exact test in a box, whatever the hull says.
struct ExactTestBox {
  Rect rect;
  LayerMask layers = 0;

  ExactTestBox(const std::optional<Box>& box, Coord base, LayerMask wanted) {
    if (!box) return;
    rect = plan(*box);
    layers = layers_between(base, box->low.z(), box->high.z()) & wanted;
  }
  HWY_INLINE Bits at(Ints x, Ints y) const {
    const Ints outside = hn::Or(hn::Or(hn::Sub(x, whole(rect.low.x())), hn::Sub(whole(rect.high.x()), x)),
                                hn::Or(hn::Sub(y, whole(rect.low.y())), hn::Sub(whole(rect.high.y()), y)));
    return hn::AndNot(hn::BitCast(du, hn::BroadcastSignBit(outside)), hn::Set(du, layers));
  }
};

/// Finds the layers that the inner and the outer hull hold.
class Layers {
 public:
  /// Stacks are given from `pivot`, a lattice point, so that far-off coordinates lose nothing as floats.
  Layers(const Hull& hull, const OffsetHull& inner, const OffsetHull& outer, const Point& pivot,
         LayerMask wanted)
      : inner_(inner),
        outer_(outer),
        frame_(hull.frame.cast<float>()),
        at_pivot_((hull.frame * (pivot.cast<double>() - hull.centre)).cast<float>()),
        first_(std::countr_zero(wanted)),
        end_(static_cast<int>(std::bit_width(wanted))),
        upright_(hull.frame(2, 2) == 1) {
    for (int layer = first_; upright_ && layer < end_; layer += static_cast<int>(hn::Lanes(df))) {
      const Floats up = hn::MulAdd(hn::Add(hn::Iota(df, 0), real(static_cast<float>(layer))),
                                   real(cell_steps), real(at_pivot_.z()));
      hn::StoreU(inner.need(up), df, &inner_needs_[layer]);
      hn::StoreU(outer.need(up), df, &outer_needs_[layer]);
    }
  }

  HWY_INLINE void find(Floats x, Floats y, Bits& in_inner, Bits& in_outer) const {
    const auto level = [&](int axis) HWY_ATTR {
      return hn::MulAdd(x, real(frame_(axis, 0)),
                        hn::MulAdd(y, real(frame_(axis, 1)), real(at_pivot_[axis])));
    };
    const auto mark = [](Bits& bits, int layer, Floats need, Floats room) HWY_ATTR {
      bits = hn::IfThenElse(hn::RebindMask(du, hn::Lt(need, room)), hn::Or(bits, hn::Set(du, 1U << layer)),
                            bits);
    };
    in_inner = in_outer = hn::Zero(du);
    const Floats along = level(0);
    const Floats right = level(1);  // which is always level
    if (upright_) {
      const Floats inner_room = inner_.room(along, right);
      const Floats outer_room = outer_.room(along, right);
      for (int layer = first_; layer < end_; ++layer) {
        mark(in_inner, layer, real(inner_needs_[layer]), inner_room);
        mark(in_outer, layer, real(outer_needs_[layer]), outer_room);
      }
      return;
    }
    const Floats up = level(2);
    for (int layer = first_; layer < end_; ++layer) {
      const Floats z = real(static_cast<float>(layer * cell_steps));
      const Floats along_here = hn::MulAdd(z, real(frame_(0, 2)), along);
      const Floats up_here = hn::MulAdd(z, real(frame_(2, 2)), up);
      mark(in_inner, layer, inner_.need(up_here), inner_.room(along_here, right));
      mark(in_outer, layer, outer_.need(up_here), outer_.room(along_here, right));
    }
  }

 private:
  OffsetHull inner_;
  OffsetHull outer_;
  Eigen::Matrix3f frame_;
  Eigen::Vector3f at_pivot_;
  int first_;
  int end_;
  bool upright_;
  std::array<float, band_layers + Stacks::padding> inner_needs_, outer_needs_;  ///< by layer, if upright
};

}  // namespace

void filter_lanes(const Area& area, const Hull& hull, Coord extent, const Grid& grid, const CellBlock& block,
                  Coord base, LayerMask wanted, FilteredCells& filtered) {
  const float rounding = hull_rounding(extent);
  const Point pivot{static_cast<Coord>(hull.centre.x()), static_cast<Coord>(hull.centre.y()), base};
  const Layers layers{hull,
                      inner_hull(area, hull, rounding),
                      {hull, rounding + (area.coverage == Coverage::touch ? corner_radius : 0)},
                      pivot,
                      wanted};
  const ExactTestBox source{area.source ? std::optional{area.source_bounds()} : std::nullopt, base, wanted};
  const ExactTestBox mouth{mouth_or_origin_box(area), base, wanted};
  const bool has_exact_test_box = (source.layers | mouth.layers) != 0;

  // Centres repeat every second row and column, on any grid.
  const Cell first = block.first;
  const Plan corner = grid.centre(first);
  const Plan pitch = (grid.centre({first.column + 2, first.row + 2}) - corner) / 2;
  const Coord odd_row_shift = grid.centre({first.column, first.row + 1}).x() - corner.x();
  const Coord odd_column_shift = grid.centre({first.column + 1, first.row}).y() - corner.y();
  const std::int32_t width = block.last.column - first.column + 1;
  const std::int32_t count = width * (block.last.row - first.row + 1);
  Stacks& stacks = filtered.stacks;
  stacks.reserve(stacks.size + count);
  if (filtered.unsure.size() < stacks.x.size()) filtered.unsure.resize(stacks.x.size());

  std::int32_t* const all_x = stacks.x.data();
  std::int32_t* const all_y = stacks.y.data();
  std::uint32_t* const cells = stacks.slot.data();
  LayerMask* const all_yes = stacks.wanted.data();
  LayerMask* const all_unsure = filtered.unsure.data();
  std::size_t size = stacks.size;
  Bits any_unsure = hn::Zero(du);
  for (std::int32_t i = 0; i < count; i += static_cast<std::int32_t>(hn::Lanes(di))) {
    const Ints index = hn::Add(hn::Iota(di, 0), whole(i));
    const Ints row = hn::ConvertTo(
        di, hn::Mul(hn::Add(hn::ConvertTo(df, index), real(0.5F)), real(1 / static_cast<float>(width))));
    const Ints column = hn::Sub(index, hn::Mul(row, whole(width)));
    const auto place = [&](int axis, Ints along, Ints across, Coord shift) HWY_ATTR {
      const Ints shifted = hn::And(hn::BroadcastSignBit(hn::ShiftLeft<31>(across)), whole(shift));
      return hn::Add(hn::Add(hn::Mul(along, whole(pitch[axis])), shifted), whole(corner[axis]));
    };
    const Ints x = place(0, column, row, odd_row_shift);
    const Ints y = place(1, row, column, odd_column_shift);

    Bits yes, near;
    layers.find(hn::ConvertTo(df, hn::Sub(x, whole(pivot.x()))),
                hn::ConvertTo(df, hn::Sub(y, whole(pivot.y()))), yes, near);
    if (has_exact_test_box) {
      const Bits needs_exact_test = hn::Or(source.at(x, y), mouth.at(x, y));
      yes = hn::AndNot(needs_exact_test, yes);
      const Bits mark = hn::IfThenElseZero(hn::Ne(needs_exact_test, hn::Zero(du)),
                                           hn::Set(du, FilteredCells::needs_exact_test));
      near = hn::Or3(near, needs_exact_test, mark);
    }
    const auto kept = hn::And(hn::Ne(near, hn::Zero(du)), hn::RebindMask(du, hn::Lt(index, whole(count))));
    const Ints cell = hn::Add(hn::Add(hn::ShiftLeft<16>(row), column), whole(first.row << 16 | first.column));
    const Bits unsure = hn::IfThenElseZero(kept, hn::AndNot(yes, near));
    any_unsure = hn::Or(any_unsure, unsure);
    hn::StoreU(hn::Compress(x, hn::RebindMask(di, kept)), di, all_x + size);
    hn::StoreU(hn::Compress(y, hn::RebindMask(di, kept)), di, all_y + size);
    hn::StoreU(hn::Compress(hn::BitCast(du, cell), kept), du, cells + size);
    hn::StoreU(hn::Compress(yes, kept), du, all_yes + size);
    hn::StoreU(hn::Compress(unsure, kept), du, all_unsure + size);
    size += hn::CountTrue(du, kept);
  }
  stacks.size = size;
  filtered.any_unsure |= !hn::AllTrue(du, hn::Eq(any_unsure, hn::Zero(du)));
}

}  // namespace areacast::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace areacast::cells {

HWY_EXPORT(filter_lanes);

void filter_cells(const Area& area, const Hull& hull, Coord extent, const Grid& grid, const CellBlock& block,
                  Coord base, LayerMask wanted, FilteredCells& filtered) {
  HWY_DYNAMIC_DISPATCH(filter_lanes)(area, hull, extent, grid, block, base, wanted, filtered);
}

}  // namespace areacast::cells
#endif
