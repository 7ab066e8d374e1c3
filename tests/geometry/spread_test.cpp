// Areas that spread round corners.
#include "geometry/areas/spread.hpp"

#include <doctest/doctest.h>

#include "geometry/exposure.hpp"
#include "geometry/paths.hpp"
#include "path_boards.hpp"

namespace areacast {
namespace {

using namespace path_boards;

Area sphere(const Point& origin, double radius) {
  return {.shape = Ball{Box::around(origin, 0), feet(radius)}, .origin = origin, .starts = {origin}};
}

TEST_CASE("a spread comes round a corner as far as its reach") {
  const Board board{{wall({spot(20, -50), spot(20, 20)})}};
  const Area area = sphere(point(14, 12), 20);
  const Spread spread{board, area, feet(20)};
  CHECK(exposure(board, area, token(board, 22.5, 17.5)) == Cover::total);
  CHECK(spread.exposure(token(board, 22.5, 17.5)) == Cover::none);
  CHECK(spread.exposure(token(board, 22.5, 12.5)) == Cover::half);
  CHECK(spread.exposure(token(board, 22.5, 7.5)) == Cover::total);
  CHECK(spread.exposure(token(board, 42.5, 7.5)) == std::nullopt);
  REQUIRE(spread.bends().size() == 1);
  CHECK(spread.bends()[0].left == feet(10));
  CHECK((spread.bends()[0].at - point(20, 20)).cwiseAbs().maxCoeff() <= 3);
}

TEST_CASE("a spread pours over a low wall, and cover that is granted still counts") {
  Obstruction hedge = wall({spot(10, -50), spot(10, 50)});
  hedge.stops = granting(Cover::half);
  const Board board{{wall({spot(20, -50), spot(20, 50)}, feet(8).steps), hedge}};
  const Spread spread{board, sphere(point(17.5, 12.5), 20), feet(20)};
  CHECK(spread.cell_exposure(point(22.5, 12.5)) == Cover::none);
  CHECK(spread.cell_exposure(point(7.5, 12.5)) == Cover::half);
  CHECK(spread.cell_exposure(point(22.5, 27.5, 2.5)) != Cover::total);
}

TEST_CASE("a spread lights the cells that a line or a short enough path reaches, and never leaks") {
  std::mt19937 random{5};
  int round_corners = 0;
  for (int round = 0; round < 12; ++round) {
    Board board{sealed_ring(random)};
    board.set_open(ObstructionId{0}, round % 3 != 0);
    const Area area = sphere(point(50, 50), 30);
    const Spread spread{board, area, feet(30)};
    for (int cell = 0; cell < 144; ++cell) {
      const int row = cell / 12;
      const Point centre = point(22.5 + 5 * (cell % 12), 22.5 + 5 * row);
      const std::optional<Cover> straight = cell_exposure(board, area, centre);
      const std::optional<Cover> cover = spread.cell_exposure(centre);
      CHECK(cover <= straight);
      if (straight != Cover::total) continue;
      const Cube cube = cell_cube(board, centre);
      Length nearest = feet(40);
      for (int index = 0; index < cube.samples(); ++index) {
        if (!cube.keeps(index)) continue;
        if (const auto path = shortest_path(board, area.origin, cube.sample(index), Sense::effect, nearest))
          nearest = path->length;
      }
      if (std::abs(nearest.steps - feet(30).steps) > 10)
        CHECK((cover != Cover::total) == (nearest < feet(30)));
      round_corners += cover != Cover::total ? 1 : 0;
    }
  }
  CHECK(round_corners > 10);
}

}  // namespace
}  // namespace areacast
