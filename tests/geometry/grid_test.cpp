#include "geometry/grid.hpp"

#include <doctest/doctest.h>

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

}  // namespace areacast
