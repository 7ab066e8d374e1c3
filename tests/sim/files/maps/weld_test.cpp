// Welding: what it seals, and what it must leave.
#include "geometry/board/weld.hpp"

#include <numbers>

#include "geometry/core/polygon.hpp"
#include "geometry/lighting.hpp"
#include "sim/files/maps/core/map_builder.hpp"
#include "tests/sim/files/maps/helpers.hpp"

namespace areacast::maps {
namespace {

Obstruction wall(std::vector<Plan> points) { return wall_of(ObstructionKind::wall, std::move(points)); }

bool passes(const std::vector<Obstruction>& walls, const Plan& from, const Plan& to) {
  return is_clear(Board{walls}, raised(from, 250), raised(to, 250));
}

}  // namespace

TEST_CASE("an end is welded to an end, a middle or a corner that it just misses") {
  std::vector walls{wall({{0, 0}, {0, 490}}), wall({{0, 510}, {0, 1000}})};
  CHECK(weld(walls, {20}).empty());
  CHECK(loose_ends(walls, {100}).size() == 1);
  CHECK(weld(walls, {21}).size() == 1);
  CHECK_FALSE(passes(walls, {-50, 500}, {50, 500}));
  CHECK(loose_ends(walls, {100}).empty());

  walls = {wall({{-1000, -7}, {1000, 10}}), wall({{0, 20}, {0, 1000}})};
  CHECK(weld(walls, {25}).size() == 1);
  CHECK_FALSE(passes(walls, {-50, 2}, {50, 3}));

  walls = {wall({{-1000, 0}, {1000, 0}}), wall({{-500, 500}, {0, 20}, {500, 500}})};
  CHECK(weld(walls, {25}).size() == 1);
  CHECK_FALSE(passes(walls, {-50, 10}, {50, 10}));
}

TEST_CASE("walls that are joined, or on other floors, are left alone") {
  std::vector walls{wall({{0, 0}, {5, 0}, {9, 3}, {12, 7}, {12, 500}}), wall({{0, 0}, {-4, 0}}),
                    wall({{-500, 490}, {30, 490}}), wall({{20, 0}, {500, 0}})};
  for (Obstruction& low : walls) low.top = 1000;
  walls[3].bottom = 1000;
  walls[3].top = 2000;
  CHECK(weld(walls, {25}).empty());
}

TEST_CASE("a curtain in a gap does not pass for a wall") {
  std::vector walls{wall({{0, 0}, {0, 490}}), wall_of(ObstructionKind::curtain, {{0, 490}, {0, 510}}),
                    wall({{0, 510}, {0, 1000}})};
  weld(walls, {25});
  CHECK_FALSE(passes(walls, {-50, 500}, {50, 500}));
}

TEST_CASE("no weld closes a doorway, however narrow") {
  std::vector walls{wall({{0, 0}, {0, 400}}), wall({{0, 600}, {0, 1000}}),
                    wall_of(ObstructionKind::door, {{0, 410}, {0, 495}}),
                    wall_of(ObstructionKind::door, {{0, 505}, {0, 590}})};
  CHECK(weld(walls, {250}).size() == 3);
  for (Coord y = 401; y < 600; ++y) CHECK_FALSE(passes(walls, {-50, y}, {50, y}));
  walls[2].starts_open = walls[3].starts_open = true;
  for (Coord y = 401; y < 600; ++y) CHECK(passes(walls, {-50, y}, {50, y}));
}

TEST_CASE("no sphere outside a welded pillar lights a cell inside it") {
  std::mt19937 random{7};
  const auto between = [&](Coord low, Coord high) {
    return low + static_cast<Coord>(random() % (high - low + 1));
  };
  const Grid grid{12, 12};
  int leaks_before = 0;
  int leaks_after = 0;
  for (int round = 0; round < 60; ++round) {
    // Each side is drawn apart, and misses its corners by a hair.
    const Plan middle{between(2500, 3500), between(2500, 3500)};
    std::vector<Plan> corners;
    for (Coord i = 0, sides = between(3, 12); i < sides; ++i) {
      const double angle = round + 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(sides);
      corners.emplace_back(middle +
                           Plan{nearest_step(1200 * std::cos(angle)), nearest_step(1200 * std::sin(angle))});
    }
    const auto near = [&](std::size_t i) -> Plan {
      return corners[i % corners.size()] + Plan{between(-8, 8), between(-8, 8)};
    };
    std::vector<Obstruction> walls;
    walls.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) walls.push_back(wall({near(i), near(i + 1)}));

    const auto count_leaks = [&] {
      const Board board{walls};
      Lighting lighting;
      int leaks = 0;
      for (const Plan& corner : corners) {  // straight through each corner at the middle cell
        const Cell inside = grid.cell_at(middle);
        const Point origin = raised(2 * corner - grid.centre(inside), 250);
        const Area area{.shape = Ball{{origin, origin}, feet(40)}, .origin = origin, .starts = {origin}};
        leaks += static_cast<int>(std::ranges::count(lighting.lit_cells(board, grid, area, {}), inside));
      }
      return leaks;
    };
    leaks_before += count_leaks();
    weld(walls, {25});
    leaks_after += count_leaks();
  }
  CHECK(leaks_before > 50);
  CHECK(leaks_after == 0);
}

}  // namespace areacast::maps
