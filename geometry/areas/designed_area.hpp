// The areas that designed forms make, once their origin is known.
#pragma once

#include "geometry/placement.hpp"

namespace areacast {

struct Site {
  Point origin;
  Point start;  ///< a free point at or beside the origin
  Point direction;
  std::span<const Plan> path;  ///< as in `Aim`
};

/// The area's lines start at `site.start`, and all along any wall in the form.
Area designed_area(const Board& board, const Form& form, const Site& site, const Measures& measures);

/// A sub-area: another form, laid out at the origin of an area that has been placed, and reached by that
/// area's lines.
Area sub_area_of(const Board& board, const AreaSpec& spec, const Placement& placed, const Form& form,
                 std::span<const Plan> path, const Measures& measures);

/// The union of the shapes and the starts of one or more areas. It gives their extent but not what they
/// affect, since a line from one area's start does not count for another's shape.
Area union_of_areas(std::span<const Area> areas);

}  // namespace areacast
