// How many cells a 20-ft sphere reaches, in the open and then beside a wall.
#include <areacast/geometry/lighting.hpp>
#include <areacast/geometry/placement.hpp>
#include <iostream>

int main() try {
  using namespace areacast;
  const Grid grid{20, 20};
  const Obstruction wall{.points = {{feet(55).steps, 0}, {feet(55).steps, feet(100).steps}}};
  for (const Board& board : {Board{}, Board{{wall}}}) {
    const auto placed = place(board, {.size = feet(20)}, {.at = Point{feet(50).steps, feet(50).steps, 0}});
    const Area& area = std::get<Placement>(placed).area;
    std::cout << Lighting{}.lit_cells(board, grid, area, Layer{0}).size() << " cells\n";
  }
} catch (const std::exception&) {
  return 1;
}
