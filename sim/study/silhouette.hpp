// A coarse map, from above, of what a compound shape might cover.
#pragma once

#include "geometry/piece.hpp"

namespace areacast {

class Silhouette {
 public:
  /// `east` is the shape as it points east from `origin`. The map holds all that is within `slack` of it.
  Silhouette(const Piece& east, const Plan& origin, Coord slack);

  /// For an offset from the origin, when the shape points along a unit `direction`. With none, it says yes.
  bool may_hold(const Eigen::Vector2d& offset, const Eigen::Vector2d& direction) const {
    const Eigen::Vector2d own{offset.dot(direction), direction.x() * offset.y() - direction.y() * offset.x()};
    const Eigen::Vector2d place = (own - corner_) * per_step_;
    if (place.minCoeff() < 0 || place.maxCoeff() >= side) return direction.isZero();
    return marked_[static_cast<std::size_t>(place.y()) * side + static_cast<std::size_t>(place.x())] ||
           direction.isZero();
  }

 private:
  static constexpr std::size_t side = 64;

  Eigen::Vector2d corner_;
  double per_step_ = 0;
  std::array<bool, side * side> marked_{};
};

}  // namespace areacast
