// Cones and lines that a table counts out in cells. Only the `centre` rule applies to them.
#pragma once

#include <array>
#include <optional>

#include "geometry/core/distance.hpp"
#include "geometry/core/stacks.hpp"

namespace areacast {

/// Pathfinder's cone: all that is within `length` by the ruler, and at most 45 degrees off the axis.
/// The apex is not in it.
struct Sector {
  Point apex;
  Point direction;
  Length length;
  Ruler metric;

  bool contains(const Point& point) const;
  Box bounds() const;
};

/// A cone or a line by the token method: a row of cells for each cell of its length, across the axis of the
/// grid that is nearest to its direction. A line's rows are as wide and as tall as it is, and a cone's nth
/// row is n cells. Rows follow the direction and are half-open, so they hold as many cells wherever they are
/// put. On squares, a cone that is more than a half-slope off both axes has diagonal rows.
class Rows {
 public:
  /// A cone has no `width`.
  Rows(const Point& origin, const Point& direction, Length length, std::optional<Length> width,
       GridKind grid);

  bool contains(const Point& point) const { return layers_held(point, 1) != 0; }
  /// The `wanted` layers that the shape holds, in a stack whose lowest point is `base`.
  LayerMask layers_held(const Point& base, LayerMask wanted) const;
  Box bounds() const;

 private:
  Point origin_;
  Point direction_;
  Coord count_;
  std::optional<Length> width_;
  bool diagonal_ = false;
  /// A dot product with `forward_` counts rows, and one with a side counts cells in a row.
  Point forward_;
  std::array<Point, 2> sides_;
};

}  // namespace areacast
