#include "geometry/area.hpp"

namespace areacast {
namespace {

bool holds_point(const Area& area, const Point& point) {
  const bool has_direction =
      std::holds_alternative<Cone>(area.shape) || std::holds_alternative<Beam>(area.shape);
  if (has_direction && point == area.origin) return area.include_origin;
  return contains(area.shape, point);
}

}  // namespace

bool Area::covers(const Point& centre, Coord half) const {
  if (mouth && Box::around(centre, half).contains(*mouth)) return true;
  if (coverage == Coverage::touch) {
    const Box inner = Box::around(centre, half - corner_inset);
    return meets(shape, inner) || (include_origin && inner.contains(origin));
  }
  if (coverage == Coverage::half) {
    constexpr double rounding = 1e-7;
    const double share = hull_of(shape).share_of_square(centre, half);
    if (std::abs(share - 0.5) > rounding) return share > 0.5;
  }
  return holds_point(*this, centre);
}

bool Area::covers_cell(const Point& centre) const {
  return source && source->contains(centre) ? include_origin : covers(centre, half_cell);
}

Box Area::centre_bounds() const {
  Box bounds = bounds_of(shape);
  if (coverage == Coverage::touch) bounds = bounds.grown(half_cell - corner_inset);
  if (mouth) bounds = bounds.joined(Box::around(*mouth, half_cell));
  if (source && include_origin) bounds = bounds.joined(*source);
  return bounds;
}

}  // namespace areacast
