// A board that is edited one step at a time.
#include "tests/geometry/helpers.hpp"

namespace areacast::testing {
namespace {

Obstruction wall_at(Coord column) { return {{{column * cell_steps, 0}, {column * cell_steps, cell_steps}}}; }

bool is_parted_at(const Board& board, Coord column) {
  return is_blocked(board, {column * cell_steps - 9, 9, 9}, {column * cell_steps + 9, 9, 9});
}

TEST_CASE("walls keep their ids and their state through many additions") {
  constexpr std::uint32_t count = 300;
  Board board;
  std::uint32_t overlaid = 0;
  for (std::uint32_t column = 0; column < count; ++column) {
    const ObstructionId id = board.add(wall_at(column));
    REQUIRE(id == ObstructionId{column});
    REQUIRE(is_parted_at(board, column));
    if (column % 3 == 1) board.set_open(id, true);
    if (column % 3 == 2) board.remove(id);
    overlaid += board.overlay() != nullptr ? 1 : 0;
  }
  CHECK(overlaid > count / 2);
  CHECK(overlaid < count);
  for (std::uint32_t column = 0; column < count; ++column) {
    const ObstructionId id{column};
    const bool removed = column % 3 == 2;
    CHECK(is_parted_at(board, column) == (column % 3 == 0));
    CHECK(board[id].points == (removed ? Obstruction{} : wall_at(column)).points);
    CHECK(board.ids_near(Rect::around({column * cell_steps, 0}, 9)) == std::vector(removed ? 0 : 1, id));
  }
}

TEST_CASE("one more wall leaves a large board's index shared, and its copies as they were") {
  std::vector<Obstruction> walls(1000, wall_at(0));
  const Board before{std::move(walls)};
  Board after = before;
  after.add(wall_at(5));
  after.remove(ObstructionId{7});
  CHECK(&after.index() == &before.index());
  CHECK(is_parted_at(after, 5));
  CHECK_FALSE(is_parted_at(before, 5));
  CHECK(before[ObstructionId{7}].points.size() == 2);
}

}  // namespace
}  // namespace areacast::testing
