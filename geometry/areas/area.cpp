#include "geometry/areas/area.hpp"

#include "geometry/core/polygon.hpp"
#include "geometry/shapes/piece.hpp"
#include "geometry/shapes/raster.hpp"

namespace areacast {
namespace {

bool holds_point(const Area& area, const Point& point) {
  const bool decides_itself = std::holds_alternative<Ball>(area.shape) ||
                              std::holds_alternative<Cylinder>(area.shape) ||
                              std::holds_alternative<Compound>(area.shape);
  if (!decides_itself && point == area.origin) return area.include_origin;
  return contains(area.shape, point);
}

/// Whether `point` is in or on a cube that is drawn in by `inset`.
bool cube_holds(const Cube& cube, Coord inset, const Point& point) {
  const Point offset = point - cube.centre;
  if (!cube.is_hex()) return offset.cwiseAbs().maxCoeff() <= cube.half - inset;
  if (std::abs(offset.z()) > cube.half - inset) return false;
  const Location location = inset == 0 ? locate(hex_corners(cube.grid), plan(offset))
                                       : locate(drawn_in_hex(cube.grid), plan(offset));
  return location != Location::outside;
}

/// The `touch` rule.
bool touches(const Area& area, const Cube& cube) {
  if (const auto* compound = std::get_if<Compound>(&area.shape)) return compound->whole->meets(cube);
  return meets(area.shape, cube) || (area.include_origin && cube_holds(cube, corner_inset, area.origin));
}

/// How the part of a cube's level section that is in the shape compares with half.
std::weak_ordering compare_with_half(const Shape& shape, const Cube& cube) {
  const auto* compound = std::get_if<Compound>(&shape);
  if (compound != nullptr && !compound->whole->fills_hull())
    return rastered_compare_with_half(*compound->whole, cube);
  return cube.is_hex() ? hull_of(shape).compare_with_half(cube.centre, hex_corners(cube.grid))
                       : hull_of(shape).compare_with_half(cube.centre, square_corners(cube.half));
}

}  // namespace

bool Area::covers(const Point& centre, Coord half) const {
  const Cube cube{.centre = centre, .half = half, .grid = grid};
  if (mouth && cube_holds(cube, 0, *mouth)) return true;
  if (coverage == Coverage::touch) return touches(*this, cube);
  if (is_thin(shape) && std::get<Compound>(shape).whole->thin_part_meets(cube)) return true;
  if (coverage == Coverage::half) {
    const std::weak_ordering share = compare_with_half(shape, cube);
    if (std::is_neq(share)) return std::is_gt(share);
  }
  return holds_point(*this, centre);
}

bool Area::covers_cell(const Point& centre) const {
  const bool in_source =
      source && (is_hex(grid) ? measure(*source, centre, {Diagonals::equal, grid}) == Length{0}
                              : source->contains(centre));
  return in_source ? include_origin : covers(centre, half_cell);
}

Box Area::centre_bounds() const {
  Box bounds = bounds_of(shape);
  if (coverage == Coverage::touch || is_thin(shape)) bounds = bounds.grown(cell_reach(grid) - corner_inset);
  if (include_origin) bounds = bounds.joined({origin, origin});
  if (mouth) bounds = bounds.joined(Box::around(*mouth, cell_reach(grid)));
  if (source && include_origin) bounds = bounds.joined(source_bounds());
  return bounds;
}

}  // namespace areacast
