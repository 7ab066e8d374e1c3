// How many cells the well-known areas take under each table's rules.
#include <map>

#include "tests/geometry/helpers.hpp"

namespace areacast::testing {
namespace {

constexpr Grid squares{60, 60};
constexpr Cell field_centre{30, 30};

AreaSpec shape(ShapeKind kind, double size) {
  return {.shape = kind, .size = feet(size), .height = feet(20)};
}

}  // namespace

TEST_CASE("a fireball on a grid corner takes 52 squares by centre or half, and 60 by touch") {
  const auto count = [](Coverage rule) {
    return lit(squares, shape(ShapeKind::sphere, 20), {.at = at(150, 150)}, {rule}).size();
  };
  CHECK(count(Coverage::centre) == 52);
  CHECK(count(Coverage::half) == 52);
  CHECK(count(Coverage::touch) == 60);
}

TEST_CASE("at exactly half, the centre decides") {
  // Every edge of this cube halves a row of cells, and its corners take a quarter of one.
  const Aim aim{.at = at(152.5, 152.5)};
  CHECK(lit(squares, shape(ShapeKind::cube, 20), aim, {Coverage::centre}).size() == 16);
  CHECK(lit(squares, shape(ShapeKind::cube, 20), aim, {Coverage::half}).size() == 15);
}

TEST_CASE("one, two and three steps round a hex take 7, 19 and 37") {
  for (const GridKind kind : hex_grids) {
    const Grid grid{30, 30, kind};
    for (const Cell cell : {Cell{14, 14}, Cell{15, 15}}) {
      const Body user = body_in(grid, cell);
      for (const auto& [radius, count] : {std::pair{5, 7U}, {10, 19U}, {15, 37U}}) {
        for (const ShapeKind round : {ShapeKind::sphere, ShapeKind::cylinder, ShapeKind::aura}) {
          AreaSpec spec = shape(round, radius);
          spec.include_origin = true;
          for (const Measures& rules : {Measures{}, xanathar_measures(), pathfinder_measures()}) {
            CHECK(lit(grid, spec, {.user = &user}, rules).size() == count);
          }
        }
      }
    }
  }
}

TEST_CASE("large, huge and gargantuan tokens take 3, 7 and 12 hexes, and their auras ring them") {
  for (const GridKind kind : hex_grids) {
    const Grid grid{30, 30, kind};
    for (const auto& [size, hexes, ring] :
         {std::tuple{Size::large, 3, 9U}, {Size::huge, 7, 12U}, {Size::gargantuan, 12, 15U}}) {
      const Body body = body_in(grid, {13, 14}, size);
      CHECK(std::ssize(body.cubes) == hexes * width_of(size).steps / cell_steps);
      CHECK(grid.cell_at(plan(body.cubes.front().centre)) == Cell{13, 14});
      for (const Cube& cube : body.cubes)
        CHECK(grid.centre(grid.cell_at(plan(cube.centre))) == plan(cube.centre));
      CHECK(lit(grid, shape(ShapeKind::aura, 5), {.user = &body}).size() == ring);
    }
  }
}

TEST_CASE(
    "by the token method, cones take 6, 21 and 78 cells and lines one a row, whichever way they point") {
  for (const GridKind kind : all_grids) {
    const Grid grid{60, 60, kind};
    const Body user = body_in(grid, field_centre);
    for (int heading = 0; heading < 360; heading += 5) {
      INFO("grid ", static_cast<int>(kind), ", heading ", heading);
      const Aim aim{.user = &user, .heading = heading};
      CHECK(lit(grid, shape(ShapeKind::cone, 15), aim, xanathar_measures()).size() == 6);
      CHECK(lit(grid, shape(ShapeKind::cone, 30), aim, xanathar_measures()).size() == 21);
      CHECK(lit(grid, shape(ShapeKind::cone, 60), aim, xanathar_measures()).size() == 78);
      CHECK(lit(grid, shape(ShapeKind::line, 30), aim, xanathar_measures()).size() == 6);

      const std::vector<Cell> first_row = lit(grid, shape(ShapeKind::cone, 5), aim, xanathar_measures());
      REQUIRE(first_row.size() == 1);
      const std::vector<Cell> near = grid.neighbours(field_centre);
      CHECK(std::count(near.begin(), near.end(), first_row.front()) == 1);
    }
  }
}

TEST_CASE("by the token method, a straight cone's rows grow by one, and a diagonal one fills a corner") {
  const Body user = body_in(squares, field_centre);
  std::map<int, int> rows;
  for (const Cell cell :
       lit(squares, shape(ShapeKind::cone, 20), {.user = &user, .heading = 0}, xanathar_measures())) {
    ++rows[cell.column - field_centre.column];
  }
  CHECK(rows == std::map<int, int>{{1, 1}, {2, 2}, {3, 3}, {4, 4}});
  CHECK(lit(squares, shape(ShapeKind::cone, 10), {.user = &user, .heading = 45}, xanathar_measures()) ==
        std::vector<Cell>{{31, 31}, {32, 31}, {31, 32}});
}

TEST_CASE("by the token method, circles become squares") {
  for (const Point& origin : {at(150, 150), at(152.5, 152.5), at(151, 153)}) {
    CHECK(lit(squares, shape(ShapeKind::sphere, 20), {.at = origin}, xanathar_measures()).size() == 64);
    CHECK(lit(squares, shape(ShapeKind::cylinder, 10), {.at = origin}, xanathar_measures()).size() == 16);
    CHECK(
        lit(squares, shape(ShapeKind::cube, 15), {.at = origin, .heading = 30}, xanathar_measures()).size() ==
        9);
  }
  const Body user = body_in(squares, field_centre);
  CHECK(lit(squares, shape(ShapeKind::aura, 15), {.user = &user}, xanathar_measures()).size() == 48);
}

TEST_CASE("Pathfinder's cones and bursts") {
  const Body user = body_in(squares, field_centre);
  const auto cone = [&](double length, double heading) {
    return lit(squares, shape(ShapeKind::cone, length), {.user = &user, .heading = heading},
               pathfinder_measures())
        .size();
  };
  for (const double straight : {0, 90, 180, 270}) {
    CHECK(cone(15, straight + 45) == 6);
    CHECK(cone(15, straight) == 7);
    CHECK(cone(30, straight + 45) == 24);
    CHECK(cone(30, straight) == 28);
  }
  CHECK(lit(squares, shape(ShapeKind::sphere, 20), {.at = at(150, 150)}, pathfinder_measures()).size() == 44);
}

TEST_CASE("with no grid, every distance is Euclidean") {
  CHECK(measure(at(15, 20, 0), {Diagonals::equal, GridKind::none}) == feet(25));
  CHECK(measure(at(15, 20, 0), Diagonals::equal) == feet(20));
}

}  // namespace areacast::testing
