#include "sim/study/aim/area_bounds.hpp"

#include <numbers>

#include "geometry/areas/designed_area.hpp"
#include "sim/rules/queries/place_area.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast::aiming {
namespace {

/// More than any rounding of an origin or a direction can shift a shape's edge.
constexpr Coord margin = 2;

/// The area over open ground, with no user to limit it.
PlacedArea area_in_the_open(const Scorer& scorer, const Point& at, bool direction_varies) {
  Encounter open = scorer.encounter();
  open.board = Board{};
  step::Use use = scorer.use();
  use.by.reset();
  use.at = at;
  if (direction_varies) {
    use.toward.reset();
    use.heading = 0;
  }
  PlacedArea whole = place_area(open, use, scorer.casting()).value();
  std::vector<Area> counting;
  for (const PlacedArea& part : whole.parts) {
    if (scorer.counts(part.sub_area)) counting.push_back(part.area());
  }
  if (!counting.empty()) whole.placement.area = union_of_areas(counting);
  return whole;
}

}  // namespace

AreaBounds::AreaBounds(const Scorer& scorer) {
  const bool direction_varies = scorer.turns() || scorer.use().toward;
  const Point at{0, 0, coord_limit - 1};
  const PlacedArea placed = area_in_the_open(scorer, at, direction_varies);
  const Area& area = placed.area();
  const bool is_ball = std::holds_alternative<Ball>(area.shape);
  const bool is_round = is_ball || std::holds_alternative<Cylinder>(area.shape);
  // A convex shape that holds more than half of a cell's cross-section holds its centre.
  const bool by_centre = (area.coverage == Coverage::centre && !is_thin(area.shape)) ||
                         (is_round && area.coverage == Coverage::half);
  const Coord slack = margin + (by_centre ? 0 : cell_steps);

  const Box bounds = bounds_of(area.shape).joined({area.origin, area.origin}).grown(slack);
  box_ = {bounds.low - area.origin, bounds.high - area.origin};
  if (direction_varies && !is_round) fit_every_direction(area, placed.spec, slack);
  straight_ = !scorer.casting().feature().spreads && placed.each().front().area().starts.size() == 1;
  tilts_ = tilts_ && placed.parts.empty();
  if (is_round && !is_stepped(area.shape)) {
    level_radius_ = static_cast<double>(placed.spec.size.steps + slack);
    if (is_ball) radius_ = level_radius_;
    const Coord edge = area.coverage == Coverage::half ? cell_steps : margin;
    if (is_ball) core_ = static_cast<double>(std::max<Coord>(0, placed.spec.size.steps - edge));
  }
  if (scorer.encounter().rules->measures.coverage == Coverage::token && !is_round && !placed.spec.form) {
    silhouette_.reset();
    back_ = -Hull::open;  // the token method snaps shapes to the grid, so they stray from their direction
    front_ = width_ = level_width_ = Hull::open;
  }
  settles_ = area.origin != at;
  if (!settles_) return;
  box_.low.z() = -unlimited_height;
  box_.high.z() = unlimited_height;
  radius_ = Hull::open;
}

void AreaBounds::fit_every_direction(const Area& east, const AreaSpec& spec, Coord slack) {
  const Eigen::Vector3d far = box_.low.cwiseAbs().cwiseMax(box_.high.cwiseAbs()).cast<double>();
  radius_ = far.norm();
  const auto* compound = std::get_if<Compound>(&east.shape);
  if (compound != nullptr ? compound->whole->is_stepped() : is_stepped(east.shape)) {
    radius_ *= std::numbers::sqrt3;  // counted in cells, it is this much longer on a diagonal
  } else {
    back_ = static_cast<double>(box_.low.x());
    front_ = static_cast<double>(box_.high.x());
    width_ = far.tail<2>().norm();
    level_width_ = far.y() + Silhouette::rounding;
    tilts_ = spec.tilts();
    upright_ = spec.form && !spec.tilts();
    if (compound != nullptr)
      silhouette_.emplace(*compound->whole, plan(east.origin), slack > margin ? cell_reach(east.grid) : 0);
    if (compound != nullptr && upright_) east_ = compound->whole;
    east_origin_ = east.origin;
    depth_ =
        static_cast<double>(Silhouette::rounding + (east.coverage == Coverage::half ? cell_steps : margin));
  }
  if (std::holds_alternative<Cone>(east.shape)) {
    apex_width_ = 2 * static_cast<double>(slack);
    width_ = far.y();
    radius_ = far.head<2>().norm();
  }
  level_radius_ = upright_ && silhouette_ ? far.head<2>().norm() : radius_;
  box_ = Box::around(Point::Zero(), nearest_step(radius_) + 1);
}

bool AreaBounds::must_cover(const Point& offset, const Eigen::Vector2d& direction) const {
  if (!has_interior_test() || direction.isZero()) return false;
  const Eigen::Vector2d ahead = direction.normalized();
  const Eigen::Vector3d from = offset.cast<double>();
  const Eigen::Vector3d own{ahead.dot(from.head<2>()), ahead.x() * from.y() - ahead.y() * from.x(), from.z()};
  return east_->gap(east_origin_.cast<double>() + own) < -depth_;
}

bool AreaBounds::may_cover_toward(const Eigen::Vector3d& offset, const Eigen::Vector3d& direction) const {
  if (silhouette_ && (upright_ || direction.z() == 0))
    return silhouette_->may_hold(offset.head<2>(), direction.head<2>().normalized());
  if (!tilts_ && (direction.z() != 0 || direction.isZero())) return true;
  const double along = offset.dot(direction);
  const double width = std::min(width_, apex_width_ + along / 2);
  return along >= back_ && along <= front_ && offset.squaredNorm() - along * along <= width * width;
}

bool AreaBounds::may_cover_toward(const Eigen::Vector2d& offset, const Eigen::Vector2d& direction) const {
  if (silhouette_ && upright_) return silhouette_->may_hold(offset, direction);
  const double along = offset.dot(direction);
  return direction.isZero() ||
         (along >= back_ - width_ && offset.squaredNorm() - along * along <= width_ * width_);
}

}  // namespace areacast::aiming
