// Where the map lies on the page.
#pragma once

#include "geometry/core/lattice.hpp"
#include "render/scene/core/drawing.hpp"

namespace areacast::render {

struct Camera {
  Frame frame;                   ///< the part of the page that shows the map
  Pixel corner = Pixel::Zero();  ///< where the map's north-west corner falls
  double cell = 50;              ///< pixels across a cell

  /// Shows all of `rect`, centred, with cells no larger than `largest_cell`.
  static Camera fitting(const Rect& rect, const Frame& frame, double largest_cell) {
    const Pixel cells = (rect.high - rect.low).cast<double>().cwiseMax(1) / cell_steps;
    Camera camera{frame, {0, 0}, std::min(largest_cell, frame.size().cwiseQuotient(cells).minCoeff())};
    camera.corner = (frame.middle() - camera(rect).middle()).array().round();
    return camera;
  }

  double pixels(Coord steps) const { return static_cast<double>(steps) * cell / cell_steps; }
  Pixel at(const Eigen::Vector2d& steps) const { return corner + steps * (cell / cell_steps); }
  Pixel operator()(const Plan& spot) const { return at(spot.cast<double>()); }
  Frame operator()(const Rect& rect) const { return {(*this)(rect.low), (*this)(rect.high)}; }
  Polyline operator()(const std::vector<Plan>& spots) const {
    Polyline line;
    line.reserve(spots.size());
    for (const Plan& spot : spots) line.push_back((*this)(spot));
    return line;
  }

  Polyline operator()(const Plan& from, const Plan& to) const { return {(*this)(from), (*this)(to)}; }

  Plan spot(const Pixel& pixel) const {
    const Pixel steps = ((pixel - corner) * (cell_steps / cell)).cwiseMax(-coord_limit).cwiseMin(coord_limit);
    return {nearest_step(steps.x()), nearest_step(steps.y())};
  }
  Rect seen() const { return {spot(frame.low), spot(frame.high)}; }

  /// Keeps what is under `pivot` where it is.
  void zoom_to(double new_cell, const Pixel& pivot) {
    corner = pivot + (corner - pivot) * (new_cell / cell);
    cell = new_cell;
  }
  bool operator==(const Camera&) const = default;
};

}  // namespace areacast::render
