#include "geometry/shapes/shape.hpp"

#include <Eigen/Geometry>
#include <numbers>
#include <numeric>

#include "geometry/shapes/piece.hpp"

namespace areacast {
namespace {

using Eigen::Vector3d;

Point reduced(const Point& vector) { return vector / std::gcd(std::gcd(vector.x(), vector.y()), vector.z()); }

Point right_of(const Point& along) {
  return plan(along).isZero() ? Point{0, 1, 0} : Point{-along.y(), along.x(), 0};
}

Box box_around(const Vector3d& centre, const Vector3d& reach) {
  return Box{(centre - reach).cast<Coord>(), (centre + reach).cast<Coord>()}.grown(1);
}

/// How far a cone's side is from its axis, for each step along it.
double slope_of(const Cone& cone) {
  const auto [part, all] = cone.cosine_squared;
  return std::sqrt(static_cast<double>(all - part) / static_cast<double>(part));
}

}  // namespace

Eigen::Matrix3d frame_along(const Point& direction) {
  Eigen::Matrix3d frame;
  frame.row(0) = direction.cast<double>().normalized();
  frame.row(1) = right_of(direction).cast<double>().normalized();
  frame.row(2) = frame.row(0).cross(frame.row(1));
  if (direction.z() == 0) frame(2, 2) = 1;  // exactly 1, which marks an upright hull
  return frame;
}

Hull hull_of_box(const Box& box) {
  return {.centre = (box.low + box.high).cast<double>() / 2, .half = (box.high - box.low).cast<double>() / 2};
}

Point heading_direction(double degrees) {
  const double angle = std::fmod(degrees, 360) * std::numbers::pi / 180;
  return {nearest_step(std::cos(angle) * 1e6), nearest_step(std::sin(angle) * 1e6), 0};
}

Hull Ball::hull() const {
  if (metric.counts_cells()) return hull_of_box(bounds());
  const Hull inner = hull_of_box(core);
  return {.centre = inner.centre, .core = inner.half, .radius = real(radius)};
}

bool Cylinder::contains(const Point& point) const {
  const Point offset = point - base;
  return offset.z() >= 0 && offset.z() <= height.steps && measure(raised(plan(offset), 0), metric) <= radius;
}

Box Cylinder::bounds() const {
  const Rect disc = Rect::around(plan(base), radius.steps);
  return {raised(disc.low, base.z()), raised(disc.high, base.z() + height.steps)};
}

Hull Cylinder::hull() const {
  Hull hull = hull_of_box(bounds());
  if (metric.counts_cells()) return hull;
  hull.core.z() = Hull::open;
  hull.radius = real(radius);
  return hull;
}

bool Cone::contains(const Point& point) const {
  const Point offset = point - apex;
  const Wide along = offset.dot(direction);  // times the direction's length
  const Wide scale = direction.squaredNorm();
  return along > 0 && along * along <= scale * length.steps * length.steps &&
         cosine_squared.numerator * scale * offset.squaredNorm() <=
             cosine_squared.denominator * along * along;
}

Box Cone::bounds() const {
  const Vector3d axis = direction.cast<double>().normalized();
  const Vector3d rim = (1 - axis.array().square()).max(0).sqrt() * real(length) * slope_of(*this);
  return box_around(apex.cast<double>() + axis * real(length), rim).joined({apex, apex});
}

Hull Cone::hull() const {
  const Eigen::Matrix3d frame = frame_along(direction);
  return {.centre = apex.cast<double>() + frame.row(0).transpose() * real(length) / 2,
          .frame = frame,
          .half = {real(length) / 2, Hull::open, Hull::open},
          .core = {Hull::open, 0, 0},
          .radius = real(length) / 2 * slope_of(*this),
          .slope = slope_of(*this)};
}

OrientedBox::OrientedBox(const Point& origin, const Point& direction, const Box& limits)
    : origin_(origin), limits_(limits) {
  const Point along = reduced(direction);
  const Point right = reduced(right_of(along));
  axes_ << along, right, reduced(along.cross(right));

  constexpr double opening = 1e-6;  // draws the open faces in, by less than any real difference
  const Vector3d low = limits.low.cast<double>() / 2 + Vector3d{opening, 0, opening};
  const Vector3d high = limits.high.cast<double>() / 2 - Vector3d{0, opening, 0};
  const Eigen::Matrix3d frame = frame_along(along);
  hull_ = {.centre = origin.cast<double>() + frame.transpose() * (low + high) / 2,
           .frame = frame,
           .half = (high - low) / 2};
  bounds_ = box_around(hull_.centre, frame.transpose().cwiseAbs() * hull_.half);
}

bool OrientedBox::contains(const Point& point) const {
  // Only a point within a step of a face takes the exact test.
  const double gap =
      ((hull_.frame * (point.cast<double>() - hull_.centre)).cwiseAbs() - hull_.half).maxCoeff();
  if (std::abs(gap) > 1) return gap < 0;
  const Point offset = point - origin_;
  for (int axis = 0; axis < 3; ++axis) {
    const Point toward = axes_.col(axis);
    const Wide reach = 2 * wide_dot(offset, toward);
    const Wide scale = wide_dot(toward, toward);
    const auto low = compare_with_root(reach, limits_.low[axis], scale);
    const auto high = compare_with_root(reach, limits_.high[axis], scale);
    const bool on_open_face = std::is_eq(axis == 1 ? high : low);
    if (std::is_lt(low) || std::is_gt(high) || on_open_face) return false;
  }
  return true;
}

bool contains(const Shape& shape, const Point& point) {
  return std::visit([&](const auto& each) { return each.contains(point); }, shape);
}

Box bounds_of(const Shape& shape) {
  return std::visit([](const auto& each) { return each.bounds(); }, shape);
}

Hull hull_of(const Shape& shape) {
  const auto hull = [](const auto& each) {
    if constexpr (requires { each.hull(); }) {
      return each.hull();
    } else {
      return hull_of_box(each.bounds());
    }
  };
  return std::visit(hull, shape);
}

bool fills_hull(const Shape& shape) {
  const auto* compound = std::get_if<Compound>(&shape);
  return compound != nullptr ? compound->whole->fills_hull() : !is_stepped(shape);
}

bool is_stepped(const Shape& shape) {
  if (const auto* ball = std::get_if<Ball>(&shape)) return ball->metric.counts_cells();
  if (const auto* cylinder = std::get_if<Cylinder>(&shape)) return cylinder->metric.counts_cells();
  return std::holds_alternative<Sector>(shape) || std::holds_alternative<Rows>(shape);
}

bool meets(const Shape& shape, const Cube& cube) {
  if (const auto* compound = std::get_if<Compound>(&shape)) return compound->whole->meets(cube);
  const Coord reach = cube.half - corner_inset;
  if (!cube.is_hex()) {
    // The upright shapes are met, if at all, at the box's nearest point, which keeps their test exact.
    const Box box = Box::around(cube.centre, reach);
    if (const auto* ball = std::get_if<Ball>(&shape)) return ball->contains(box.nearest(ball->core.low));
    if (const auto* upright = std::get_if<Cylinder>(&shape))
      return upright->contains(box.nearest(upright->base));
  }
  Hull hull = hull_of(shape);
  if (std::holds_alternative<Cone>(shape)) {
    // The apex alone does not count, so the hull starts just after it.
    constexpr double shift = 1e-5;
    hull.centre += hull.frame.row(0).transpose() * shift;
    hull.half.x() -= shift;
    hull.radius += hull.slope * shift;
  }
  if (cube.is_hex()) return hull.meets(cube.centre, drawn_in_hex(cube.grid), reach);
  return hull.meets(cube.centre, square_corners(reach), reach);
}

}  // namespace areacast
