// Finds and seals the hairline gaps that hand-drawn walls leave.
#pragma once

#include "geometry/board/obstruction.hpp"

namespace areacast {

/// From a wall's end or corner to the nearest point of a wall that it misses.
struct Gap {
  Plan from;
  Plan to;
  double steps = 0;  ///< its width
};

/// Seals every gap narrower than `tolerance`, and returns them. The laws:
///  1. Walls only grow: no point moves, so whatever was blocked stays blocked.
///  2. Two walls are joined only if they share a height and stop a common sense. Solids take no part.
///  3. A gap beside a door or window becomes part of it, and no wall is drawn across one.
/// The time is nearly linear in the number of segments, wherever they lie.
std::vector<Gap> weld(std::vector<Obstruction>& obstructions, Length tolerance);

/// The gaps narrower than `width` at wall ends that touch nothing. Each is listed once.
std::vector<Gap> loose_ends(const std::vector<Obstruction>& obstructions, Length width);

}  // namespace areacast
