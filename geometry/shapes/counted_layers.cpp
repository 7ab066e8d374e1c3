#include "geometry/shapes/counted_layers.hpp"

namespace areacast {
namespace {

LayerMask layers_within(const Box& core, Length radius, Ruler ruler, const Point& base) {
  const Coord height = height_within(core, plan(base), radius, ruler);
  return height < 0 ? 0 : layers_between(base.z(), core.low.z() - height, core.high.z() + height);
}

}  // namespace

Hull counted_hull(const Shape& shape) {
  if (const auto* sector = std::get_if<Sector>(&shape)) {
    // Twice the length is more than any ruler allows.
    return Cone{sector->apex, sector->direction, {2 * sector->length.steps + 2}, {1, 2}}.hull();
  }
  Hull hull = hull_of(shape);
  hull.half.array() += cell_steps;  // so that no centre on a face of the box is in doubt
  return hull;
}

void keep_counted_layers(const Shape& shape, Coord base, Stacks& stacks) {
  const auto keep = [&](const auto& held) {
    for (std::size_t i = 0; i < stacks.size; ++i) {
      LayerMask& wanted = stacks.wanted[i];
      wanted &= held(raised(stacks.spot(i), base), wanted);
    }
  };
  if (const auto* rows = std::get_if<Rows>(&shape)) {
    keep([&](const Point& at, LayerMask wanted) { return rows->layers_held(at, wanted); });
  } else if (const auto* ball = std::get_if<Ball>(&shape)) {
    keep([&](const Point& at, LayerMask) {
      return layers_within(ball->core, ball->radius, ball->metric, at);
    });
  } else if (const auto* cylinder = std::get_if<Cylinder>(&shape)) {
    const Point& foot = cylinder->base;
    const LayerMask layers = layers_between(base, foot.z(), foot.z() + cylinder->height.steps);
    keep([&](const Point& at, LayerMask) {
      return cylinder->contains(raised(plan(at), foot.z())) ? layers : 0;
    });
  } else if (const auto& sector = std::get<Sector>(shape); sector.metric.counts_cells()) {
    keep([&](const Point& at, LayerMask) {
      return layers_within({sector.apex, sector.apex}, sector.length, sector.metric, at);
    });
  } else {
    keep([&](const Point& at, LayerMask wanted) {
      LayerMask held = 0;
      each_layer(wanted, [&](int layer) {
        held |= (sector.contains(at + Point{0, 0, layer * cell_steps}) ? 1U : 0U) << layer;
      });
      return held;
    });
  }
}

}  // namespace areacast
