// Walks and pushes.
#include <doctest/doctest.h>

#include "geometry/paths.hpp"
#include "path_boards.hpp"

namespace areacast {
namespace {

using namespace path_boards;

constexpr Grid map{20, 20};

/// A walk's length in feet, or -1 when the goal is walled off.
double walked(const Board& board, const Body& body, const Point& to, Ruler ruler = {},
              const Grid& grid = map) {
  const std::optional<Path> path = walk(board, grid, body, to, ruler);
  if (!path) return -1;
  CHECK(path->points.front() == raised(plan(body.anchor), body.elevation()));
  CHECK((path->points.back() - to).cwiseAbs().maxCoeff() <= 1);
  for (std::size_t i = 1; i < path->points.size(); ++i) {
    CHECK((path->points[i] - path->points[i - 1]).cwiseAbs().maxCoeff() <= cell_steps + 2);
  }
  return static_cast<double>(path->length.steps) / 100;
}

/// A wall down the whole map at x = 50, with a gap.
Board gap(double north, double south) {
  return Board{{wall({spot(50, 0), spot(50, north)}), wall({spot(50, south), spot(50, 100)})}};
}

TEST_CASE("in the open, a walk is as long as the table's rule says, on any grid") {
  const Board board;
  std::mt19937 random{3};
  const auto any_cell = [&] {
    return Cell{2 + static_cast<int>(random() % 14), 2 + static_cast<int>(random() % 14)};
  };
  for (const GridKind kind :
       {GridKind::square, GridKind::hex_odd_rows, GridKind::hex_even_columns, GridKind::none}) {
    const Grid grid{20, 20, kind};
    for (const Diagonals rule : {Diagonals::equal, Diagonals::alternating, Diagonals::euclidean}) {
      for (const Size size : {Size::tiny, Size::medium, Size::large, Size::huge, Size::gargantuan}) {
        const Point from = raised(foot_in(grid, any_cell(), size), 0);
        const Point to = raised(foot_in(grid, any_cell(), size), 0);
        const Body body = stand(board, size, from, std::nullopt, kind).value();
        const Ruler ruler{rule, kind};
        CHECK(feet(walked(board, body, to, ruler, grid)).steps == measure(Point{to - from}, ruler).steps);
      }
    }
  }
}

TEST_CASE("a walk goes round a wall, and cuts no corner") {
  const Board board{{wall({spot(10, 0), spot(10, 10)})}};
  const Body body = token(board, 7.5, 2.5);
  CHECK(walked(board, body, point(12.5, 2.5, 0)) == 25);
  CHECK(walked(board, body, point(12.5, 2.5, 0), Diagonals::euclidean) == 15.81);
}

TEST_CASE("a token squeezes through a gap one size smaller, and through no slit") {
  const Board door = gap(45, 50);
  CHECK(walked(door, token(door, 40, 50, Size::large), point(60, 50, 0)) == 20);
  CHECK(walked(door, token(door, 37.5, 47.5, Size::huge), point(62.5, 47.5, 0)) == -1);
  const Board gate = gap(45, 55);
  CHECK(walked(gate, token(gate, 37.5, 47.5, Size::huge), point(62.5, 47.5, 0)) == 25);
  const Board slit = gap(47, 48);
  CHECK(walked(slit, token(slit, 42.5, 47.5), point(57.5, 47.5, 0)) == -1);
  CHECK(walked(slit, token(slit, 47.5, 7.5), point(52.5, 7.5, 0), Diagonals::euclidean) == -1);
  CHECK(walked(slit, token(slit, 42.5, 47.5, Size::tiny), point(57.5, 47.5, 0)) == 15);
}

TEST_CASE("a passage that holds no cell's centre can be walked") {
  const Board board{{block(20, 0, 40, 48), block(20, 52, 40, 100)}};
  CHECK(walked(board, token(board, 17.5, 47.5), point(42.5, 47.5, 0)) == 25);
}

TEST_CASE("a walker steps over a kerb, climbs where it is sent, and stops on its own side of a wall") {
  const Board board{
      {wall({spot(10, 0), spot(10, 100)}, feet(1).steps), block(20, 0, 30, 100, 0, feet(10).steps)}};
  const Body body = token(board, 2.5, 2.5);
  CHECK(walked(board, body, point(17.5, 2.5, 0)) == 15);
  CHECK(walked(board, body, point(22.5, 2.5, 10)) == 20);
  CHECK(walked(board, body, point(32.5, 2.5, 0)) == -1);
  const Board split{{wall({spot(12.5, 0), spot(12.5, 100)})}};
  CHECK(walk(split, map, body, point(12.5, 2.5, 0), {})->points.back().x() < feet(12.5).steps);
  CHECK(walked(split, body, point(12.5, 2.5, 0)) == 10);
}

TEST_CASE("a push goes its distance, or stops at a wall or the map's edge") {
  const Board board{{wall({spot(30, 0), spot(30, 50)})}};
  const Body body = token(board, 12.5, 12.5);
  const auto push = [&](const Plan& direction, double distance, Ruler ruler = {}) {
    return pushed(board, map, body, direction, feet(distance), ruler);
  };
  CHECK(push({1, 0}, 10) == point(22.5, 12.5, 0));
  CHECK(push({1, 1}, 10) == point(22.5, 22.5, 0));
  CHECK(push({1, 1}, 10, Diagonals::alternating) == point(17.5, 17.5, 0));
  CHECK(push({3, 4}, 10, Diagonals::euclidean) == point(18.5, 20.5, 0));
  CHECK(push({0, 0}, 10) == point(12.5, 12.5, 0));
  for (const Ruler ruler : {Ruler{}, Ruler{Diagonals::euclidean}}) {
    CHECK(push({1, 0}, 60, ruler) == point(27.5, 12.5, 0));
    CHECK(push({0, -1}, 60, ruler) == point(12.5, 2.5, 0));
    CHECK(pushed(board, map, token(board, 10, 50, Size::large), {1, 0}, feet(60), ruler) == point(25, 50, 0));
  }
  const Grid hexes{20, 20, GridKind::hex_odd_rows};
  const Body on_hex = stand(board, Size::medium, raised(hexes.centre({1, 2}), 0), {}, hexes.kind()).value();
  CHECK(plan(pushed(board, hexes, on_hex, {250, 433}, feet(10), {Diagonals::equal, hexes.kind()})) ==
        hexes.centre({2, 4}));
}

TEST_CASE("a push that brushes a corner goes on, and one that meets the wall stops") {
  const Board board{{wall({spot(20, 20), spot(20, 0)})}};
  const Ruler free{Diagonals::euclidean};
  CHECK(pushed(board, map, token(board, 12.5, 12.5), {1, 1}, feet(20), {}) == point(32.5, 32.5, 0));
  CHECK(pushed(board, map, token(board, 12.5, 7.5), {1, 1}, feet(20), {}) == point(17.5, 12.5, 0));
  // The line clears the corner, though the step between two of its cells does not.
  const Board stub{{wall({spot(20, 15.5), spot(20, 0)})}};
  CHECK(pushed(stub, map, token(stub, 12.5, 12.5), {7, 3}, feet(20), {}) == point(32.5, 22.5, 0));
  for (int x = 1; x < 12; ++x) {
    for (int y = 1; y < 12; ++y) {
      const Point rest = pushed(board, map, token(board, 20 - x, 20 - y), {x, y}, feet(20), free);
      CHECK(std::abs(measure(Point{rest - point(20 - x, 20 - y, 0)}, free).steps - feet(20).steps) <= 2);
    }
  }
  const Board pinch{{wall({spot(20, 20), spot(20, 0)}), wall({spot(20, 20), spot(0, 20)})}};
  CHECK(pushed(pinch, map, token(pinch, 12.5, 12.5), {1, 1}, feet(20), {}) == point(17.5, 17.5, 0));
  CHECK(pushed(pinch, map, token(pinch, 12.5, 12.5), {1, 1}, feet(20), free) == point(18.23, 18.23, 0));
}

TEST_CASE("a big token walks out from among pillars, and in again") {
  const auto pillar = [](double x, double y) { return block(x - 1, y - 1, x + 1, y + 1); };
  const std::vector<std::vector<Obstruction>> halls{
      {pillar(20, 20), pillar(25, 20), pillar(20, 25), pillar(25, 25)},  // on the corners of its middle cell
      {pillar(17.5, 22.5), pillar(27.5, 22.5)},                          // on the centres of two cells
      {pillar(20, 22.5), pillar(25, 22.5)}};                             // and between them
  for (const std::vector<Obstruction>& hall : halls) {
    const Board board{hall};
    for (const Ruler ruler : {Ruler{}, Ruler{Diagonals::euclidean}}) {
      CHECK(walked(board, token(board, 22.5, 22.5, Size::huge), point(22.5, 62.5, 0), ruler) == 40);
      CHECK(walked(board, token(board, 22.5, 62.5, Size::huge), point(22.5, 22.5, 0), ruler) == 40);
    }
  }
  const Board board{{pillar(22.5, 22.5), pillar(27.5, 27.5)}};
  CHECK(walked(board, token(board, 25, 25, Size::gargantuan), point(65, 25, 0)) == 40);
  const Board tunnel{{block(50, 0, 100, 45), block(50, 50, 100, 100)}};
  CHECK(walked(tunnel, token(tunnel, 37.5, 47.5, Size::huge), point(57.5, 47.5, 0)) == -1);
}

TEST_CASE("no token walks or is pushed through a joint") {
  std::mt19937 random{4};
  for (int round = 0; round < 30; ++round) {
    const Board board{sealed_ring(random)};
    const Body body = token(board, 50, 50, static_cast<Size>(round % 5));
    for (const Ruler ruler : {Ruler{}, Ruler{Diagonals::euclidean}}) {
      CHECK(walked(board, body, point(90, 50, 0), ruler) == -1);
      for (const Plan& direction : {Plan{1, 0}, {1, 1}, {0, -1}, {-1, 1}, {-2, -1}}) {
        const Point rest = pushed(board, map, body, direction, feet(60), ruler) + Point{0, 0, half_cell};
        CHECK(shortest_path(board, body.anchor, rest, Sense::movement, feet(200)));
      }
    }
  }
}

}  // namespace
}  // namespace areacast
