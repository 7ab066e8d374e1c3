// Laws that hold on every board, tried on awkward ones. A failure names its seed.
#include <functional>

#include "geometry/board/space.hpp"
#include "geometry/exposure.hpp"
#include "geometry/sight.hpp"
#include "tests/geometry/helpers.hpp"
#include "tests/geometry/on_target.hpp"
#include "tests/reference/awkward.hpp"

namespace areacast::testing {
namespace {

using reference::Awkward;

/// A long run tries a hundred times as many boards.
auto boards(int quick) { return reference::seeds(quick, 100 * quick); }

std::optional<Body> random_body(const Board& board, Awkward& random) {
  const Size size = random.size();
  auto body = stand(board, size, raised(random.spot(), 0), std::nullopt, random.grid().kind());
  return body ? std::optional{std::move(*body)} : std::nullopt;
}

std::optional<Placement> placed(const Board& board, const AreaSpec& spec, const Aim& aim,
                                const Measures& measures = {}) {
  auto result = place(board, spec, aim, measures);
  return result.index() == 0 ? std::optional{std::get<Placement>(std::move(result))} : std::nullopt;
}

AreaSpec random_shape(Awkward& random) {
  return {.shape = static_cast<ShapeKind>(random.between(0, 5)),
          .size = {500 * random.between(1, 8)},
          .height = feet(20)};
}

/// A ring of points round the middle of the board, which need not be convex.
Obstruction ring(Awkward& random) {
  const Plan middle = random.grid().centre(random.first_cell()) + Plan::Constant(2250);
  Obstruction room{.solid = true};
  for (const Plan& direction :
       std::initializer_list<Plan>{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
    room.points.emplace_back(middle +
                             direction * (250 * random.between(3, 8) + random.among({0, 0, 0, 10, 1})));
  }
  return room;
}

}  // namespace

TEST_CASE("a closed room never leaks, and no origin comes into being outside it") {
  int lit_cells = 0;
  Lighting lighting;
  for (const int seed : boards(1500)) {
    INFO("seed ", seed);
    Awkward random{seed, grid_for(seed)};
    const Obstruction room = ring(random);
    // Each side is a wall of its own, and some are drawn backward.
    std::vector<Obstruction> walls;
    room.each_segment([&](const Plan& a, const Plan& b) {
      walls.push_back({random.one_in(2) ? std::vector{a, b} : std::vector{b, a}});
    });
    if (random.one_in(2)) walls.push_back(random.obstruction(true));
    const Board board{walls};
    const Board filled{{room}};

    const std::optional<Body> user = random_body(board, random);
    if (!user || !solid_around(filled, user->anchor)) continue;
    Aim aim{.user = &*user, .toward = random.point()};
    if (random.one_in(2)) aim.at = random.point();
    Measures measures = random.measures();
    if (random.one_in(4)) measures.coverage = Coverage::touch;
    const std::optional<Placement> placement = placed(board, random_shape(random), aim, measures);
    if (!placement) continue;
    for (const Point& start : placement->area.starts) REQUIRE(solid_around(filled, start));
    for (const CellStack& stack : lighting.light(board, random.grid(), placement->area)) {
      if (stack.lit == 0) continue;
      REQUIRE_FALSE(is_free(filled, raised(random.grid().centre(stack.cell), 0)));
      ++lit_cells;
    }
  }
  CHECK(lit_cells > std::ssize(boards(1500)));
}

TEST_CASE("an origin never ends up beyond a wall") {
  int moved = 0;
  for (const int seed : boards(500)) {
    INFO("seed ", seed);
    Awkward random{seed, grid_for(seed)};
    const Board board{random.obstructions(true)};
    const std::optional<Body> user = random_body(board, random);
    if (!user) continue;
    // Cylinders and standing cubes go on to drop to the floor, which the closed room covers.
    const AreaSpec spec{random.among({ShapeKind::sphere, ShapeKind::cone, ShapeKind::line}), feet(20)};
    Aim aim{.user = &*user, .toward = random.point()};
    if (!random.one_in(4)) aim.at = random.point();
    const std::optional<Placement> placement = placed(board, spec, aim, random.measures());
    if (!placement) continue;
    const Point& start = placement->area.starts.front();
    REQUIRE(is_free(board, start));
    REQUIRE(
        std::ranges::any_of(user->outline, [&](const Point& eye) { return is_clear(board, eye, start); }));
    moved += placement->moved_by ? 1 : 0;
  }
  CHECK(moved > std::ssize(boards(500)) / 20);
}

TEST_CASE("lines and sight are the same from both ends") {
  for (const int seed : boards(200)) {
    INFO("seed ", seed);
    Awkward random{seed, grid_for(seed)};
    std::vector<Obstruction> walls = random.obstructions(true);
    for (Obstruction& each : walls) {
      each.one_way = OneWay::no;
      each.thresholds.clear();
    }
    const Board board{walls};
    for (int line = 0; line < 50; ++line) {
      const Point p = random.point();
      const Point q = random.point();
      REQUIRE(is_blocked(board, p, q) == is_blocked(board, q, p));
    }
    const std::optional<Body> a = random_body(board, random);
    const std::optional<Body> b = random_body(board, random);
    if (a && b) REQUIRE(has_line(board, *a, *b, Sense::sight) == has_line(board, *b, *a, Sense::sight));
  }
}

TEST_CASE("adding a wall never lets a line through, and removing it puts things back") {
  for (const int seed : boards(200)) {
    INFO("seed ", seed);
    Awkward random{seed};
    const Board before{random.obstructions(true)};
    Board added = before;
    const ObstructionId id = added.add(random.obstruction(true));
    Board removed = added;
    removed.remove(id);
    REQUIRE(removed[id].points.empty());
    for (int line = 0; line < 50; ++line) {
      const Point p = random.point();
      const Point q = random.point();
      if (is_blocked(before, p, q)) REQUIRE(is_blocked(added, p, q));
      REQUIRE(is_blocked(removed, p, q) == is_blocked(before, p, q));
    }
  }
}

TEST_CASE("turning, mirroring or shifting the board does the same to an area's cells") {
  constexpr Coord edge = 40 * cell_steps;
  const std::array<std::function<Plan(const Plan&)>, 3> moves{
      [&](const Plan& p) { return Plan{edge - p.y(), p.x()}; },
      [](const Plan& p) { return Plan{p.y(), p.x()}; },
      [](const Plan& p) { return Plan{p + Plan{9000, 7001} * cell_steps}; }};
  const Grid grid{grid_limit, grid_limit};
  Lighting lighting;
  for (const int seed : boards(150)) {
    INFO("seed ", seed);
    Awkward random{seed};
    if (random.first_cell() != Cell{}) continue;
    const std::vector<Obstruction> walls = random.obstructions(false);
    const Point origin = random.point();
    const Point target = random.point();
    const AreaSpec spec{.shape = random.among({ShapeKind::sphere, ShapeKind::cylinder, ShapeKind::cone}),
                        .size = feet(20),
                        .height = feet(20)};
    const Measures measures{.coverage = random.among({Coverage::centre, Coverage::half, Coverage::touch})};

    // The lit layers of each cell, with the board moved by `first` and then the cells by `then`.
    const auto lit_after = [&](const auto& first, const auto& then) {
      const auto moved = [&](const Plan& p) { return first(Plan{p + Plan::Constant(edge / 4)}); };
      std::vector<Obstruction> turned = walls;
      for (Obstruction& each : turned)
        std::transform(each.points.begin(), each.points.end(), each.points.begin(), moved);
      const Board board{turned};
      std::vector<std::tuple<Coord, Coord, LayerMask>> cells;
      const Aim aim{.at = raised(moved(plan(origin)), origin.z()),
                    .toward = raised(moved(plan(target)), target.z())};
      const auto placement = placed(board, spec, aim, measures);
      if (!placement) return cells;
      for (const CellStack& stack : lighting.light(board, grid, placement->area)) {
        const Plan centre = then(grid.centre(stack.cell));
        if (stack.lit != 0) cells.emplace_back(centre.x(), centre.y(), stack.lit);
      }
      std::sort(cells.begin(), cells.end());
      return cells;
    };
    const auto stay = [](const Plan& p) { return p; };
    REQUIRE(lit_after(moves[seed % 3], stay) == lit_after(stay, moves[seed % 3]));
  }
}

TEST_CASE("turning the board changes no line and no token's cover") {
  const auto turned = [](const Point& p) { return Point{-p.y(), p.x(), p.z()}; };
  for (const int seed : boards(150)) {
    INFO("seed ", seed);
    Awkward random{seed};
    std::vector<Obstruction> walls = random.obstructions(true);
    const Board board{walls};
    for (Obstruction& each : walls) {
      for (Plan& point : each.points) point = plan(turned(raised(point, 0)));
    }
    const Board other{walls};
    for (int line = 0; line < 50; ++line) {
      const Point p = random.point();
      const Point q = random.point();
      REQUIRE(is_blocked(board, p, q) == is_blocked(other, turned(p), turned(q)));
    }
    const std::optional<Body> a = random_body(board, random);
    const std::optional<Body> b = random_body(board, random);
    if (!a || !b) continue;
    const auto twin = [&](const Body& body) {
      return stand(other, body.size, turned(raised(plan(body.anchor), body.elevation()))).value();
    };
    REQUIRE(cover_between(board, *a, *b) == cover_between(other, twin(*a), twin(*b)));
  }
}

TEST_CASE("a cell is lit when a medium token standing in it would be hit") {
  int hits = 0;
  Lighting lighting;
  for (const int seed : boards(100)) {
    INFO("seed ", seed);
    Awkward random{seed, grid_for(seed)};
    const Board board{random.obstructions(true)};
    const Grid grid = random.grid();
    AreaSpec spec = random_shape(random);
    if (spec.shape == ShapeKind::aura) spec.shape = ShapeKind::sphere;
    const Aim aim{.at = random.point(), .toward = random.point()};
    const auto placement = placed(board, spec, aim, random.measures());
    if (!placement) continue;
    const std::vector<Cell> cells = lighting.lit_cells(board, grid, placement->area, {});
    for (int index = 0; index < Awkward::cells * Awkward::cells; ++index) {
      const Cell cell{random.first_cell().column + index % Awkward::cells,
                      random.first_cell().row + index / Awkward::cells};
      if (!is_free(board, raised(grid.centre(cell), half_cell))) continue;  // a token would move
      const bool hit =
          exposure(board, placement->area, body_in(grid, cell, Size::medium, board)).value_or(Cover::total) !=
          Cover::total;
      REQUIRE(hit == std::ranges::contains(cells, cell));
      hits += hit ? 1 : 0;
    }
  }
  CHECK(hits > std::ssize(boards(100)));
}

TEST_CASE("a wide area among many walls is lit as each of its cells is") {
  // Enough cells and walls for the paths that small boards never take: the horizon, and rare patterns.
  Awkward random{7};
  std::vector<Obstruction> walls;
  for (int count = 0; count < 1200; ++count) {
    const Plan spot{random.between(0, 70'000), random.between(0, 70'000)};
    Obstruction& added = walls.emplace_back(
        Obstruction{{spot, spot + Plan{random.between(-600, 600), random.between(-600, 600)}}});
    if (count % 2 == 0) added.top = random.between(1, 1500);
  }
  const Board board{walls};
  const Grid grid{140, 140};
  Lighting lighting;
  for (const double radius : {150, 360}) {
    const Area area = placed(board, {.size = feet(radius)}, {.at = at(350, 350)}).value().area;
    std::array<int, 2> counts{};
    for (const CellStack& stack : lighting.light(board, grid, area, {{1}, {1}})) {
      const bool is_lit =
          cell_exposure(board, area, raised(grid.centre(stack.cell), 750)).value() != Cover::total;
      REQUIRE(stack.lit == (is_lit ? 2 : 0));
      ++counts[is_lit ? 1 : 0];
    }
    CHECK(counts[0] > 100);
    CHECK(counts[1] > 100);
  }
}

TEST_CASE("wide areas of every shape and rule agree with their cells on awkward boards") {
  Lighting lighting;
  std::array<int, 2> counts{};
  for (const int seed : boards(24)) {
    INFO("seed ", seed);
    const OnTarget target{static_cast<std::size_t>(seed / 2)};
    Awkward random{seed, grid_for(seed)};
    const Grid grid{60, 60, grid_for(seed)};
    const Plan home = grid.centre(random.first_cell());
    std::vector<Obstruction> walls;
    for (Coord count = random.between(30, 300); count > 0; --count) {
      const Plan shift = grid.centre(
          {10 * static_cast<int>(random.between(0, 5)), 10 * static_cast<int>(random.between(0, 5))});
      for (Plan& point : walls.emplace_back(random.obstruction(seed % 4 == 1)).points) point += shift - home;
    }
    const Board board{walls};
    const auto body =
        stand(board, random.size(), raised(grid.centre({random.among({2, 30}), 30}), 0), {}, grid.kind());
    if (!body) continue;
    AreaSpec spec = random_shape(random);
    spec.size = feet(random.among({70, 140, 360}));
    spec.width = feet(60);
    Measures measures = random.measures();
    measures.coverage = random.among({measures.coverage, measures.coverage, Coverage::half, Coverage::touch});
    const Aim aim{.user = &body.value(),
                  .toward = at(300, static_cast<double>(random.between(0, 300)), random.among({2.5, 40.0}))};
    const auto placement = placed(board, spec, aim, measures);
    if (!placement) continue;

    const Layer layer{static_cast<int>(random.between(0, 2))};
    std::vector<CellStack> stacks(std::size_t{60} * 60);
    for (const CellStack& stack : lighting.light(board, grid, placement->area, {{0}, {2}}))
      stacks[stack.cell.row * 60 + stack.cell.column] = stack;
    for (int index = 0; index < 60 * 60; ++index) {
      const Cell cell{index % 60, index / 60};
      const std::optional<Cover> cover =
          cell_exposure(board, placement->area, raised(grid.centre(cell), layer.centre()));
      const bool is_lit = cover.value_or(Cover::total) != Cover::total;
      const auto has_layer = [&](LayerMask mask) { return ((mask >> layer.index) & 1) != 0; };
      if (has_layer(stacks[index].covered) != cover.has_value() || has_layer(stacks[index].lit) != is_lit)
        FAIL(cell_name(cell), " in layer ", layer.index);
      counts[is_lit ? 1 : 0] += cover ? 1 : 0;
    }
  }
  CHECK(counts[0] > 50 * std::ssize(boards(24)));
  CHECK(counts[1] > 50 * std::ssize(boards(24)));
}

TEST_CASE("lines at the edge of the lattice are as exact as those near its middle") {
  const Plan shift{coord_limit - 20'000, 20'000 - coord_limit};
  for (const int seed : boards(50)) {
    INFO("seed ", seed);
    Awkward random{seed};
    if (random.first_cell() != Cell{}) continue;
    std::vector<Obstruction> walls = random.obstructions(true);
    std::erase_if(walls, [](const Obstruction& each) { return each.points.back().lpNorm<1>() > 15'000; });
    const Board near{walls};
    for (Obstruction& each : walls) {
      for (Plan& point : each.points) point += shift;
    }
    const Board far{walls};
    for (int line = 0; line < 50; ++line) {
      const Point p = random.point();
      const Point q = random.point();
      if (std::max(p.maxCoeff(), q.maxCoeff()) > 20'000) continue;
      REQUIRE(is_blocked(near, p, q) == is_blocked(far, p + raised(shift, 0), q + raised(shift, 0)));
    }
  }
}

TEST_CASE("an area taller than one band of layers is lit as each of its cells is") {
  Lighting lighting;
  int high_and_lit = 0;
  for (const int seed : boards(30)) {
    INFO("seed ", seed);
    Awkward random{seed, grid_for(seed)};
    std::vector<Obstruction> walls = random.obstructions(false);
    constexpr Coord lift = (band_layers - 2) * cell_steps;
    for (Obstruction& each : walls) {
      each.bottom += lift;
      if (each.top != unlimited_height) each.top += lift;
    }
    const Board board{walls};
    const auto placement = placed(board, {.size = feet(20)}, {.at = random.point() + Point{0, 0, lift}},
                                  {.grid = grid_for(seed)});
    if (!placement) continue;
    for (const CellStack& stack : lighting.light(board, random.grid(), placement->area)) {
      each_layer(stack.covered, [&](int layer) {
        const Point centre =
            raised(random.grid().centre(stack.cell), stack.first.centre() + layer * cell_steps);
        const bool is_lit = ((stack.lit >> layer) & 1) != 0;
        REQUIRE(is_lit == (cell_exposure(board, placement->area, centre).value() != Cover::total));
        high_and_lit += is_lit && stack.first.index > 0 ? 1 : 0;
      });
    }
  }
  CHECK(high_and_lit > std::ssize(boards(30)));
}

}  // namespace areacast::testing
