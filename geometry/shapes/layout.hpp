// Puts a form on the board. Its offsets and corners are turned and then rounded to the lattice, so what the
// result contains is exact.
#pragma once

#include "geometry/shapes/form.hpp"
#include "geometry/shapes/piece.hpp"

namespace areacast {

struct FormPose {
  Point origin;
  Point direction;  ///< level, if the form stands on the floor
  Coord floor = 0;
  Ruler radii = Diagonals::euclidean;
  std::vector<Plan> path;   ///< on the board, for a wall that takes one
  std::optional<Box> core;  ///< spheres are measured from this, as an aura is
};

Piece laid_out(const Form& form, const FormPose& pose);

/// Where the form's walls run on the board.
std::vector<std::vector<Plan>> wall_paths(const Form& form, const FormPose& pose);

}  // namespace areacast
