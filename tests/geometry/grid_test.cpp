#include "geometry/core/grid.hpp"

#include "geometry/core/polygon.hpp"
#include "tests/geometry/helpers.hpp"

namespace areacast {

TEST_CASE("cell names run A to Z, then AA, and read back") {
  CHECK(cell_name({0, 0}) == "A1");
  CHECK(cell_name({25, 9}) == "Z10");
  CHECK(cell_name({26, 0}) == "AA1");
  for (std::int32_t column = 0; column < grid_limit; column += 7) {
    CHECK(parse_cell(cell_name({column, column})) == Cell{column, column});
  }
  CHECK(parse_cell("c4") == Cell{2, 3});
  for (const char* name : {"", "4", "C", "C4x", "C-4", "goblin2"}) CHECK_FALSE(parse_cell(name));
}

TEST_CASE("every spot is in the cell that is said to hold it, and every cell is within the extent") {
  for (const GridKind kind : testing::all_grids) {
    const Grid grid{4, 5, kind};
    for (Coord i = 0; i < 3000; ++i) {
      const Plan spot{i * 37 % 2600 - 300, i * 101 % 2900 - 300};
      const Cell cell = grid.cell_at(spot);
      const std::vector<Plan> outline = grid.outline(cell);
      // A hex's corners are rounded, so a spot may be up to a step outside.
      REQUIRE(locate(outline, Plan{spot + (grid.centre(cell) - spot).cwiseSign()}) != Location::outside);
      if (grid.contains(cell)) REQUIRE(grid.extent().contains(spot));
    }
  }
}

TEST_CASE("a hex has six neighbours, each one step away") {
  for (const GridKind kind : testing::hex_grids) {
    const Grid grid{9, 9, kind};
    for (const Cell cell : {Cell{0, 0}, Cell{3, 4}, Cell{4, 3}}) {
      CHECK(grid.neighbours(cell).size() == 6);
      for (const Cell next : grid.neighbours(cell)) {
        const Point step = raised(grid.centre(next) - grid.centre(cell), 0);
        CHECK(measure(step, {Diagonals::alternating, kind}) == feet(5));
        CHECK(measure(step, Diagonals::euclidean) == feet(5));
      }
    }
  }
  CHECK(Grid{2, 2, GridKind::hex_odd_rows}.centre({0, 1}) == Plan{500, 722});
  CHECK(Grid{2, 2, GridKind::hex_even_columns}.centre({0, 1}) == Plan{289, 1000});
}

}  // namespace areacast
