#include "geometry/shapes/counted_shapes.hpp"

#include "geometry/core/exact.hpp"

namespace areacast {
namespace {

/// One row or one cell, as `Rows` counts it: a whole number on squares and on hexes.
constexpr Coord unit = 2 * hex_step;
constexpr Coord per_step = unit / cell_steps;

Point axis_counter(int axis) { return Point::Unit(axis) * per_step; }

}  // namespace

bool Sector::contains(const Point& point) const {
  const Point offset = point - apex;
  const Wide along = offset.dot(direction);
  return along > 0 && 2 * along * along >= Wide{direction.squaredNorm()} * offset.squaredNorm() &&
         measure(offset, metric) <= length;
}

Box Sector::bounds() const {
  Box box = Box::around(apex, length.steps);
  for (int axis = 0; axis < 3; ++axis) {  // within 45 degrees of an axis, nothing is behind the apex
    if (2 * direction[axis] * direction[axis] < direction.squaredNorm()) continue;
    (direction[axis] > 0 ? box.low : box.high)[axis] = apex[axis];
  }
  return box;
}

Rows::Rows(const Point& origin, const Point& direction, Length length, std::optional<Length> width,
           GridKind grid)
    : origin_(origin), direction_(direction), count_(ceil_div(length.steps, cell_steps)), width_(width) {
  int axis = 0;
  const Coord level = plan(direction).cwiseAbs().maxCoeff(&axis);
  forward_ = axis_counter(axis);
  sides_ = {axis_counter(1 - axis), -axis_counter(2)};
  if (is_hex(grid)) {
    const Point east = hex_axes(grid, Plan::UnitX());
    const Point south = hex_axes(grid, Plan::UnitY());
    const auto hex_counter = [&](int index) { return Point{east[index % 3], south[index % 3], 0}; };
    hex_axes(grid, plan(direction)).cwiseAbs().maxCoeff(&axis);
    forward_ = 2 * hex_counter(axis);
    sides_[0] = hex_counter(axis + 1) - hex_counter(axis + 2);
  }
  if (std::abs(direction.z()) * per_step > std::abs(forward_.dot(direction))) {
    forward_ = axis_counter(2);
    sides_ = {axis_counter(0), axis_counter(1)};
  } else if (!is_hex(grid) && !width && 2 * std::abs(direction[1 - axis]) > level) {
    diagonal_ = true;
    forward_ = raised(plan(direction).cwiseSign(), 0) * per_step;
    direction_ = raised(plan(direction).cwiseSign() * level, direction.z());
  }
  if (forward_.dot(direction) < 0) forward_ = -forward_;
}

LayerMask Rows::layers_held(const Point& base, LayerMask wanted) const {
  if (forward_.z() != 0 && wanted > 1) {  // each layer is a row of its own
    LayerMask held = 0;
    each_layer(wanted,
               [&](int layer) { held |= layers_held(base + Point{0, 0, layer * cell_steps}, 1) << layer; });
    return held;
  }
  const Point offset = base - origin_;
  const Coord along = forward_.dot(offset);
  Coord row = ceil_div(along, unit);
  if (diagonal_) {
    const Plan parts = plan(offset).cwiseProduct(plan(forward_));
    if (parts.minCoeff() <= 0) return 0;
    row = ceil_div(parts.x(), unit) + ceil_div(parts.y(), unit) - 1;
  }
  if (row < 1 || row > count_) return 0;

  // Both sides of each comparison are scaled by `scale`, which keeps them whole.
  const Coord scale = forward_.dot(direction_);
  const Wide breadth = Wide{scale} * (width_ ? width_->steps * per_step : row * unit);
  const auto within = [&](const Point& side, Coord rise) {
    const Wide twice_off_axis =
        2 * (Wide{scale} * (side.dot(offset) + side.z() * rise) - Wide{along} * side.dot(direction_));
    return -breadth <= twice_off_axis && twice_off_axis < breadth;
  };
  if (!diagonal_ && !within(sides_[0], 0)) return 0;  // this side is always level
  LayerMask held = 0;
  each_layer(wanted, [&](int layer) { held |= (within(sides_[1], layer * cell_steps) ? 1U : 0U) << layer; });
  return held;
}

Box Rows::bounds() const {
  const Point far_end = part_way(origin_, direction_, {count_ * unit, forward_.dot(direction_)});
  const Coord near_reach = (width_ ? width_->steps : cell_steps) / 2 + cell_steps;
  const Coord far_reach = width_ ? near_reach : count_ * half_cell + cell_steps;
  return Box::around(origin_, near_reach).joined(Box::around(far_end, far_reach));
}

}  // namespace areacast
