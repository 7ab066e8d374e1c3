#include "geometry/core/polygon.hpp"

namespace areacast {

Location locate(std::span<const Plan> polygon, const Plan& from, const Plan& offset, Fraction share) {
  // Corners are taken relative to the point and scaled by the denominator, which keeps them whole.
  const auto relative = [&](const Plan& corner) -> Plan {
    return (corner - from) * share.denominator - offset * share.numerator;
  };
  bool inside = false;
  Plan a = relative(polygon.back());
  for (const Plan& corner : polygon) {
    const Plan b = relative(corner);
    const Wide turn = Wide{a.x()} * b.y() - Wide{a.y()} * b.x();
    if (turn == 0 && Wide{a.x()} * b.x() + Wide{a.y()} * b.y() <= 0) return Location::on_edge;
    if ((a.y() > 0) != (b.y() > 0) && (turn > 0) == (b.y() > 0)) inside = !inside;
    a = b;
  }
  return inside ? Location::inside : Location::outside;
}

Rect bounds_of(std::span<const Plan> points) {
  Rect bounds{points.front(), points.front()};
  for (const Plan& point : points) bounds = bounds.joined({point, point});
  return bounds;
}

}  // namespace areacast
