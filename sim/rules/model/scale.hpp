// How long a cell is, and so how a physical length comes onto the lattice.
#pragma once

#include <string>

#include "geometry/core/lattice.hpp"

namespace areacast {

/// Tables count 1.5 m as 5 ft.
inline constexpr double feet_per_metre = 5 / 1.5;

enum class Unit { feet, metres };

struct Scale {
  double feet_per_cell = 5;
  Unit shown_in = Unit::feet;

  /// Rounded to the lattice, ties to even.
  Length length(double feet) const;
  double feet(Length length) const {
    return static_cast<double>(length.steps) * feet_per_cell / static_cast<double>(cell_steps);
  }
  /// For people: `20 ft` or `6 m`.
  std::string text(Length length) const;
};

}  // namespace areacast
