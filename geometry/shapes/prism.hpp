// A polygon extruded upward.
#pragma once

#include <vector>

#include "geometry/core/lattice.hpp"

namespace areacast {

/// Half-open, like `OrientedBox`: it leaves out its floor, and the edges that face west or south.
struct Prism {
  std::vector<Plan> corners;
  Coord floor = 0;
  Coord top = 0;

  bool contains(const Point& point) const;
  Box bounds() const;
  /// As `Hull::gap`.
  double gap(const Eigen::Vector3d& point) const;
};

}  // namespace areacast
