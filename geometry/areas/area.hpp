// An area on the board: what its shape covers, and how its lines travel.
#pragma once

#include <optional>
#include <vector>

#include "geometry/bodies/body.hpp"
#include "geometry/shapes/shape.hpp"

namespace areacast {

/// When a shape covers a cube: it holds the centre, more than half of the level section through the centre
/// (at exactly half, the centre decides), or any of the box between the drawn-in corners.
/// `token` is the method of Xanathar's Guide: circles become squares, cones and lines become rows of cells,
/// and then the centre decides.
enum class Coverage { centre, half, touch, token };

/// A cylinder's lines run level from its axis, then straight up or down. The level leg is at the sample's
/// own height, kept within `low..high`.
struct Legs {
  Coord low = 0;
  Coord high = 0;

  Coord height_for(Coord z) const { return std::clamp(z, low, high); }
};

struct Area {
  Shape shape;
  Coverage coverage = Coverage::centre;
  Point origin;               ///< what the shape is measured from
  std::vector<Point> starts;  ///< where lines of effect start; each is a free point
  std::optional<Legs> legs;

  bool include_origin = false;
  /// The box of the token that the area comes out of. `include_origin` alone says whether it is covered.
  std::optional<Box> source;
  /// Just in front of a cone's user. A cube that holds this point is covered.
  std::optional<Point> mouth;
  GridKind grid = GridKind::square;  ///< makes cubes square or hexagonal

  /// Whether the shape covers a token's cube.
  bool covers(const Point& centre, Coord half) const;
  /// Whether the area covers a cell in one layer. Inside the source's box, `include_origin` decides.
  bool covers_cell(const Point& centre) const;
  /// A box that holds the centre of every cube that is covered.
  Box centre_bounds() const;
  /// A box that holds the centre of every cell in the source's space. Requires a `source`.
  Box source_bounds() const { return source->grown(is_hex(grid) ? half_cell : 0); }
};

}  // namespace areacast
