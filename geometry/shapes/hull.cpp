#include "geometry/shapes/hull.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>

namespace areacast {
namespace {

using Eigen::Vector3d;

/// A facet that needs no heap while it has few corners.
using Corners = boost::container::small_vector<Vector3d, 16>;

/// Curved faces are closed in on by one cut after another; far fewer than this settle a cube.
constexpr int most_cuts = 2000;
/// In steps. A point this near is on the hull.
constexpr double touching = 1e-7;
/// Areas that differ by this share of one of them are the same.
constexpr double same_area = 2e-7;

/// How far a point is outside a plane that has the whole hull behind it. It is 0 or less inside the hull.
struct Separation {
  double size = 0;
  Vector3d normal;
  Vector3d point;

  double at(const Vector3d& other) const { return size + normal.dot(other - point); }
};

Separation gap_at(const Hull& hull, const Vector3d& point) {
  const Vector3d q = hull.frame * (point - hull.centre);
  const Vector3d outward = q.cwiseSign();
  int axis = 0;
  const double flat = (q.cwiseAbs() - hull.half).maxCoeff(&axis);

  const Vector3d beyond = (q.cwiseAbs() - hull.core).cwiseMax(0).cwiseProduct(outward);
  const double scale = 1 / std::sqrt(1 + hull.slope * hull.slope);
  const double round = (beyond.norm() - hull.radius - hull.slope * q.x()) * scale;

  if (flat >= round) return {flat, hull.frame.row(axis).transpose() * outward[axis], point};
  return {round, hull.frame.transpose() * (beyond.normalized() - Vector3d::UnitX() * hull.slope) * scale,
          point};
}

void cut(Corners& facet, const Separation& gap) {
  const Corners whole = facet;
  facet.clear();
  const Vector3d* a = &whole.back();
  double above_a = gap.at(*a);
  for (const Vector3d& b : whole) {
    const double above_b = gap.at(b);
    if (above_a * above_b < 0) facet.emplace_back(*a + (b - *a) * (above_a / (above_a - above_b)));
    if (above_b <= 0) facet.push_back(b);
    a = &b;
    above_a = above_b;
  }
}

Separation widest_gap(const Hull& hull, const Corners& facet) {
  Separation widest = gap_at(hull, facet.front());
  for (std::size_t i = 1; i < facet.size(); ++i) {
    const Separation gap = gap_at(hull, facet[i]);
    if (gap.size > widest.size) widest = gap;
  }
  return widest;
}

Corners level_facet(const Plan& middle, std::span<const Plan> corners, double z) {
  Corners facet;
  for (const Plan& corner : corners) {
    facet.emplace_back(static_cast<double>(middle.x() + corner.x()),
                       static_cast<double>(middle.y() + corner.y()), z);
  }
  return facet;
}

double level_area(const Corners& facet) {
  double twice = 0;
  for (std::size_t i = 2; i < facet.size(); ++i) {
    const Vector3d a = facet[i - 1] - facet[0];
    const Vector3d b = facet[i] - facet[0];
    twice += a.x() * b.y() - a.y() * b.x();
  }
  return std::abs(twice) / 2;
}

Vector3d middle_of(const Corners& facet) {
  Vector3d sum = Vector3d::Zero();
  for (const Vector3d& corner : facet) sum += corner;
  return sum / static_cast<double>(facet.size());
}

/// `first` is a cut to begin with, which disposes of most facets.
bool meets_facet(const Hull& hull, Corners facet, const Separation& first) {
  cut(facet, first);
  for (int cuts = 0; cuts < most_cuts && !facet.empty(); ++cuts) {
    Separation gap = gap_at(hull, middle_of(facet));
    if (gap.size <= touching) return true;
    gap.size -= touching / 2;  // so that rounding cannot cut away a point that just touches
    cut(facet, gap);
  }
  return false;
}

}  // namespace

double Hull::gap(const Vector3d& point) const { return gap_at(*this, point).size; }

std::weak_ordering Hull::compare_with_half(const Point& middle, std::span<const Plan> corners) const {
  Corners facet = level_facet(plan(middle), corners, static_cast<double>(middle.z()));
  // A level top or bottom takes all of the section or none. It is tested apart, since a section that lies in
  // such a face has no point deep inside the hull.
  Hull sides = *this;
  if (frame(2, 2) == 1) {
    if (std::abs(facet.front().z() - centre.z()) > half.z() + touching) return std::weak_ordering::less;
    sides.half.z() = open;
  }
  const double half_area = level_area(facet) / 2;
  const double more = half_area * (1 + same_area);
  for (int cuts = 0; cuts < most_cuts; ++cuts) {
    const double area = level_area(facet);
    if (area < half_area * (1 - same_area)) return std::weak_ordering::less;
    const Separation gap = widest_gap(sides, facet);
    if (gap.size <= touching)
      return area > more ? std::weak_ordering::greater : std::weak_ordering::equivalent;
    // Shrunk by this much toward a point inside, the facet is all inside.
    const double depth = -gap_at(sides, middle_of(facet)).size;
    const double shrink = depth > 0 ? depth / (depth + gap.size) : 0;
    if (area * shrink * shrink > more) return std::weak_ordering::greater;
    cut(facet, gap);
  }
  return std::weak_ordering::equivalent;
}

bool Hull::meets(const Point& middle, std::span<const Plan> corners, Coord half_height) const {
  const auto low = static_cast<double>(middle.z() - half_height);
  const auto high = static_cast<double>(middle.z() + half_height);
  const Corners bottom = level_facet(plan(middle), corners, low);
  const Corners top = level_facet(plan(middle), corners, high);

  // Most prisms are settled by the plane that faces their middle, and their corner that is deepest behind it.
  Separation facing = gap_at(*this, middle.cast<double>());
  if (facing.size <= touching) return true;
  facing.size -= touching / 2;
  const Corners& nearer = facing.normal.z() > 0 ? bottom : top;
  const Vector3d& deepest =
      *std::min_element(nearer.begin(), nearer.end(),
                        [&](const Vector3d& a, const Vector3d& b) { return facing.at(a) < facing.at(b); });
  if (facing.at(deepest) > 0) return false;
  if (gap_at(*this, deepest).size <= touching) return true;

  for (std::size_t i = 0, before = bottom.size() - 1; i < bottom.size(); before = i++) {
    if (meets_facet(*this, {bottom[before], bottom[i], top[i], top[before]}, facing)) return true;
  }
  // A hull that crosses no face is either outside, or inside with its centre.
  return meets_facet(*this, bottom, facing) || meets_facet(*this, top, facing) ||
         meets_facet(*this, level_facet(plan(middle), corners, std::clamp(centre.z(), low, high)), facing);
}

}  // namespace areacast
