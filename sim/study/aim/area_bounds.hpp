// Quick tests of what an area might cover. They may say yes wrongly, but never no.
#pragma once

#include "sim/study/aim/scoring.hpp"
#include "sim/study/aim/silhouette.hpp"

namespace areacast::aiming {

/// Each offset is that of a cube's centre from the point that the area is asked for at.
class AreaBounds {
 public:
  explicit AreaBounds(const Scorer& scorer);

  /// The origin drops to the surface below it.
  bool settles() const { return settles_; }
  /// All its lines start at the origin, and none bends.
  bool is_straight_from_origin() const { return straight_; }
  /// Holds every offset that is covered, in any direction.
  const Box& box() const { return box_; }

  /// In any direction.
  bool may_cover(const Point& offset) const {
    return box_.contains(offset) && offset.cast<double>().squaredNorm() <= radius_ * radius_;
  }
  /// In any direction, and from any height.
  bool may_cover(const Plan& offset) const {
    return plan(box_).contains(offset) &&
           offset.cast<double>().squaredNorm() <= level_radius_ * level_radius_;
  }
  /// These two err the other way: they may say no wrongly, but never yes.
  bool must_cover(const Point& offset) const { return offset.cast<double>().squaredNorm() < core_ * core_; }
  /// For an offset from where the origin has settled, and a level `direction` of any length.
  bool must_cover(const Point& offset, const Eigen::Vector2d& direction) const;
  /// Whether that can ever say yes.
  bool knows_depth() const { return east_ != nullptr; }
  /// What is left to ask of an offset that may be covered, once the unit `direction` is known.
  bool faces(const Eigen::Vector3d& offset, const Eigen::Vector3d& direction) const;
  /// The same seen from above, for any tilt.
  bool faces(const Eigen::Vector2d& offset, const Eigen::Vector2d& direction) const;
  /// Seen from above, for any tilt: how far to either side of its axis it reaches, and how far behind its
  /// origin.
  double aside() const { return upright_ ? level_width_ : width_; }
  double behind() const { return std::max(0.0, aside() - back_); }

 private:
  void turn(const Area& east, const AreaSpec& spec, Coord slack);

  Box box_;
  double radius_ = Hull::open;
  double level_radius_ = Hull::open;
  double core_ = 0;
  bool settles_ = false;
  bool straight_ = false;

  // Along the direction it lies within `back_..front_`, and no farther from the axis than `width_`.
  double back_ = -Hull::open;
  double front_ = Hull::open;
  double width_ = Hull::open;
  double level_width_ = Hull::open;       ///< the same seen from above, if it is upright
  double apex_width_ = Hull::open;        ///< of a cone, which widens from there by half of the way along
  bool tilts_ = false;                    ///< it is known to follow a direction up and down
  bool upright_ = false;                  ///< it is known not to
  std::optional<Silhouette> silhouette_;  ///< of a compound shape
  std::shared_ptr<const Piece> east_;     ///< an upright one, as it points east
  Point east_origin_ = Point::Zero();
  double depth_ = 0;  ///< it covers a cube whose centre is this far inside
};

}  // namespace areacast::aiming
