// Boards for the tests of paths, walks and spreads, written in feet.
#pragma once

#include <random>

#include "geometry/bodies/body.hpp"

namespace areacast::path_boards {

inline Plan spot(double x, double y) { return {feet(x).steps, feet(y).steps}; }
inline Point point(double x, double y, double z = 2.5) { return raised(spot(x, y), feet(z).steps); }

inline Obstruction wall(std::vector<Plan> points, Coord top = unlimited_height) {
  return {.points = std::move(points), .top = top};
}

inline Obstruction block(double west, double north, double east, double south, Coord bottom = 0,
                         Coord top = unlimited_height) {
  return {{spot(west, north), spot(east, north), spot(east, south), spot(west, south)}, true, bottom, top};
}

inline Body token(const Board& board, double x, double y, Size size = Size::medium) {
  return stand(board, size, point(x, y, 0)).value();
}

/// A closed ring of separate walls round (50, 50), from 10 to 30 ft out, with clutter on both sides.
/// Every end is on a 2.5-ft lattice, so joints, grazes and collinear walls are common.
inline std::vector<Obstruction> sealed_ring(std::mt19937& random) {
  const auto below = [&](Coord count) { return static_cast<Coord>(random() % count); };
  const std::vector<Plan> spokes{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
  std::vector<Plan> ring;
  ring.reserve(spokes.size());
  for (const Plan& spoke : spokes) ring.emplace_back(spot(50, 50) + spoke * (4 + below(5)) * half_cell);
  std::vector<Obstruction> walls;
  walls.reserve(2 * ring.size());
  for (std::size_t i = 0; i < ring.size(); ++i) walls.push_back(wall({ring[i], ring[(i + 1) % ring.size()]}));
  for (int i = 0; i < 8; ++i) {
    const Plan& joint = ring[below(8)];
    const Plan reach{below(7) - 3, below(7) - 3};
    walls.push_back(wall({joint, joint + reach * half_cell}, i % 4 == 0 ? cell_steps : unlimited_height));
  }
  return walls;
}

}  // namespace areacast::path_boards
