// The spots of the lattice that an area might catch something from, and what the tallest walls rule out
// there.
#pragma once

#include "sim/study/aim/area_bounds.hpp"

namespace areacast::aiming {

/// A spot, with a bound on the rank of every placement over it.
struct Column {
  Plan spot;
  Rank bound;
};

/// Whether any of a body's cubes passes a test of its offset from `from`.
template <class Vector, class Test>
bool any_cube(const Body& body, const Vector& from, Test test) {
  return std::ranges::any_of(body.cubes, [&](const Cube& cube) {
    return test(Vector{cube.centre.head<Vector::RowsAtCompileTime>() - from});
  });
}

/// The columns that are in range, row by row.
std::vector<Column> list_columns(Scorer& scorer, const AreaBounds& area_bounds);

/// The obstructions near `columns` that stop effects from the ground to above `top`. What they block, they
/// block at every height, so one line answers for a whole column.
class TallWalls {
 public:
  TallWalls(const Scorer& scorer, const AreaBounds& area_bounds, std::span<const Column> columns, Coord top);

  /// Whether no other obstruction nearby stops effects, so that height makes no difference to any line.
  bool are_only_obstructions() const { return are_only_obstructions_; }
  /// Whether no point of the user's outline has a clear path to any height over the spot.
  bool hides(const Plan& spot) const;
  /// The least cover that a body has from straight lines that start over the spot.
  Cover least_cover(const Plan& spot, const Body& body) const;

 private:
  Board board_;
  std::vector<Plan> eyes_;
  bool are_only_obstructions_ = true;
};

}  // namespace areacast::aiming
