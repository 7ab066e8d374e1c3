#include "geometry/hull.hpp"

#include <algorithm>

namespace areacast {
namespace {

using Eigen::Vector3d;

/// Curved faces are closed in on by one cut after another; far fewer than this settle a cube.
constexpr int most_cuts = 2000;
/// In steps. A point this near is on the hull.
constexpr double touching = 1e-7;

/// How far a point is outside a plane that has the whole hull behind it. It is 0 or less inside the hull.
struct Gap {
  double size = 0;
  Vector3d normal;
  Vector3d point;
};

Gap gap_at(const Hull& hull, const Vector3d& point) {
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

Facet cut(const Facet& facet, const Gap& gap) {
  const auto height = [&](const Vector3d& corner) { return gap.size + gap.normal.dot(corner - gap.point); };
  Facet kept;
  for (std::size_t i = 0; i < facet.size(); ++i) {
    const Vector3d& a = facet[i];
    const Vector3d& b = facet[(i + 1) % facet.size()];
    const double above_a = height(a);
    const double above_b = height(b);
    if (above_a <= 0) kept.push_back(a);
    if (above_a * above_b < 0) kept.emplace_back(a + (b - a) * (above_a / (above_a - above_b)));
  }
  return kept;
}

Gap widest_gap(const Hull& hull, const Facet& facet) {
  Gap widest = gap_at(hull, facet.front());
  for (std::size_t i = 1; i < facet.size(); ++i) {
    const Gap gap = gap_at(hull, facet[i]);
    if (gap.size > widest.size) widest = gap;
  }
  return widest;
}

/// The face of `box` that is square to `axis`, at `level`.
Facet face_of(const Box& box, int axis, double level) {
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  Facet face(4, box.low.cast<double>());
  face[1][u] = face[2][u] = static_cast<double>(box.high[u]);
  face[2][v] = face[3][v] = static_cast<double>(box.high[v]);
  for (Vector3d& corner : face) corner[axis] = level;
  return face;
}

double level_area(const Facet& facet) {
  double twice = 0;
  for (std::size_t i = 2; i < facet.size(); ++i) {
    const Vector3d a = facet[i - 1] - facet[0];
    const Vector3d b = facet[i] - facet[0];
    twice += a.x() * b.y() - a.y() * b.x();
  }
  return std::abs(twice) / 2;
}

Vector3d middle_of(const Facet& facet) {
  Vector3d sum = Vector3d::Zero();
  for (const Vector3d& corner : facet) sum += corner;
  return sum / static_cast<double>(facet.size());
}

bool meets_facet(const Hull& hull, Facet facet) {
  for (int cuts = 0; cuts < most_cuts && !facet.empty(); ++cuts) {
    const Gap gap = gap_at(hull, middle_of(facet));
    if (gap.size <= touching) return true;
    facet = cut(facet, gap);
  }
  return false;
}

}  // namespace

double Hull::share_of_square(const Point& middle, Coord half_edge) const {
  const auto whole = static_cast<double>(4 * half_edge * half_edge);
  Facet facet = face_of(Box::around(middle, half_edge), 2, static_cast<double>(middle.z()));
  for (int cuts = 0; cuts < most_cuts && level_area(facet) >= whole * 0.499; ++cuts) {
    const Gap gap = widest_gap(*this, facet);
    if (gap.size <= touching) break;
    // Shrunk by this much toward a point inside, the facet is all inside.
    const double depth = -gap_at(*this, middle_of(facet)).size;
    const double shrink = depth > 0 ? depth / (depth + gap.size) : 0;
    if (level_area(facet) * shrink * shrink > whole * 0.501) break;
    facet = cut(facet, gap);
  }
  return level_area(facet) / whole;
}

bool Hull::meets(const Box& box) const {
  const Vector3d low = box.low.cast<double>();
  const Vector3d high = box.high.cast<double>();
  if (gap_at(*this, centre.cwiseMax(low).cwiseMin(high)).size <= touching) return true;
  for (int axis = 0; axis < 3; ++axis) {
    for (const double level : {low[axis], high[axis]}) {
      if (meets_facet(*this, face_of(box, axis, level))) return true;
    }
  }
  return false;
}

Facet Hull::section(const Rect& rect, double z) const {
  Facet facet = face_of({raised(rect.low, 0), raised(rect.high, 0)}, 2, z);
  for (int cuts = 0; cuts < most_cuts && !facet.empty(); ++cuts) {
    const Gap gap = widest_gap(*this, facet);
    if (gap.size <= 1) break;
    facet = cut(facet, gap);
  }
  return facet;
}

}  // namespace areacast
