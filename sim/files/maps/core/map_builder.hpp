// What the readers of the map formats share: the user's settings, the limits, and ways to add to a map.
#pragma once

#include "sim/files/maps/read_map.hpp"

namespace areacast::maps {

inline constexpr std::uintmax_t most_map_bytes = std::uintmax_t{128} << 20;
inline constexpr std::size_t most_segments = 200'000;
inline constexpr std::size_t most_storeys = 100;

/// A floor is thinner than `corner_inset`, so that a token as tall as the room below keeps every sample.
inline constexpr Coord slab_thickness = corner_inset / 2;

/// What is wrong with a map, in words for the user. Whoever catches it says where.
struct MapFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A position in cells or in pixels, before it is put on the lattice.
using Position = Eigen::Vector2d;

/// What the scenario says, which outranks what a file says.
struct MapSettings {
  std::optional<Scale> scale;
  std::optional<GridKind> grid;
};

inline constexpr std::string_view cell_range = "from 1 inch to 10,000 miles";
inline bool is_usable(const Scale& scale) {
  return scale.feet_per_cell >= 1.0 / 12 && scale.feet_per_cell <= 10'000 * 5280.0;
}

/// The lattice coordinate at a distance in cells. One beyond `coord_limit` is a MapFault.
Coord steps_of(double cells);
inline Plan steps_of(const Position& cells) { return {steps_of(cells.x()), steps_of(cells.y())}; }

/// The least grid that covers `cells` cell widths from the origin. One past `grid_limit` is a MapFault.
Grid grid_over(const Position& cells, GridKind kind);

/// A rectangle's corners, clockwise from the north-west.
std::vector<Plan> corners_of(const Rect& rect);

Obstruction wall_of(ObstructionKind kind, std::vector<Plan> points);

void add_obstruction(BattleMap& map, Obstruction obstruction, ObstructionLabel label = {});

MapFault too_many_walls();

/// Counts walls as they are drawn, before welding adds to them.
class WallTally {
 public:
  /// A MapFault once there are more segments than `most_segments`, or they are too long together to index.
  void add(std::span<const Obstruction> obstructions);

 private:
  std::size_t segments_ = 0;
  Coord steps_ = 0;
};

}  // namespace areacast::maps
