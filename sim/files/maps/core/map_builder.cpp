#include "sim/files/maps/core/map_builder.hpp"

#include <fmt/format.h>

namespace areacast::maps {

Coord steps_of(double cells) {
  const double steps = cells * cell_steps;
  if (!std::isfinite(steps) || std::abs(steps) > coord_limit) {
    throw MapFault{fmt::format("something on this map is {:.6g} cells out, and the limit is {}",
                               std::abs(cells), coord_limit / cell_steps)};
  }
  return nearest_step(steps);
}

Grid grid_over(const Position& cells, GridKind kind) {
  Position count = cells;
  if (is_hex(kind)) {
    double& lines = count[has_hex_columns(kind) ? 0 : 1];
    lines = (lines * cell_steps - (2 * hex_radius - hex_pitch)) / hex_pitch;
  }
  constexpr double sliver = 0.02;  // an image that is a pixel or two too large gains no cell
  count = (count.array() - sliver).ceil().max(1);
  if (!(count.array() <= grid_limit).all()) {
    throw MapFault{fmt::format("this map is {:.6g} by {:.6g} cells, and the limit is {} each way", count.x(),
                               count.y(), grid_limit)};
  }
  return {static_cast<std::int32_t>(count.x()), static_cast<std::int32_t>(count.y()), kind};
}

std::vector<Plan> corners_of(const Rect& rect) {
  return {rect.low, {rect.high.x(), rect.low.y()}, rect.high, {rect.low.x(), rect.high.y()}};
}

Obstruction wall_of(ObstructionKind kind, std::vector<Plan> points) {
  return {.points = std::move(points), .kind = kind, .stops = stopped_by(kind)};
}

void add_obstruction(BattleMap& map, Obstruction obstruction, ObstructionLabel label) {
  map.obstructions.push_back(std::move(obstruction));
  map.labels.push_back(std::move(label));
}

MapFault too_many_walls() {
  return MapFault{fmt::format("this map has more than the limit of {} wall segments", most_segments)};
}

void WallTally::add(std::span<const Obstruction> obstructions) {
  constexpr Coord most_cells = 5'000'000;
  for (const Obstruction& obstruction : obstructions) {
    obstruction.each_segment([&](const Plan& a, const Plan& b) {
      ++segments_;
      steps_ += (b - a).cwiseAbs().maxCoeff();
    });
  }
  if (segments_ > most_segments) throw too_many_walls();
  if (steps_ > most_cells * cell_steps) {
    throw MapFault{fmt::format("this map's walls are {} cells long together, and the limit is {}",
                               steps_ / cell_steps, most_cells)};
  }
}

}  // namespace areacast::maps
