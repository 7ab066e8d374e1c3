// Terrain, one-way and proximity walls mean what they mean in Foundry.
#include "tests/geometry/helpers.hpp"

namespace areacast::testing {

TEST_CASE("a line passes one terrain wall and stops at the second") {
  Obstruction bush = wall({{10, 5}, {15, 0}, {20, 5}, {15, 10}, {10, 5}});
  bush.stops = {};
  bush.limited = {Sense::sight};
  const Board board{{bush, bush}};  // doubled walls count once, as do the joints on this line
  CHECK(is_clear(board, at(0, 5), at(15, 5), Sense::sight));
  CHECK(first_blockage(board, at(0, 5), at(30, 5), Sense::sight)->at == at(20, 5));
  CHECK(is_clear(board, at(0, 5), at(30, 5), Sense::effect));
}

TEST_CASE("a one-way wall stops only the lines from its named side") {
  Obstruction ledge = wall({{0, 10}, {20, 10}});  // walking east, north is on the left
  ledge.one_way = OneWay::stops_from_left;
  CHECK(is_blocked(Board{{ledge}}, at(10, 5), at(10, 15)));
  CHECK(is_clear(Board{{ledge}}, at(10, 15), at(10, 5)));
  ledge.one_way = OneWay::stops_from_right;
  CHECK(is_clear(Board{{ledge}}, at(10, 5), at(10, 15)));
  CHECK(is_blocked(Board{{ledge}}, at(10, 15), at(10, 5)));
}

TEST_CASE("a proximity wall is seen through from near it, or when reversed from far off") {
  Obstruction window = wall({{20, 0}, {20, 10}});
  window.thresholds = {{Sense::sight, feet(10)}};
  CHECK(is_clear(Board{{window}}, at(10.01, 5), at(60, 5), Sense::sight));
  CHECK(is_blocked(Board{{window}}, at(10, 5), at(60, 5), Sense::sight));
  CHECK(is_blocked(Board{{window}}, at(15, 5), at(60, 5), Sense::effect));
  window.thresholds.front().reversed = true;
  CHECK(is_blocked(Board{{window}}, at(10, 5), at(60, 5), Sense::sight));
  CHECK(is_clear(Board{{window}}, at(9.99, 5), at(60, 5), Sense::sight));
}

}  // namespace areacast::testing
