#include "geometry/areas/shape_rules.hpp"

namespace areacast {
namespace {

/// A cube's extent along, right and up from its origin, in half steps.
Box cube_limits(const AreaSpec& spec, CubeFace face) {
  const Coord size = spec.size.steps;
  const Plan slide = 2 * spec.offset;
  const Point low = face == CubeFace::side
                        ? Point{0, slide.x() - size, slide.y() - std::min(cell_steps, size)}
                        : Point{slide.y() - size, slide.x() - size, face == CubeFace::top ? -2 * size : 0};
  return {low, low + Point::Constant(2 * size)};
}

Shape round_shape(const AreaSpec& spec, const Point& origin, const Measures& measures) {
  const bool cylinder = spec.shape == ShapeKind::cylinder;
  const Coord drop = cylinder && spec.from == CylinderFrom::top ? spec.height.steps : 0;
  if (measures.coverage == Coverage::token && !is_hex(measures.grid) && spec.shape != ShapeKind::aura) {
    // A half-open square, so that it covers the same number of cells wherever it is put.
    Box limits = Box::around(Point::Zero(), 2 * spec.size.steps);
    if (cylinder) {
      limits.low.z() = -2 * drop;
      limits.high.z() = 2 * (spec.height.steps - drop);
    }
    return OrientedBox{origin, Point::UnitX(), limits};
  }
  const Ruler ruler = radius_ruler(spec.shape, measures);
  if (cylinder) return Cylinder{origin - Point{0, 0, drop}, spec.size, spec.height, ruler};
  return Ball{{origin, origin}, spec.size, ruler};
}

/// The nearest of east, south, west and north.
Point along_grid(const Point& direction) {
  int axis = 0;
  plan(direction).cwiseAbs().maxCoeff(&axis);
  return Point::Unit(axis) * direction[axis];
}

}  // namespace

Ruler radius_ruler(ShapeKind shape, const Measures& measures) {
  if (measures.coverage == Coverage::token)
    return {Diagonals::equal, is_hex(measures.grid) ? measures.grid : GridKind::square};
  if (measures.grid_radius && measures.ruler().counts_cells()) return measures.ruler();
  if (shape == ShapeKind::aura && is_hex(measures.grid)) return {Diagonals::equal, measures.grid};
  return Diagonals::euclidean;
}

AreaSpec AreaSpec::grown(Length more) const {
  AreaSpec spec = *this;
  spec.size.steps = std::min(coord_limit, size.steps + more.steps);
  if (form && more != Length{}) spec.form = resized(form, spec.size);
  return spec;
}

bool AreaSpec::offset_fits(bool has_direction) const {
  return cube_limits(*this, face_for(has_direction)).contains(Point::Zero());
}

Shape shape_for(const AreaSpec& spec, CubeFace face, const Point& origin, const Point& direction,
                const Measures& measures) {
  const bool tokens = measures.coverage == Coverage::token;
  const Coord width = spec.width.steps;
  switch (spec.shape) {
    case ShapeKind::cone:
      if (tokens) return Rows{origin, direction, spec.size, std::nullopt, measures.grid};
      if (measures.round_cones) return Sector{origin, direction, spec.size, measures.ruler()};
      return Cone{origin, direction, spec.size};
    case ShapeKind::line:
      if (tokens) return Rows{origin, direction, spec.size, spec.width, measures.grid};
      return OrientedBox{origin, direction, {{0, -width, -width}, {2 * spec.size.steps, width, width}}};
    case ShapeKind::cube:
      return OrientedBox{origin,
                         tokens && measures.grid == GridKind::square ? along_grid(direction) : direction,
                         cube_limits(spec, face)};
    default: return round_shape(spec, origin, measures);
  }
}

}  // namespace areacast
