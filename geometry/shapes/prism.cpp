#include "geometry/shapes/prism.hpp"

#include "geometry/core/polygon.hpp"
#include "geometry/shapes/hull.hpp"

namespace areacast {

bool Prism::contains(const Point& point) const {
  if (point.z() <= floor || point.z() > top) return false;
  Location location = locate(corners, plan(point));
  // A point on an edge goes with what is a hair to its west, and far less to its south.
  if (location == Location::on_edge)
    location = locate(corners, plan(point), {-10'000, 1}, {1, 10'000'000'000});
  return location == Location::inside;
}

Box Prism::bounds() const {
  const Rect rect = bounds_of(corners);
  return {raised(rect.low, floor), raised(rect.high, top)};
}

double Prism::gap(const Eigen::Vector3d& point) const {
  // The nearest lattice point says which side it is on, and is less than a step away.
  const Plan spot{nearest_step(point.x()), nearest_step(point.y())};
  double nearest = Hull::open * Hull::open;
  for (std::size_t i = 0, before = corners.size() - 1; i < corners.size(); before = i++)
    nearest = std::min(nearest, squared_distance_to(corners[before], corners[i], spot));
  const double level = std::max(0.0, std::sqrt(nearest) - 1);
  return std::max({locate(corners, spot) == Location::inside ? -level : level,
                   static_cast<double>(floor) - point.z(), point.z() - static_cast<double>(top)});
}

}  // namespace areacast
