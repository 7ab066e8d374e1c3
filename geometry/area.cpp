#include "geometry/area.hpp"

#include "geometry/polygon.hpp"

namespace areacast {
namespace {

bool holds_point(const Area& area, const Point& point) {
  const bool is_round =
      std::holds_alternative<Ball>(area.shape) || std::holds_alternative<Cylinder>(area.shape);
  if (!is_round && point == area.origin) return area.include_origin;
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

}  // namespace

bool Area::covers(const Point& centre, Coord half) const {
  const Cube cube{.centre = centre, .half = half, .grid = grid};
  if (mouth && cube_holds(cube, 0, *mouth)) return true;
  if (coverage == Coverage::touch) {
    return meets(shape, cube) || (include_origin && cube_holds(cube, corner_inset, origin));
  }
  if (coverage == Coverage::half) {
    const Hull hull = hull_of(shape);
    const std::weak_ordering share = cube.is_hex() ? hull.against_half(centre, hex_corners(grid))
                                                   : hull.against_half(centre, square_corners(half));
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
  if (coverage == Coverage::touch) bounds = bounds.grown(cell_reach(grid) - corner_inset);
  if (include_origin) bounds = bounds.joined({origin, origin});
  if (mouth) bounds = bounds.joined(Box::around(*mouth, cell_reach(grid)));
  if (source && include_origin) bounds = bounds.joined(source_bounds());
  return bounds;
}

}  // namespace areacast
