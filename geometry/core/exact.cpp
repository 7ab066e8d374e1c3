#include "geometry/core/exact.hpp"

#include <boost/multiprecision/cpp_int.hpp>

namespace areacast {
namespace {

Coord nearest_quotient(Wide value, Wide divisor) {
  Wide quotient = value / divisor;
  Wide remainder = value % divisor;
  if (remainder < 0) {
    remainder += divisor;
    --quotient;
  }
  const bool up = 2 * remainder > divisor || (2 * remainder == divisor && quotient % 2 != 0);
  return static_cast<Coord>(up ? quotient + 1 : quotient);
}

}  // namespace

Point part_way(const Point& from, const Point& offset, Fraction share) {
  Point result;
  for (int axis = 0; axis < 3; ++axis) {
    const Wide scaled = Wide{from[axis]} * share.denominator + Wide{offset[axis]} * share.numerator;
    result[axis] = nearest_quotient(scaled, share.denominator);
  }
  return result;
}

Point stepped(const Point& from, const Point& direction, Length distance) {
  // A whole-number direction never puts a coordinate exactly between two steps, so doubles will do.
  const Eigen::Vector3d offset = direction.cast<double>().normalized() * static_cast<double>(distance.steps);
  return from + offset.unaryExpr(&nearest_step);
}

std::strong_ordering compare_with_root(Wide value, Coord factor, Wide square) {
  if (square == 1 || factor == 0) return value <=> Wide{factor};
  const double bound = static_cast<double>(factor) * std::sqrt(static_cast<double>(square));
  const double difference = static_cast<double>(value) - bound;
  if (std::abs(difference) > 1e-12 * std::abs(bound)) return (difference > 0 ? 1 : -1) <=> 0;

  // The two sides are this close, so they have one sign and their squares decide.
  using Huge = boost::multiprecision::int256_t;
  const int order = Huge{Huge{value} * Huge{value}}.compare(Huge{factor} * Huge{factor} * Huge{square});
  return (factor > 0 ? order : -order) <=> 0;
}

}  // namespace areacast
