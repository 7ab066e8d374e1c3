// What the reference's shapes cover. Points are judged in whole numbers of any width that they need, and the
// `half` and `touch` rules by searching a convex function.
#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

#include "tests/reference/areas.hpp"

namespace areacast::reference {
namespace {

using Whole = boost::multiprecision::int256_t;

/// The directions along, to the right of and above `d`, each of any length.
std::array<Point, 3> axes(const Point& d) {
  if (d.x() == 0 && d.y() == 0) return {d, Point{0, 1, 0}, Point{-d.z(), 0, 0}};
  return {d, Point{-d.y(), d.x(), 0}, Point{-d.x() * d.z(), -d.y() * d.z(), d.x() * d.x() + d.y() * d.y()}};
}

Whole dot(const Point& a, const Point& b) {
  return Whole{Big{a.x()} * b.x() + Big{a.y()} * b.y() + Big{a.z()} * b.z()};
}

/// The sign of (the part of `offset` along `axis`) - `halves` / 2. Squaring with the sign kept keeps order.
int compare_along(const Point& offset, const Point& axis, Coord halves) {
  const Whole part = 2 * dot(offset, axis);
  return Whole{part * abs(part)}.compare(dot(axis, axis) * halves * std::abs(halves));
}

/// A line's or a cube's least and greatest along, right and up, in half steps.
std::pair<Point, Point> limits(const Cast& area) {
  const Coord s = area.spec.size.steps;
  const Coord w = area.spec.width.steps;
  if (area.spec.shape == ShapeKind::line) return {{0, -w, -w}, {2 * s, w, w}};
  const Coord a = 2 * area.spec.offset.x();
  const Coord b = 2 * area.spec.offset.y();
  const Coord floor = area.face == CubeFace::side  ? b - std::min<Coord>(500, s)
                      : area.face == CubeFace::top ? -2 * s
                                                   : 0;
  if (area.face == CubeFace::side) return {{0, a - s, floor}, {2 * s, a + s, floor + 2 * s}};
  return {{b - s, a - s, floor}, {b + s, a + s, floor + 2 * s}};
}

bool in_box(const Point& o, const Point& direction, const Point& low, const Point& high) {
  const auto [along, right, up] = axes(direction);
  return compare_along(o, along, low.x()) > 0 && compare_along(o, along, high.x()) <= 0 &&
         compare_along(o, right, low.y()) >= 0 && compare_along(o, right, high.y()) < 0 &&
         compare_along(o, up, low.z()) > 0 && compare_along(o, up, high.z()) <= 0;
}

Diagonals range_rule(const World& world) {
  return world.rules.grid == GridKind::none ? Diagonals::euclidean : world.rules.diagonals;
}

Diagonals radius_rule(const World& world, ShapeKind kind) {
  if (world.rules.coverage == Coverage::token) return Diagonals::equal;
  const Diagonals rule = world.rules.grid_radius ? range_rule(world) : Diagonals::euclidean;
  return rule == Diagonals::euclidean && kind == ShapeKind::aura && world.hexes() ? Diagonals::equal : rule;
}

bool holds(const World& world, const Cast& area, const Point& p) {
  const ShapeKind kind = area.spec.shape;
  const Coord size = area.spec.size.steps;
  const Coord height = area.spec.height.steps;
  const Point o = p - area.origin;
  const bool tokens = world.rules.coverage == Coverage::token;
  if (kind == ShapeKind::aura) return world.within(*area.source, p, size, radius_rule(world, kind));
  if (o.isZero()) return kind == ShapeKind::sphere || kind == ShapeKind::cylinder || area.spec.include_origin;

  if (kind == ShapeKind::sphere || kind == ShapeKind::cylinder) {
    const Coord floor = kind == ShapeKind::sphere ? -size : area.spec.from == CylinderFrom::top ? -height : 0;
    const Coord roof = kind == ShapeKind::sphere ? size : floor + height;
    if (tokens && !world.hexes())
      return in_box(o, {1, 0, 0}, 2 * Point{-size, -size, floor}, 2 * Point{size, size, roof});
    const Point radial{o.x(), o.y(), kind == ShapeKind::sphere ? o.z() : 0};
    return o.z() >= floor && o.z() <= roof && world.within(radial, size, radius_rule(world, kind));
  }
  Point d = area.direction;
  if (kind == ShapeKind::cone) {
    // Both are squared, and times the direction's squared length.
    const Whole along = dot(o, d) * dot(o, d);
    const Whole off_axis = dot(o, o) * dot(d, d) - along;
    if (dot(o, d) <= 0) return false;
    if (world.rules.round_cones) return off_axis <= along && world.within(o, size, range_rule(world));
    return compare_along(o, d, 2 * size) <= 0 && 4 * off_axis <= along;
  }
  if (tokens && world.rules.grid == GridKind::square) d[std::abs(d.x()) >= std::abs(d.y()) ? 1 : 0] = 0;
  const auto [low, high] = limits(area);
  return in_box(o, d, low, high);
}

/// A convex function of an offset from the origin that is negative inside the shape. It changes by at most
/// 1.2 a step.
class SignedGap {
 public:
  explicit SignedGap(const Cast& area) : area_(area), limits_(limits(area)) {
    const std::array<Point, 3> whole = axes(area.direction.isZero() ? Point{1, 0, 0} : area.direction);
    for (int i = 0; i < 3; ++i) units_[i] = whole[i].cast<double>().normalized();
  }

  double operator()(const Eigen::Vector3d& o) const {
    const auto size = static_cast<double>(area_.spec.size.steps);
    const auto height = static_cast<double>(area_.spec.height.steps);
    const Eigen::Vector3d q{o.dot(units_[0]), o.dot(units_[1]), o.dot(units_[2])};
    switch (area_.spec.shape) {
      case ShapeKind::sphere: return o.norm() - size;
      case ShapeKind::aura: {
        const Eigen::Vector3d p = o + area_.origin.cast<double>();
        return (area_.source->low.cast<double>() - p)
                   .cwiseMax(p - area_.source->high.cast<double>())
                   .cwiseMax(0)
                   .norm() -
               size;
      }
      case ShapeKind::cylinder: {
        const double z = area_.spec.from == CylinderFrom::top ? -o.z() : o.z();
        return std::max({o.head<2>().norm() - size, -z, z - height});
      }
      case ShapeKind::cone: return std::max(q.x() - size, q.tail<2>().norm() - q.x() / 2);
      default:
        return (limits_.first.cast<double>() / 2 - q)
            .cwiseMax(q - limits_.second.cast<double>() / 2)
            .maxCoeff();
    }
  }

 private:
  const Cast& area_;
  std::pair<Point, Point> limits_;
  std::array<Eigen::Vector3d, 3> units_;
};

/// The least value of a convex function on `-reach..reach` and where it is, to within 0.05, by golden
/// section.
template <class Function>
std::pair<double, double> lowest(double reach, const Function& f) {
  constexpr double golden = 0.6180339887498949;
  double near = -reach;
  double far = reach;
  double best = near + golden * (far - near);
  double value = f(best);
  while (std::abs(far - near) > 0.05) {
    const double probe = near + (best - near) * golden;
    const double probed = f(probe);
    if (probed < value) {
      far = std::exchange(best, probe);
      value = probed;
    } else {
      near = std::exchange(far, probe);
    }
  }
  return {value, best};
}

/// A cell's section, in which `u` runs between its two upright sides.
struct Section {
  double side = 0;      ///< the greatest u
  double tip = 0;       ///< the greatest v
  double shoulder = 0;  ///< the greatest v at the sides
  bool turned = false;

  double reach(double u) const { return tip + (shoulder - tip) * std::abs(u) / side; }
  Eigen::Vector3d at(double u, double v, double z) const { return {turned ? v : u, turned ? u : v, z}; }
  bool holds(const Point& o) const {
    const auto u = static_cast<double>(turned ? o.y() : o.x());
    return std::abs(u) <= side && std::abs(static_cast<double>(turned ? o.x() : o.y())) <= reach(u) + 1e-9 &&
           std::abs(static_cast<double>(o.z())) <= side;
  }
};

Section section_of(const World& world, Coord half, bool drawn_in) {
  const auto side = static_cast<double>(drawn_in ? half - 10 : half);
  if (!world.hexes() || half != 250) return {side, side, side};
  return {side, drawn_in ? 277.0 : 289.0, drawn_in ? 138.0 : 144.0, world.hex_columns()};
}

std::optional<bool> touches(const SignedGap& gap, const Eigen::Vector3d& centre, const Section& cell) {
  const auto over_u = [&](double u) {
    const auto over_v = [&](double v) {
      return lowest(cell.side, [&](double z) { return gap(centre + cell.at(u, v, z)); }).first;
    };
    return lowest(cell.reach(u), over_v).first;
  };
  const double least = lowest(cell.side, over_u).first;
  if (least > -1e-6 && least < 1) return std::nullopt;
  return least < 0;
}

std::optional<bool> over_half(const SignedGap& gap, const Eigen::Vector3d& centre, const Section& cell) {
  constexpr int strips = 200;
  double inside = 0;
  double whole = 0;
  for (int strip = 0; strip < strips; ++strip) {
    const double u = cell.side * ((strip + 0.5) * 2 / strips - 1);
    const auto f = [&](double v) { return gap(centre + cell.at(u, v, 0)); };
    const auto [least, middle] = lowest(cell.reach(u), f);
    whole += 2 * cell.reach(u);
    if (std::abs(least) < 1e-6) return std::nullopt;  // the section lies in a face
    if (least > 0) continue;
    for (double out : {-cell.reach(u), cell.reach(u)}) {
      double in = middle;
      while (std::abs(out - in) > 0.05) (f((in + out) / 2) < 0 ? in : out) = (in + out) / 2;
      inside += std::abs(in - middle);
    }
  }
  if (std::abs(inside / whole - 0.5) < 0.006) return std::nullopt;
  return inside / whole > 0.5;
}

}  // namespace

std::optional<bool> covers(const World& world, const Cast& area, const Point& centre, Coord half) {
  const ShapeKind kind = area.spec.shape;
  const Measures& rules = world.rules;
  if (rules.coverage == Coverage::token && (kind == ShapeKind::cone || kind == ShapeKind::line))
    return std::nullopt;
  if (area.mouth && section_of(world, half, false).holds(*area.mouth - centre)) return true;

  const bool round = kind == ShapeKind::sphere || kind == ShapeKind::cylinder || kind == ShapeKind::aura;
  const bool counted = (round && (rules.grid_radius || radius_rule(world, kind) != Diagonals::euclidean)) ||
                       (kind == ShapeKind::cone && rules.round_cones);
  if (counted || rules.coverage == Coverage::centre || rules.coverage == Coverage::token)
    return holds(world, area, centre);

  const SignedGap gap{area};
  const Eigen::Vector3d offset = (centre - area.origin).cast<double>();
  if (std::abs(gap(offset)) > 500) return gap(offset) < 0;
  if (rules.coverage == Coverage::half) return over_half(gap, offset, section_of(world, half, false));
  if (gap(offset) < -1) return true;
  return touches(gap, offset, section_of(world, half, true));
}

std::optional<bool> covers_cell(const World& world, const Cast& area, const Point& centre) {
  if (area.source != nullptr && world.within(*area.source, centre, 0, Diagonals::equal))
    return area.spec.include_origin;
  return covers(world, area, centre, 250);
}

}  // namespace areacast::reference
