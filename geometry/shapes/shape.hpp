// What each shape holds, wherever the walls are. `contains` is exact.
#pragma once

#include <memory>
#include <variant>

#include "geometry/bodies/body.hpp"
#include "geometry/core/exact.hpp"
#include "geometry/shapes/counted_shapes.hpp"
#include "geometry/shapes/hull.hpp"

namespace areacast {

/// A level direction, in degrees clockwise from east, as (cos, sin) x 1,000,000, rounded.
Point heading_direction(double degrees);

/// Everything within `radius` of a box: a sphere round a point, or an aura round a token.
struct Ball {
  Box core;
  Length radius;
  Ruler metric = Diagonals::euclidean;

  bool contains(const Point& point) const { return measure(core, point, metric) <= radius; }
  Box bounds() const { return core.grown(radius.steps + (is_hex(metric.grid) ? half_cell : 0)); }
  Hull hull() const;
};

/// An upright cylinder, with both ends included.
struct Cylinder {
  Point base;
  Length radius;
  Length height;
  Ruler metric = Diagonals::euclidean;

  bool contains(const Point& point) const;
  Box bounds() const;
  Hull hull() const;
};

/// A cone with a flat end. The apex is not part of it.
struct Cone {
  Point apex;
  Point direction;
  Length length;
  /// The squared cosine of the angle between its axis and its side. By default it is as wide as it is long.
  Fraction cosine_squared{4, 5};

  bool contains(const Point& point) const;
  Box bounds() const;
  Hull hull() const;
};

/// A turned box: a line or a cube. It is half-open, so that one along the grid covers as many cells
/// wherever it is put: `low < along <= high`, `low <= right < high` and `low < up <= high`.
class OrientedBox {
 public:
  /// `limits` holds along, right and up from `origin`, in half steps. Right is level, and is south when
  /// `direction` is straight up or down.
  OrientedBox(const Point& origin, const Point& direction, const Box& limits);

  bool contains(const Point& point) const;
  Box bounds() const { return bounds_; }
  Hull hull() const { return hull_; }

 private:
  Point origin_;
  Eigen::Matrix<Coord, 3, 3> axes_;  ///< along, right and up, as columns of any length
  Box limits_;
  Hull hull_;
  Box bounds_;
};

class Piece;

/// Shapes that are joined and cut; see `piece.hpp`. A copy is cheap.
struct Compound {
  std::shared_ptr<const Piece> whole;

  bool contains(const Point& point) const;
  Box bounds() const;
  Hull hull() const;
};

using Shape = std::variant<Ball, Cylinder, Cone, OrientedBox, Sector, Rows, Compound>;

bool contains(const Shape& shape, const Point& point);
/// A box that holds the shape.
Box bounds_of(const Shape& shape);
Hull hull_of(const Shape& shape);
/// Whether the shape is its hull. Otherwise the hull only holds it.
bool fills_hull(const Shape& shape);
Hull hull_of_box(const Box& box);
/// A matrix whose rows are the unit vectors along, to the right of and above a direction.
Eigen::Matrix3d frame_along(const Point& direction);
/// Whether the shape is counted out on the grid, so that its edge is stepped.
bool is_stepped(const Shape& shape);
/// Whether the shape meets the space that a cube's drawn-in corners span.
bool meets(const Shape& shape, const Cube& cube);

}  // namespace areacast
