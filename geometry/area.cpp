#include "geometry/area.hpp"

#include "geometry/piece.hpp"
#include "geometry/polygon.hpp"
#include "geometry/raster.hpp"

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

std::weak_ordering against_half(const Hull& hull, const Cube& cube) {
  return cube.is_hex() ? hull.against_half(cube.centre, hex_corners(cube.grid))
                       : hull.against_half(cube.centre, square_corners(cube.half));
}

bool covers_cube(const Piece& piece, Coverage coverage, const Cube& cube) {
  if (coverage == Coverage::touch) return piece.meets(cube);
  if (piece.thin_part_meets(cube)) return true;
  if (coverage == Coverage::half) {
    const std::weak_ordering share =
        piece.fills_hull() ? against_half(piece.hull(), cube) : rastered_against_half(piece, cube);
    if (std::is_neq(share)) return std::is_gt(share);
  }
  return piece.contains(cube.centre);
}

}  // namespace

bool Area::covers(const Point& centre, Coord half) const {
  const Cube cube{.centre = centre, .half = half, .grid = grid};
  if (mouth && cube_holds(cube, 0, *mouth)) return true;
  if (const auto* compound = std::get_if<Compound>(&shape))
    return covers_cube(*compound->whole, coverage, cube);
  if (coverage == Coverage::touch) {
    return meets(shape, cube) || (include_origin && cube_holds(cube, corner_inset, origin));
  }
  if (coverage == Coverage::half) {
    const std::weak_ordering share = against_half(hull_of(shape), cube);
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
