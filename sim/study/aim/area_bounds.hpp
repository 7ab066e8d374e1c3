// Quick tests of what an area might cover. The `may_` tests allow false positives, and the `must_` tests
// false negatives.
#pragma once

#include "sim/study/aim/scoring.hpp"
#include "sim/study/aim/silhouette.hpp"

namespace areacast::aiming {

/// Each offset is that of a cube's centre from the point that the area is asked for at.
class AreaBounds {
 public:
  explicit AreaBounds(const Scorer& scorer);

  /// Whether the origin drops to the surface below it.
  bool settles() const { return settles_; }
  /// Whether all the area's lines start at the origin, and none bends.
  bool is_straight_from_origin() const { return straight_; }
  /// Holds every offset that is covered, in any direction.
  const Box& box() const { return box_; }

  /// False only if the area cannot cover the offset in any direction.
  bool may_cover(const Point& offset) const {
    return box_.contains(offset) && offset.cast<double>().squaredNorm() <= radius_ * radius_;
  }
  /// False only if the area cannot cover the offset in any direction, from any height.
  bool may_cover(const Plan& offset) const {
    return plan(box_).contains(offset) &&
           offset.cast<double>().squaredNorm() <= level_radius_ * level_radius_;
  }
  /// Conservative: true only if the area surely covers the offset.
  bool must_cover(const Point& offset) const { return offset.cast<double>().squaredNorm() < core_ * core_; }
  /// The same for an offset from the settled origin, and a level `direction` of any length.
  bool must_cover(const Point& offset, const Eigen::Vector2d& direction) const;
  /// Whether `must_cover` with a direction can ever be true.
  bool has_interior_test() const { return east_ != nullptr; }
  /// Narrows `may_cover` once the unit `direction` is known. False only if the offset is not covered.
  bool may_cover_toward(const Eigen::Vector3d& offset, const Eigen::Vector3d& direction) const;
  /// The same seen from above, for any tilt.
  bool may_cover_toward(const Eigen::Vector2d& offset, const Eigen::Vector2d& direction) const;
  /// Seen from above, for any tilt: how far to either side of its axis the area reaches, and how far behind
  /// its origin.
  double side_reach() const { return upright_ ? level_width_ : width_; }
  double back_reach() const { return std::max(0.0, side_reach() - back_); }

 private:
  void fit_every_direction(const Area& east, const AreaSpec& spec, Coord slack);

  Box box_;
  double radius_ = Hull::open;
  double level_radius_ = Hull::open;
  double core_ = 0;
  bool settles_ = false;
  bool straight_ = false;

  // Along the direction the area lies within `back_..front_`, and no farther from the axis than `width_`.
  double back_ = -Hull::open;
  double front_ = Hull::open;
  double width_ = Hull::open;
  double level_width_ = Hull::open;       ///< the same seen from above, if it is upright
  double apex_width_ = Hull::open;        ///< a cone's width at its apex; it grows by half the distance along
  bool tilts_ = false;                    ///< the area is known to follow a direction up and down
  bool upright_ = false;                  ///< the area is known to stay upright
  std::optional<Silhouette> silhouette_;  ///< of a compound shape
  std::shared_ptr<const Piece> east_;     ///< an upright compound shape, pointing east
  Point east_origin_ = Point::Zero();
  double depth_ = 0;  ///< a cube whose centre is this far inside is surely covered
};

}  // namespace areacast::aiming
