// The kernel against the brute-force reference, on awkward boards. A failure names its seed.
#include <iostream>
#include <map>
#include <utility>

#include "geometry/board/space.hpp"
#include "geometry/core/polygon.hpp"
#include "geometry/sight.hpp"
#include "tests/geometry/helpers.hpp"
#include "tests/geometry/on_target.hpp"
#include "tests/reference/awkward.hpp"

namespace areacast::testing {
namespace {

using reference::Awkward;
using reference::seeds;

/// One token, in the kernel and in the reference.
struct Twin {
  Body body;
  reference::Token token;
};

/// The same walls, but the last few are added one by one, and so is a solid that is then removed.
Board edited(const std::vector<Obstruction>& walls) {
  const auto late = walls.end() - std::min<std::ptrdiff_t>(std::ssize(walls), 2);
  Board board{{walls.begin(), late}};
  for (const Obstruction& wall : std::span{late, walls.end()}) board.add(wall);
  board.remove(board.add({.points = {{0, 0}, {5000, 0}, {0, 5000}}, .solid = true, .top = cell_steps}));
  return board;
}

/// One board, in the kernel and in the reference.
struct Scene {
  Awkward random;
  reference::World world;
  Board board;
  std::size_t first_turn;  ///< among the SIMD targets
  std::size_t casts = 0;   ///< the areas compared so far

  explicit Scene(int seed)
      : random(seed, grid_for(seed)),
        world{random.obstructions(seed % 4 == 1), random.measures()},
        board(seed % 7 == 3 ? edited(world.walls) : Board{world.walls}),
        first_turn(seed / 60) {}

  std::optional<Twin> stand_one() {
    for (int tries = 0; tries < 20; ++tries) {
      const Size size = random.size();
      const Plan spot = random.spot();
      const Point foot = raised(spot, random.one_in(4) ? random.height() : 0);
      const auto body = stand(board, size, foot, std::nullopt, world.rules.grid);
      const std::optional<reference::Token> token = world.stand(size, foot);
      REQUIRE(body.has_value() == token.has_value());
      if (token) return Twin{body.value(), *token};
    }
    return std::nullopt;
  }
};

/// Counts the answers of each kind, so that a test can show that its boards were worth trying.
using Tally = std::map<std::optional<Cover>, int>;

/// A long run says how much it compared.
void report(std::int64_t count, const char* what) {
  if (reference::is_long_run())
    std::cout << count << ' ' << what << " agree with the reference" << '\n' << std::flush;
}

void compare_token(const Scene& scene, const Area& area, const reference::Cast& cast, const Twin& twin,
                   Tally& tally) {
  const bool is_source = cast.source == &twin.token;
  std::vector<reference::Block> covered;
  for (const reference::Block& cube : twin.token.cubes) {
    const std::optional<bool> covers =
        is_source ? cast.spec.include_origin : reference::covers(scene.world, cast, cube.centre, cube.half);
    if (covers.value_or(area.covers(cube.centre, cube.half))) covered.push_back(cube);
  }
  const std::optional<Cover> expected =
      covered.empty() ? std::nullopt : std::optional{reference::cover(scene.world, cast, covered)};
  REQUIRE(exposure(scene.board, area, twin.body, is_source) == expected);
  if (expected == Cover::total && !is_source) REQUIRE(shield_of(scene.board, area, twin.body));
  ++tally[expected];
}

constexpr int layers = 5;
using CellMasks = std::map<std::pair<int, int>, std::pair<LayerMask, LayerMask>>;

/// The walls that come into the cell round a spot, which are all that can drop the samples of a cube there.
reference::World walls_near(const reference::World& world, const Plan& spot) {
  reference::World near{.rules = world.rules};
  std::ranges::copy_if(world.walls, std::back_inserter(near.walls), [&](const Obstruction& wall) {
    return bounds_of(wall.points).meets(Rect::around(spot, cell_reach(world.rules.grid)));
  });
  return near;
}

/// The covered and the lit layers of each of the board's cells, by the reference.
CellMasks expected_cells(const Scene& scene, const Area& area, const reference::Cast& cast, Tally& tally) {
  CellMasks masks;
  std::optional<reference::World> near;
  for (int index = 0; index < Awkward::cells * Awkward::cells * layers; ++index) {
    const int layer = index % layers;
    if (layer == 0) near.reset();
    const Cell cell{scene.random.first_cell().column + index / layers % Awkward::cells,
                    scene.random.first_cell().row + index / layers / Awkward::cells};
    const Point centre = scene.world.cell_centre(cell, layer);
    const bool kernel_covers = area.covers_cell(centre);
    if (reference::covers_cell(scene.world, cast, centre).value_or(kernel_covers) != kernel_covers)
      FAIL("coverage of ", cell_name(cell), " in layer ", layer);
    if (!kernel_covers) continue;
    if (!near) near = walls_near(scene.world, plan(centre));
    const Cover cover = reference::cover(scene.world, cast, {near->block(centre, centre, half_cell)});
    if (cell_exposure(scene.board, area, centre) != cover)
      FAIL("cover of ", cell_name(cell), " in layer ", layer);
    auto& [covered, lit] = masks[{cell.column, cell.row}];
    covered |= 1U << layer;
    lit |= cover != Cover::total ? 1U << layer : 0;
    ++tally[cover];
  }
  return masks;
}

void compare_cells(const Scene& scene, const Area& area, const CellMasks& expected, Lighting& lighting) {
  // A long run has areas enough to give each of them one target.
  const std::size_t first_turn = reference::is_long_run() ? scene.casts + scene.first_turn : 0;
  const std::size_t turns = reference::is_long_run() ? 1 : OnTarget::all().size();
  for (std::size_t turn = first_turn; turn < first_turn + turns; ++turn) {
    INFO("target ", std::string{hwy::TargetName(OnTarget::all()[turn % OnTarget::all().size()])});
    const OnTarget target{turn};
    // All layers at once, and then one at a time, which takes other paths.
    std::array<CellMasks, 2> found;
    for (int layer = -1; layer < layers; ++layer) {
      const LayerRange range = layer < 0 ? LayerRange{} : LayerRange{{layer}, {layer}};
      for (const CellStack& stack : lighting.light(scene.board, scene.random.grid(), area, range)) {
        const Cell first = scene.random.first_cell();
        const LayerMask compared = stack.first.index == 0 ? layer_bits(0, layers - 1) : 0;
        if (stack.cell.column < first.column || stack.cell.row < first.row || (stack.covered & compared) == 0)
          continue;
        auto& [covered, lit] = found[layer < 0 ? 0 : 1][{stack.cell.column, stack.cell.row}];
        covered |= stack.covered & compared;
        lit |= stack.lit & compared;
      }
    }
    REQUIRE(found[0] == expected);
    REQUIRE(found[1] == expected);
  }
}

/// Places one area in the kernel and in the reference, and compares every result.
void compare_cast(Scene& scene, const Twin& user, const Twin& other, Lighting& lighting, Tally& tally) {
  const reference::Request request = scene.random.request(user.token, other.token);
  INFO("shape ", static_cast<int>(request.spec.shape));
  const Aim aim{.user = request.user != nullptr ? &user.body : nullptr,
                .at = request.at,
                .at_token = request.at_token != nullptr ? &other.body : nullptr,
                .toward = request.toward,
                .heading = request.heading,
                .range = request.range,
                .must_see = request.must_see,
                .floating = request.floating};
  const auto placed = place(scene.board, request.spec, aim, scene.world.rules);
  const auto expected = reference::cast(scene.world, request);
  REQUIRE(placed.index() == expected.index());
  if (const auto* refusal = std::get_if<Misplacement>(&expected)) {
    REQUIRE(std::get<Misplacement>(placed) == *refusal);
    return;
  }
  const Area& area = std::get<Placement>(placed).area;
  const auto& cast = std::get<reference::Cast>(expected);
  REQUIRE(area.origin == cast.origin);
  REQUIRE(area.starts.front() == cast.starts.front());
  REQUIRE(std::get<Placement>(placed).moved_by.has_value() == cast.moved);
  compare_token(scene, area, cast, user, tally);
  compare_token(scene, area, cast, other, tally);
  compare_cells(scene, area, expected_cells(scene, area, cast, tally), lighting);
  ++scene.casts;
}

/// Three areas on each board that has room for them, besides those that are refused.
void compare_areas(std::ranges::iota_view<int, int> boards, std::optional<Coverage> coverage,
                   const char* what) {
  Lighting lighting;  // one for all boards, so that a stale cache would show
  Tally tally;
  std::int64_t areas = 0;
  for (const int seed : boards) {
    INFO("seed ", seed);
    Scene scene{seed};
    if (coverage) scene.world.rules.coverage = *coverage;
    for (int tries = 0; tries < 20 && scene.casts < 3; ++tries) {
      const std::optional<Twin> user = scene.stand_one();
      const std::optional<Twin> other = scene.stand_one();
      if (user && other) compare_cast(scene, *user, *other, lighting, tally);

      const auto door =
          static_cast<std::uint32_t>(scene.random.between(0, std::ssize(scene.world.walls) - 1));
      bool& open = scene.world.walls[door].starts_open;
      open = !open;
      scene.board.set_open(ObstructionId{door}, open);
    }
    areas += static_cast<std::int64_t>(scene.casts);
  }
  std::int64_t answers = 0;
  for (const Cover cover : {Cover::none, Cover::half, Cover::three_quarters, Cover::total}) {
    CHECK(tally[cover] > std::ssize(boards));
    answers += tally[cover];
  }
  report(areas, what);
  report(answers, "covers of cubes and tokens in them");
}

}  // namespace

TEST_CASE("lines and points agree with the reference") {
  std::int64_t lines = 0;
  std::int64_t blocked = 0;
  for (const int seed : seeds(300, 1'000'000)) {
    INFO("seed ", seed);
    const OnTarget target{static_cast<std::size_t>(seed / 15)};
    Scene scene{seed};
    for (std::size_t line = 0; line < 100; ++line) {
      const Point p = scene.random.point();
      const Point q = scene.random.one_in(10) ? raised(plan(p), scene.random.height()) : scene.random.point();
      const Sense sense = scene.random.one_in(4) ? Sense::sight : Sense::effect;
      const std::optional<reference::Ratio> share = scene.world.blocked(p, q, sense);
      const std::optional<Blockage> blockage = first_blockage(scene.board, p, q, sense);
      if (is_blocked(scene.board, p, q, sense) != share.has_value() ||
          blockage.has_value() != share.has_value())
        FAIL("whether line ", line, " is blocked");
      if (share && blockage->at != reference::rounded(p, q - p, *share))
        FAIL("where line ", line, " is blocked");
      if (line % 4 == 0 || !reference::is_long_run()) {
        REQUIRE(is_free(scene.board, p) == scene.world.free(p));
        REQUIRE(surface_below(scene.board, p) == scene.world.surface_below(p));
      }
      ++lines;
      blocked += share ? 1 : 0;
    }
  }
  CHECK(4 * blocked > lines);
  CHECK(4 * blocked < 3 * lines);
  report(lines, "lines");
}

TEST_CASE("lines of any length that pass within a step of a wall's end agree with the reference") {
  int lines = 0;
  int blocked = 0;
  for (const int seed : seeds(2000, 400'000)) {
    INFO("seed ", seed);
    Awkward random{seed};
    const auto within = [&](Coord most) {
      return Plan{random.between(-most, most), random.between(-most, most)};
    };
    const auto of_any_length = [&] { return within(Coord{4} << random.between(0, 18)); };
    const Plan end = within(random.one_in(2) ? coord_limit - (1 << 21) : 5000);
    const reference::World world{{{{end, end + of_any_length()}}}};
    const OnTarget target{static_cast<std::size_t>(seed)};
    const Board board{world.walls};
    for (int line = 0; line < 10; ++line) {
      const Plan half = of_any_length();
      const Point p = raised(end - half, 9);
      const Point q = raised(end + half * random.between(0, 1) + within(1), 9);
      const bool expected = world.blocked(p, q, Sense::effect).has_value();
      if (is_blocked(board, p, q) != expected) FAIL("whether line ", line, " is blocked");
      ++lines;
      blocked += expected ? 1 : 0;
    }
  }
  CHECK(5 * blocked > lines);
  report(lines, "lines past a wall's end");
}

TEST_CASE("tokens, sight and distances agree with the reference") {
  Tally tally;
  for (const int seed : seeds(1000, 100'000)) {
    INFO("seed ", seed);
    const OnTarget target{static_cast<std::size_t>(seed / 15)};
    Scene scene{seed};
    const std::optional<Twin> a = scene.stand_one();
    const std::optional<Twin> b = scene.stand_one();
    if (!a || !b) continue;
    REQUIRE(a->body.anchor == a->token.anchor);
    REQUIRE(a->body.outline == a->token.outline);
    for (const Sense sense : {Sense::sight, Sense::effect}) {
      REQUIRE(has_line(scene.board, a->body, b->body, sense) ==
              reference::has_line(scene.world, a->token, b->token, sense));
    }
    const Cover cover = reference::cover_between(scene.world, a->token, b->token);
    REQUIRE(cover_between(scene.board, a->body, b->body) == cover);
    ++tally[cover];

    const Ruler ruler = scene.world.rules.ruler();
    const Coord distance = distance_between(a->body, b->body, ruler).steps;
    const auto within = [&](Coord limit) {
      return std::any_of(b->token.cubes.begin(), b->token.cubes.end(), [&](const reference::Block& cube) {
        return scene.world.within(a->token, cube.centre, limit, ruler.diagonals);
      });
    };
    REQUIRE(within(distance));
    if (distance > 0) REQUIRE_FALSE(within(distance - 1));
  }
  CHECK(tally.size() == 4);
  report(tally[Cover::none] + tally[Cover::half] + tally[Cover::three_quarters] + tally[Cover::total],
         "pairs of tokens");
}

TEST_CASE("areas agree with the reference, on every SIMD target") {
  compare_areas(seeds(150, 340'000), std::nullopt, "areas");
}
TEST_CASE("the half rule agrees with the reference") {
  compare_areas(seeds(30, 2000), Coverage::half, "areas under half");
}
TEST_CASE("the touch rule agrees with the reference") {
  compare_areas(seeds(30, 2000), Coverage::touch, "areas under touch");
}

}  // namespace areacast::testing
