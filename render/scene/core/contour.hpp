// Traces the outline of any region, given a test of whether it holds a point.
#pragma once

#include <functional>
#include <vector>

#include "geometry/core/lattice.hpp"

namespace areacast::render {

/// A closed ring, in lattice steps.
using Contour = std::vector<Eigen::Vector2d>;

/// How a region is searched. It is sampled on spokes from `centre`, because shadows run along them: the edge
/// of a shadow comes out straight however thin it is, provided that it holds a spoke.
struct PolarSampling {
  Plan centre = Plan::Zero();
  double reach = 0;              ///< nothing farther from the centre is inside
  int spokes = 0;                ///< round the whole circle
  int rings = 0;                 ///< samples along each spoke
  double tolerance = 1;          ///< how far the result may stray from the true edge, in steps
  bool endless_shadows = false;  ///< along a spoke, nothing is lit beyond a point that is not
};

using SpotTest = std::function<bool(const Plan&)>;

/// The rings round what is both `inside` and `lit`, to be filled by the even-odd rule. Corners are sharp.
/// `lit` is the expensive test, so it is called only for points that are inside. An empty `lit` means all is
/// lit.
std::vector<Contour> trace_contours(const PolarSampling& sampling, const SpotTest& inside,
                                    const SpotTest& lit = {});

}  // namespace areacast::render
