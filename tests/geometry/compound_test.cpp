// Designed shapes, compared with the plain ones and with a fine raster.
#include <random>

#include "geometry/core/polygon.hpp"
#include "geometry/exposure.hpp"
#include "geometry/shapes/piece.hpp"
#include "tests/geometry/helpers.hpp"

namespace areacast::testing {
namespace {

constexpr std::array coverages{Coverage::centre, Coverage::half, Coverage::touch};

AreaSpec designed(Form form) {
  return {
      .shape = ShapeKind::designed, .size = form.size, .form = std::make_shared<const Form>(std::move(form))};
}

Form group(FormKind kind, std::vector<Form> parts) { return {.kind = kind, .parts = std::move(parts)}; }

class RandomForms {
 public:
  explicit RandomForms(unsigned seed) : random_(seed) {}

  Coord below(Coord count) { return static_cast<Coord>(random_() % static_cast<unsigned>(count)); }
  /// A value in `low..high`. Half of the values are on the half-cell lattice, where ties occur.
  Coord between(Coord low, Coord high) {
    const Coord value = low + below(high - low + 1);
    return below(2) == 0 ? value : std::max(low, value / half_cell * half_cell);
  }
  Plan spot(Coord reach) { return {between(-reach, reach), between(-reach, reach)}; }
  Aim aim() {
    return {.at = Point{between(4000, 6000), between(4000, 6000), half_cell},
            .heading = static_cast<double>(below(2) == 0 ? 45 * below(8) : below(360))};
  }
  Form form(int depth) {
    Form made{.kind = static_cast<FormKind>(below(depth > 0 ? 22 : 12)),
              .size = {between(500, 2000)},
              .width = {between(500, 1000)},
              .height = {between(500, 1000)},
              .offset = {between(-500, 500), between(-500, 500), 0},
              .turn = static_cast<double>(15 * below(24))};
    if (made.is_group()) {
      made.kind = std::array{FormKind::union_of, FormKind::intersection, FormKind::difference}[below(3)];
      made.parts = {form(depth - 1), form(depth - 1)};
    }
    if (made.kind == FormKind::cone) made.angle = static_cast<double>(10 + 10 * below(35));
    made.round_end = made.angle > 170 || below(2) == 0;
    made.side = static_cast<WallSide>(below(3));
    for (int corner = 0; corner < 4 && made.kind >= FormKind::wall && !made.is_group(); ++corner)
      made.points.push_back(spot(1500));
    return made;
  }

 private:
  std::mt19937 random_;
};

Area area_of(const Board& board, const AreaSpec& spec, const Aim& aim, const Measures& measures = {}) {
  return std::get<Placement>(place(board, spec, aim, measures)).area;
}

TEST_CASE("one shape, written in two ways, covers the same cells") {
  const Grid grid{20, 20};
  for (unsigned seed = 0; seed < 90; ++seed) {
    RandomForms random{seed};
    const Aim aim = random.aim();
    const Measures measures{.coverage = coverages[seed % 3]};
    const Length size{random.between(500, 2500)};
    const auto cells = [&](const Form& form) { return lit(grid, designed(form), aim, measures); };
    const Form ball{.kind = FormKind::sphere, .size = size};
    const Form box{.kind = FormKind::box, .size = {1500}, .width = {1000}};
    INFO(seed);
    CHECK(cells(ball) == lit(grid, {.size = size}, aim, measures));
    CHECK(cells({.kind = FormKind::cone, .size = size}) ==
          lit(grid, {.shape = ShapeKind::cone, .size = size}, aim, measures));
    if (measures.coverage != Coverage::centre) continue;
    CHECK(cells(group(FormKind::intersection, {ball, ball})) == cells(ball));
    CHECK(cells(group(FormKind::union_of, {group(FormKind::difference, {ball, box}),
                                           group(FormKind::intersection, {ball, box})})) == cells(ball));
    CHECK(cells({.kind = FormKind::pattern,
                 .points = {{-500, -250}, {0, -250}, {500, -250}, {-500, 250}, {0, 250}, {500, 250}}}) ==
          cells(box));
    if (std::fmod(*aim.heading, 360) == 0)
      CHECK(cells({.kind = FormKind::polygon,
                   .points = {{-750, -500}, {750, -500}, {750, 500}, {-750, 500}}}) == cells(box));
  }
}

TEST_CASE("a designed shape stays within its bounds and its reach, and its gap never overstates") {
  int inside = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    RandomForms random{seed};
    const AreaSpec spec = designed(random.form(2));
    const Area area = area_of(Board{}, spec, random.aim());
    const Piece& piece = *std::get<Compound>(area.shape).whole;
    for (int trial = 0; trial < 100; ++trial) {
      const Point point = area.origin + Point{random.between(-2500, 2500), random.between(-2500, 2500),
                                              random.between(-250, 750)};
      const double gap = piece.gap(point.cast<double>());
      const Point direction{random.below(201) - 100, random.below(201) - 100, random.below(201) - 100};
      INFO(seed, " ", trial);
      if (std::abs(gap) > 2 && std::abs(gap) < 1e5)
        REQUIRE(piece.contains(stepped(point, direction, {static_cast<Coord>(std::abs(gap)) - 2})) ==
                (gap < 0));
      if (!piece.contains(point)) continue;
      ++inside;
      REQUIRE((point - area.origin).cast<double>().norm() <= static_cast<double>(spec.reach().steps + 3));
    }
  }
  CHECK(inside > 1000);
}

TEST_CASE("half and touch agree with counting points, wherever the count is clear") {
  int partial = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    RandomForms random{seed};
    const AreaSpec spec = designed(random.form(1));
    const Aim aim = random.aim();
    const Area half = area_of(Board{}, spec, aim, {.coverage = Coverage::half});
    const Area touch = area_of(Board{}, spec, aim, {.coverage = Coverage::touch});
    for (int trial = 0; trial < 20; ++trial) {
      const Point centre{3250 + 500 * random.below(8), 3250 + 500 * random.below(8), half_cell};
      int count = 0;
      bool met = false;
      for (Coord y = -240; y <= 240; y += 20) {
        for (Coord x = -240; x <= 240; x += 20) {
          const bool held = contains(half.shape, centre + Point{x, y, 0});
          count += held ? 1 : 0;
          met = met || held;
        }
      }
      INFO(seed, " ", trial, " ", count);
      if (std::abs(count - 312) > 30) CHECK(half.covers(centre, half_cell) == (count > 312));
      if (count > 25) CHECK(touch.covers(centre, half_cell));
      if (std::get<Compound>(touch.shape).whole->gap(centre.cast<double>()) > 420)
        CHECK_FALSE(touch.covers(centre, half_cell));
      partial += met && count < 625 ? 1 : 0;
    }
  }
  CHECK(partial > 50);
}

TEST_CASE("lit cells agree with one cell at a time, and none is outside a closed room") {
  const Board board{
      {wall({{35, 35}, {66, 33}, {68, 65}, {37, 70}, {35, 35}}), wall({{50, 38.3}, {52.1, 39.3}})}};
  const std::vector<Plan> room = board[ObstructionId{0}].points;
  Lighting lighting;
  std::size_t count = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    RandomForms random{seed};
    const Grid grid{24, 24, grid_for(static_cast<int>(seed))};
    Form form = random.form(seed % 2 == 0 ? 0 : 1);
    if (seed % 5 == 0) form.width = feet(1);
    const Area area = area_of(board, designed(form), random.aim(),
                              {.coverage = coverages[seed / 3 % 3], .grid = grid.kind()});
    std::vector<Cell> expected;
    for (std::int32_t row = 0; row < 24; ++row) {
      for (std::int32_t column = 0; column < 24; ++column) {
        const Point centre = raised(grid.centre({column, row}), half_cell);
        if (cell_exposure(board, area, centre).value_or(Cover::total) == Cover::total) continue;
        expected.push_back({column, row});
        CHECK(locate(room, plan(centre)) != Location::outside);
      }
    }
    INFO(seed);
    CHECK(lighting.lit_cells(board, grid, area, {}) == expected);
    count += expected.size();
  }
  CHECK(count > 1000);
}

}  // namespace
}  // namespace areacast::testing
