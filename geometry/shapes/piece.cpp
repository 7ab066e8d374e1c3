#include "geometry/shapes/piece.hpp"

#include <algorithm>

#include "geometry/shapes/raster.hpp"

namespace areacast {
namespace {

double gap_from(const Box& box, const Eigen::Vector3d& point) {
  return (box.low.cast<double>() - point).cwiseMax(point - box.high.cast<double>()).maxCoeff();
}

}  // namespace

bool Compound::contains(const Point& point) const { return whole->contains(point); }
Box Compound::bounds() const { return whole->bounds(); }
Hull Compound::hull() const { return whole->hull(); }

Piece::Piece(const Shape& shape)
    : node_(Simple{shape, hull_of(shape)}),
      bounds_(bounds_of(shape)),
      stepped_(areacast::is_stepped(shape)) {}

Piece::Piece(Prism prism) : node_(Group{}), bounds_(prism.bounds()) { node_ = std::move(prism); }

Piece::Piece(Join join, std::vector<Piece> parts) : node_(Group{}), bounds_(parts.front().bounds_) {
  for (const Piece& part : parts) {
    stepped_ = stepped_ || part.stepped_;
    if (join == Join::first_minus_rest && &part != parts.data()) continue;
    has_thin_part_ = has_thin_part_ || part.has_thin_part_;
    bounds_ = join == Join::any ? bounds_.joined(part.bounds_)
                                : Box{bounds_.nearest(part.bounds_.low), bounds_.nearest(part.bounds_.high)};
  }
  node_ = Group{join, std::move(parts)};
}

Piece Piece::thin_along(std::vector<Plan> spine) && {
  spine_ = std::move(spine);
  has_thin_part_ = true;
  return std::move(*this);
}

template <class Holds>
bool Piece::holds(const Group& group, Holds part_holds) {
  const std::span parts{group.parts};
  if (group.join == Join::any) return std::ranges::any_of(parts, part_holds);
  if (group.join == Join::all) return std::ranges::all_of(parts, part_holds);
  return part_holds(parts.front()) && std::ranges::none_of(parts.subspan(1), part_holds);
}

bool Piece::contains(const Point& point) const {
  if (!bounds_.contains(point)) return false;
  if (const auto* simple = std::get_if<Simple>(&node_)) return areacast::contains(simple->shape, point);
  if (const auto* prism = std::get_if<Prism>(&node_)) return prism->contains(point);
  return holds(std::get<Group>(node_), [&](const Piece& part) { return part.contains(point); });
}

bool Piece::contains_ignoring_thin(const Point& point) const {
  if (!has_thin_part_) return contains(point);
  return spine_.empty() &&
         holds(std::get<Group>(node_), [&](const Piece& part) { return part.contains_ignoring_thin(point); });
}

double Piece::gap(const Eigen::Vector3d& point) const {
  if (const auto* simple = std::get_if<Simple>(&node_)) {
    const double gap = simple->hull.gap(point);
    return stepped_ ? std::max(gap, 0.0) : gap;
  }
  if (const auto* prism = std::get_if<Prism>(&node_)) return prism->gap(point);
  const auto& [join, parts] = std::get<Group>(node_);
  double gap = parts.front().gap(point);
  for (const Piece& part : std::span{parts}.subspan(1)) {
    if (join != Join::any) {
      gap = std::max(gap, join == Join::all ? part.gap(point) : -part.gap(point));
    } else if (gap_from(part.bounds_, point) < gap) {
      gap = std::min(gap, part.gap(point));
    }
  }
  return gap;
}

bool Piece::fills_hull() const {
  return std::holds_alternative<Simple>(node_) && !stepped_ && !has_thin_part_;
}

Hull Piece::hull() const {
  if (fills_hull()) return std::get<Simple>(node_).hull;
  return hull_of_box(bounds_.grown(has_thin_part_ ? hex_radius : 1));
}

std::vector<std::vector<Plan>> Piece::spines() const {
  if (!has_thin_part_) return {};
  if (!spine_.empty()) return {spine_};
  std::vector<std::vector<Plan>> all;
  for (const Piece& part : std::get<Group>(node_).parts)
    std::ranges::move(part.spines(), std::back_inserter(all));
  return all;
}

bool Piece::is_near(const Cube& cube) const {
  return bounds_.meets(Box::around(cube.centre, cube.is_hex() ? hex_radius : cube.half - corner_inset));
}

bool Piece::meets(const Cube& cube) const {
  if (!is_near(cube)) return false;
  const auto* simple = std::get_if<Simple>(&node_);
  if (simple != nullptr && !stepped_) return areacast::meets(simple->shape, cube);
  if (const auto* group = std::get_if<Group>(&node_)) {
    const auto part_meets = [&](const Piece& part) { return part.meets(cube); };
    if (group->join == Join::any) return holds(*group, part_meets);
    if (!part_meets(group->parts.front())) return false;
    const std::span others = std::span{group->parts}.subspan(1);
    if (group->join == Join::first_minus_rest && std::ranges::none_of(others, part_meets)) return true;
    if (group->join == Join::all && !std::ranges::all_of(others, part_meets)) return false;
  }
  return rastered_meets(*this, cube);
}

bool Piece::thin_part_meets(const Cube& cube) const {
  if (!has_thin_part_ || !is_near(cube)) return false;
  if (!spine_.empty()) return meets(cube);
  const auto& [join, parts] = std::get<Group>(node_);
  const auto thinly_met = [&](const Piece& part) { return part.thin_part_meets(cube); };
  return std::ranges::any_of(parts, thinly_met) && (join == Join::any || meets(cube));
}

}  // namespace areacast
