// Arithmetic that needs more than 64 bits to stay exact.
#pragma once

#include "geometry/core/lattice.hpp"

namespace areacast {

using Wide = __int128_t;

/// A share of the way along a line. The denominator is positive.
struct Fraction {
  Coord numerator = 0;
  Coord denominator = 1;

  friend bool operator<(const Fraction& a, const Fraction& b) {
    return Wide{a.numerator} * b.denominator < Wide{b.numerator} * a.denominator;
  }
};

inline Wide wide_dot(const Point& a, const Point& b) {
  return Wide{a.x()} * b.x() + Wide{a.y()} * b.y() + Wide{a.z()} * b.z();
}

/// The lattice point nearest to `from + share * offset`; ties go to the even coordinate.
Point part_way(const Point& from, const Point& offset, Fraction share);

/// The lattice point nearest to the one `distance` from `from` along `direction`, which may be zero.
Point stepped(const Point& from, const Point& direction, Length distance);

/// How `value` compares with `factor * sqrt(square)`.
std::strong_ordering compare_with_root(Wide value, Coord factor, Wide square);

}  // namespace areacast
