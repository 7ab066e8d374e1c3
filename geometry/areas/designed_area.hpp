// The areas that designed forms make, once their origin is known.
#pragma once

#include "geometry/placement.hpp"

namespace areacast {

struct Site {
  Point origin;
  Point start;  ///< a free point at or beside it
  Point direction;
  std::span<const Plan> path;  ///< as in `Aim`
};

/// Its lines start there, and all along any wall that it has.
Area designed_area(const Board& board, const Form& form, const Site& site, const Measures& measures);

/// A further shape that is laid out with an area that has been placed, and is reached by its lines.
Area beside(const Board& board, const AreaSpec& spec, const Placement& placed, const Form& form,
            std::span<const Plan> path, const Measures& measures);

/// An area whose shape and starts are those of all of these, of which there is at least one. It says where
/// they are, but not what they affect, as a line from one start does not count for another's shape.
Area together(std::span<const Area> areas);

}  // namespace areacast
