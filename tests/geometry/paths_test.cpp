// The shortest path round corners and over walls.
#include "geometry/paths.hpp"

#include <doctest/doctest.h>

#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"
#include "geometry/paths/enclosure.hpp"
#include "path_boards.hpp"

namespace areacast {
namespace {

using namespace path_boards;

/// A path's length in feet, or -1 if there is none. Every path is also checked leg by leg.
double sound_path(const Board& board, const Point& from, const Point& to, double limit = 500) {
  const std::optional<Path> path = shortest_path(board, from, to, Sense::sound, feet(limit));
  if (!path) return -1;
  CHECK(path->points.front() == from);
  CHECK(path->points.back() == to);
  for (std::size_t i = 1; i < path->points.size(); ++i) {
    CHECK(is_clear(board, path->points[i - 1], path->points[i], Sense::sound));
    CHECK(is_free(board, path->points[i], Sense::sound));
  }
  return static_cast<double>(path->length.steps) / 100;
}

doctest::Approx about(double length) { return doctest::Approx{length}.epsilon(0.001); }

/// Dijkstra's method over eight points round every end of a wall, in steps.
double slow_path(const Board& board, const Point& from, const Point& to) {
  std::vector<Point> points{from, to};
  for (const ObstructionId id : board.ids()) {
    const Obstruction& wall = board[id];
    for (const Plan& end : wall.points) {
      for (const Plan& step : {Plan{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}) {
        if (const Point near = raised(end + step, from.z()); is_free(board, near)) points.push_back(near);
      }
    }
  }
  std::vector<double> lengths(points.size(), 1e9);
  std::vector<bool> done(points.size());
  lengths[0] = 0;
  for (std::size_t at = 0; at != 1;) {
    done[at] = true;
    std::size_t next = 1;
    for (std::size_t i = 1; i < points.size(); ++i) {
      if (done[i]) continue;
      if (is_clear(board, points[at], points[i])) {
        lengths[i] = std::min(lengths[i], lengths[at] + (points[i] - points[at]).cast<double>().norm());
      }
      if (lengths[i] < lengths[next]) next = i;
    }
    at = next;
  }
  return lengths[1];
}

TEST_CASE("a path bends round a wall's end, and a limit of just its length allows it") {
  const Board board{{wall({spot(20, -100), spot(20, 25)})}};
  CHECK(sound_path(board, point(0, 10), point(10, 10)) == 10);
  CHECK(sound_path(board, point(0, 10), point(40, 10), 50) == 50);
  CHECK(sound_path(board, point(0, 10), point(40, 10), 49.99) == -1);
  CHECK(sound_path(board, point(0, 10), point(40, 10, 32.5)) == about(std::hypot(50, 30)));
}

TEST_CASE("a path follows a block's side") {
  CHECK(sound_path(Board{{block(10, 0, 20, 8)}}, point(7, 4), point(23, 4)) == 20);
}

TEST_CASE("a path goes over a low wall, under a high one, and round a floor") {
  const Board low{{wall({spot(20, -100), spot(20, 100)}, feet(6.5).steps)}};
  CHECK(sound_path(low, point(17, 0), point(23, 0)) == about(10));
  CHECK(sound_path(low, point(17, 0), point(23, 24)) == about(26));
  const Board lintel{{block(20, -100, 22, 100, feet(8).steps)}};
  CHECK(sound_path(lintel, point(17, 0, 12), point(25, 0, 12)) == about(12.02));
  const Board floor{{block(0, -100, 100, 100, feet(10).steps, feet(11).steps)}};
  CHECK(sound_path(floor, point(4, 0, 7), point(4, 0, 14)) == about(11));
}

TEST_CASE("a shut door stops sound, and a curtain does not") {
  Obstruction curtain = wall({spot(5, 0), spot(5, 10)});
  curtain.stops = stopped_by(ObstructionKind::curtain);
  Board board{{wall({spot(10, 0), spot(10, 3)}),
               wall({spot(10, 0), spot(0, 0), spot(0, 10), spot(10, 10), spot(10, 3)}), curtain}};
  CHECK(sound_path(board, point(2, 9), point(18, 9)) == -1);
  board.set_open(ObstructionId{0}, true);
  CHECK(sound_path(board, point(2, 9), point(18, 9)) == 20);
}

TEST_CASE("a path through hundreds of corners is found, but none into a shut room among them") {
  std::vector<Obstruction> walls{
      wall({spot(310, 0), spot(320, 0), spot(320, 10), spot(310, 10), spot(310, 0)}),
      wall({spot(305, 0), spot(-5, 0), spot(-5, 10), spot(305, 10)})};
  for (int x = 1; x <= 300; ++x) walls.push_back(wall({spot(x, 5), spot(x, x % 2 == 0 ? 0 : 10)}));
  const Board board{walls};
  CHECK(sound_path(board, point(0, 5), point(301, 5)) == 301);
  CHECK(sound_path(board, point(0, 5), point(315, 5)) == -1);
}

TEST_CASE("a bend does not get a path past a second terrain wall, or through a proximity wall") {
  const auto ring = [](double reach) {
    return wall({spot(-reach, -reach), spot(reach, -reach), spot(reach, reach), spot(-reach, reach),
                 spot(-reach, -reach)});
  };
  std::vector<Obstruction> walls{ring(10), ring(20), wall({spot(15, -3), spot(15, 4)})};
  walls[0].limited = walls[1].limited = {Sense::sound};
  CHECK(sound_path(Board{walls}, point(0, 0), point(30, 0)) == -1);
  CHECK(sound_path(Board{walls}, point(11, 0), point(30, 0)) == about(5 + std::hypot(15, 3)));
  walls[1].limited = {};
  walls[1].thresholds = {{Sense::sound, feet(6)}};
  CHECK(sound_path(Board{walls}, point(11, 0), point(30, 0)) == -1);
  CHECK(sound_path(Board{walls}, point(16, 0), point(30, 0)) == 14);
}

TEST_CASE("no path leaks through a joint, and one is found when a wall is taken out") {
  std::mt19937 random{1};
  for (int round = 0; round < 100; ++round) {
    Board board{sealed_ring(random)};
    CHECK(sound_path(board, point(50, 50), point(90, 50)) == -1);
    CHECK(sound_path(board, point(10, 10, 9), point(50, 50)) == -1);
    for (std::uint32_t id = 0; id < 16; id += id < 7 ? 7 : 1) board.set_open(ObstructionId{id}, true);
    CHECK(sound_path(board, point(10, 10, 9), point(50, 50)) > 0);
  }
}

TEST_CASE("paths among tall walls are as short as a slow search finds") {
  std::mt19937 random{2};
  const auto any_spot = [&](Coord pitch) -> Plan {
    const auto x = static_cast<Coord>(random() % (4000 / pitch));
    return Plan{x, static_cast<Coord>(random() % (4000 / pitch))} * pitch;
  };
  for (int round = 0; round < 120; ++round) {
    CAPTURE(round);
    const Coord pitch = round % 2 == 0 ? 1 : cell_steps;
    const Board board{{wall({any_spot(pitch), any_spot(pitch), any_spot(pitch), any_spot(pitch)}),
                       wall({any_spot(pitch), any_spot(pitch), any_spot(pitch)}),
                       wall({any_spot(pitch), any_spot(pitch)})}};
    const Point from = raised(any_spot(1), half_cell);
    const Point to = raised(any_spot(1), half_cell);
    const double slow = slow_path(board, from, to) / 100;
    CHECK(std::abs(sound_path(board, from, to) - (slow > 500 ? -1 : slow)) < 0.25);
  }
}

TEST_CASE("a spot is found to be shut off exactly when a slow search finds no path to it") {
  std::mt19937 random{6};
  const auto any_spot = [&]() -> Plan {
    const auto x = static_cast<Coord>(random() % 4);
    return Plan{x, static_cast<Coord>(random() % 4)} * cell_steps;
  };
  const paths::SearchScope scope{Rect::around(Plan::Zero(), 20 * cell_steps), {half_cell}};
  int shut = 0;
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    const Board board{{wall({any_spot(), any_spot(), any_spot(), any_spot()}),
                       wall({any_spot(), any_spot(), any_spot()}), wall({any_spot(), any_spot()})}};
    const Point from = raised(any_spot() + Plan{250, 125}, half_cell);
    const Point to = raised(any_spot() + Plan{250, 125}, half_cell);
    if (!is_free(board, from) || !is_free(board, to)) continue;
    const bool is_shut = paths::is_shut_off({board}, scope, scope.bounds, plan(from), plan(to));
    CHECK(is_shut == (slow_path(board, from, to) == 1e9));
    shut += is_shut ? 1 : 0;
  }
  CHECK(shut > 15);

  const Board corner{{wall({spot(-100, -90), spot(-90, -100)})}};
  CHECK(paths::is_shut_off({corner}, scope, scope.bounds, spot(0, 0), spot(-98, -98)));
  CHECK_FALSE(paths::is_shut_off({corner}, scope, scope.bounds, spot(0, 0), spot(-90, -90)));
}

}  // namespace
}  // namespace areacast
