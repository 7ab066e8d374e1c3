// A coarse map, from above, of what a compound shape might cover.
#pragma once

#include "geometry/shapes/piece.hpp"

namespace areacast::aiming {

class Silhouette {
 public:
  /// Each part's offset and corners are rounded afresh in each direction, by less than this.
  static constexpr Coord rounding = 10;

  /// `east` is the shape as it points east from `origin`. It may cover a cube whose centre is `slack` away
  /// from it along each axis of the grid.
  Silhouette(const Piece& east, const Plan& origin, Coord slack);

  /// Whether the shape, pointing along a unit `direction`, may cover an offset from the origin. True for a
  /// zero direction.
  bool may_hold(const Eigen::Vector2d& offset, const Eigen::Vector2d& direction) const {
    const Eigen::Vector2d own{offset.dot(direction), direction.x() * offset.y() - direction.y() * offset.x()};
    if (((own - middle_).cwiseAbs() - half_).maxCoeff() > slack_ * direction.lpNorm<1>())
      return direction.isZero();
    const Eigen::Vector2i place = ((own - corner_) * per_step_).cast<int>();
    return marked_[static_cast<std::size_t>(place.y()) * side + place.x()] || direction.isZero();
  }

 private:
  static constexpr std::size_t side = 64;

  double slack_;
  Eigen::Vector2d middle_;  ///< of its bounds
  Eigen::Vector2d half_;
  Eigen::Vector2d corner_;  ///< of the map
  double per_step_ = 0;
  std::array<bool, side * side> marked_{};
};

}  // namespace areacast::aiming
