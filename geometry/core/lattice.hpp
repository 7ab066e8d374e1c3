// The lattice that every position lies on, and the constants measured in its steps.
// x runs east, y south and z up. Figures in feet assume 5-ft cells; the constants scale with the cell.
#pragma once

#include <Eigen/Core>
#include <cmath>
#include <compare>
#include <cstdint>

namespace areacast {

/// A coordinate, in lattice steps.
using Coord = std::int64_t;
/// A position or an offset in space.
using Point = Eigen::Matrix<Coord, 3, 1>;
/// A position or an offset seen from above.
using Plan = Eigen::Matrix<Coord, 2, 1>;

/// Steps across a cell. One step is 0.01 ft: finer than any map, and coarse enough for 32-bit products.
inline constexpr Coord cell_steps = 500;
inline constexpr Coord half_cell = cell_steps / 2;

/// How far a cube's corners are drawn in (0.1 ft), so that a wall along a grid line holds no sample.
inline constexpr Coord corner_inset = 10;

/// How far an origin's lines start from the wall that it lies on (0.02 ft). One step could round back.
inline constexpr Coord origin_nudge = 2;
/// How far from there, on each axis, a free starting point is looked for (0.03 ft).
inline constexpr Coord origin_search = 3;

/// The largest coordinate or length (100,000 ft). It keeps cross products exact in 64 bits and in a double.
inline constexpr Coord coord_limit = 10'000'000;
/// The top of an obstruction of unlimited height: above every point, and still within 32 bits.
inline constexpr Coord unlimited_height = 1'000'000'000;

/// A distance, in lattice steps.
struct Length {
  Coord steps = 0;
  auto operator<=>(const Length&) const = default;
};

/// A length's steps, for arithmetic in floating point.
inline double real(Length length) { return static_cast<double>(length.steps); }

/// The nearest lattice coordinate; ties go to the even one.
inline Coord nearest_step(double steps) { return std::llrint(steps); }

/// A length in feet, on 5-ft cells.
inline Length feet(double count) { return {nearest_step(count * 100)}; }

inline Plan plan(const Point& point) { return {point.x(), point.y()}; }
inline Point raised(const Plan& spot, Coord z) { return {spot.x(), spot.y(), z}; }

/// Positive when `b` is clockwise of `a` on the map, and 0 when they are parallel.
inline Coord cross(const Plan& a, const Plan& b) { return a.x() * b.y() - a.y() * b.x(); }

/// Division that rounds toward minus infinity, for a positive divisor.
constexpr Coord floor_div(Coord value, Coord divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}
constexpr Coord ceil_div(Coord value, Coord divisor) { return -floor_div(-value, divisor); }

/// All points from `low` to `high` on every axis, both included.
template <class Vector>
struct Bounds {
  Vector low = Vector::Zero();
  Vector high = Vector::Zero();

  static Bounds between(const Vector& a, const Vector& b) { return {a.cwiseMin(b), a.cwiseMax(b)}; }
  static Bounds around(const Vector& centre, Coord reach) { return Bounds{centre, centre}.grown(reach); }

  Bounds grown(Coord by) const { return {low - Vector::Constant(by), high + Vector::Constant(by)}; }
  Bounds joined(const Bounds& other) const { return {low.cwiseMin(other.low), high.cwiseMax(other.high)}; }
  Vector nearest(const Vector& point) const { return point.cwiseMax(low).cwiseMin(high); }
  bool contains(const Vector& point) const { return meets({point, point}); }
  bool meets(const Bounds& other) const {
    return (low.array() <= other.high.array()).all() && (other.low.array() <= high.array()).all();
  }
};

using Box = Bounds<Point>;
using Rect = Bounds<Plan>;

inline Rect plan(const Box& box) { return {plan(box.low), plan(box.high)}; }

}  // namespace areacast
