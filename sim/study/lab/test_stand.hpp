// A subject on the open field with its caster alone, and the placements that stand for all others.
//
//   origins   a corner, the centre and the middle of each side of a cell; or the caster, if it is from self
//   headings  each whole degree, if it has a direction; fewer if it is vast
#pragma once

#include <expected>

#include "sim/study/lab/lab.hpp"

namespace areacast {

/// No part of an area that the lab takes is farther than this from its origin: 1,000 ft.
inline constexpr Length lab_reach{200 * cell_steps};

class TestStand {
 public:
  TestStand(const Lab& lab, const LabFeature& subject);

  const Grid& grid() const { return encounter_.map->grid; }
  bool ranged() const { return ranged_; }
  bool turns() const { return turns_; }
  /// How far the area reaches from its origin along the grid, or why it cannot be placed on open ground.
  std::expected<Length, Refusal> reach() const;

  // The rest are for an area that can be placed.
  /// Every other corner and middle of a side is one of these, in another cell.
  std::vector<Plan> origins() const;
  /// Headings at even steps from 0. An area with no direction has a single, empty heading.
  std::vector<std::optional<int>> headings() const;
  PlacedArea place_at(const Plan& origin, std::optional<int> heading) const;

 private:
  std::expected<PlacedArea, Refusal> try_at(const Plan& origin, std::optional<int> heading) const;

  Encounter encounter_;
  step::Use use_;
  CastingRef casting_;
  bool ranged_;
  bool turns_;
};

/// A cell in whole steps along two of the grid's own axes, so that a shift adds the same to every cell.
inline Plan steps_to(const Grid& grid, Cell cell) {
  if (!is_hex(grid.kind())) return {cell.column, cell.row};
  return plan(hex_axes(grid.kind(), grid.centre(cell) - grid.centre({}))) / hex_step;
}

}  // namespace areacast
