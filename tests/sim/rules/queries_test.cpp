// What can be asked of an encounter without changing it.
#include "sim/rules/queries/odds.hpp"
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/permission.hpp"
#include "sim/rules/queries/positions.hpp"
#include "tests/sim/rules/table_top.hpp"

namespace areacast {
namespace {

TEST_CASE("a door bars a path and sight until it is open") {
  Obstruction door = wall_at(20);
  door.kind = ObstructionKind::door;
  TableTop table{{door}, {{"gate"}}};
  const TokenId guard = table.add("guard", "B2");
  const TokenId thief = table.add("thief", "H2");
  const step::Move move{{guard, Cell{6, 1}}};
  CHECK(path_for(table.encounter, move).error().reason == Reason::no_way);
  CHECK_FALSE(sees(table.encounter, guard, thief));
  table.play(step::SetOpen{"gate"});
  CHECK(path_for(table.encounter, move).value().length == feet(25));
  CHECK(sees(table.encounter, guard, thief));
}

TEST_CASE("a token stands on a crate, and has no room in a pillar") {
  const Obstruction pillar{.points = {{0, 0}, {500, 0}, {500, 500}, {0, 500}}, .solid = true};
  Obstruction crate = pillar;
  crate.top = feet(4).steps;
  const Point foot{250, 250, 0};
  CHECK(body_at(TableTop{{crate}}.encounter, Size::medium, foot).value()->elevation() == crate.top);
  const auto refused = body_at(TableTop{{pillar}, {{"pillar"}}}.encounter, Size::medium, foot);
  REQUIRE_FALSE(refused);
  CHECK(refused.error().reason == Reason::no_room);
  CHECK(refused.error().detail == "pillar");
}

TEST_CASE("teams are hostile to each other, and a token with none is indifferent") {
  TableTop table;
  const TokenId knight = table.add("knight", "A1", {.team = Team{"party"}});
  const auto toward_knight = [&](const char* id, Team team) {
    return attitude(table.encounter, knight, table.add(id, "C3", {.team = team}));
  };
  CHECK(toward_knight("mage", Team{"party"}) == Attitude::friendly);
  CHECK(toward_knight("orc", Team{"horde"}) == Attitude::hostile);
  CHECK(toward_knight("cow", Team{}) == Attitude::indifferent);
}

TEST_CASE("a maneuver needs training first, and then stamina") {
  const FeatureRef lunge = make_feature("lunge", [](Feature& feature) {
    feature.type = FeatureType::maneuver;
    feature.level = 2;
  });
  TableTop table;
  Character trained{.training = {Word{"martial"}}};
  trained.stats[Stat{"stamina"}] = 3;
  const step::Use by_farmer{.feature = lunge, .by = table.add("farmer", "A1")};
  const step::Use by_knight{.feature = lunge, .by = table.add("knight", "B1", trained)};
  CHECK(check_user(table.encounter, by_farmer).value().reason == Reason::not_trained);
  table.play(by_knight);
  CHECK(table.stat(*by_knight.by, "stamina") == 1);
  CHECK(check_user(table.encounter, by_knight).value().reason == Reason::no_stamina);
}

TEST_CASE("a preview's odds are exact") {
  const FeatureRef burst = make_feature("burst", [](Feature& feature) {
    feature.area = {.size = feet(10)};
    feature.save = {Stat{"dex"}, Expression{16}, SaveRule::Success::half};
    feature.damage = parse_damage("1d4 fire");
  });
  TableTop table;
  const step::Use use{.feature = burst, .at = table.add("rat", "C3", {.max_hp = 2})};
  const Outcome preview = table.encounter.preview(use);
  const Odds odds = odds_of(table.encounter, use, preview, preview.results.at(0));
  CHECK(odds.fail_chance == doctest::Approx(0.75));
  CHECK(odds.damage.mean() == doctest::Approx(0.75 * 2.5 + 0.25 * 1));
  CHECK(odds.drop_chance == doctest::Approx(0.75 * 0.75 + 0.25 * 0.25));
}

}  // namespace
}  // namespace areacast
