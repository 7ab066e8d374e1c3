// How lasting effects and zones start, combine and end.
#include "tests/sim/rules/table_top.hpp"

namespace areacast {
namespace {

FeatureRef ward(Amount bonus, int rounds, bool concentration = false) {
  return make_feature("ward", [&](Feature& feature) {
    feature.traits.modifiers[Stat{"ac"}] = Expression{bonus};
    feature.duration = lasting_rounds(rounds);
    feature.concentration = concentration;
  });
}

TEST_CASE("of two effects of one feature the stronger applies, and the other takes over when it ends") {
  TableTop table;
  const TokenId knight = table.add("knight", "A1");
  table.play(step::Use{.feature = ward(4, 1), .targets = {knight}});
  table.play(step::Use{.feature = ward(1, 3), .targets = {knight}});
  CHECK(table.stat(knight, "ac") == 14);
  table.play(step::Wait{round_length});
  CHECK(table.stat(knight, "ac") == 11);
  table.play(step::Wait{2 * round_length});
  CHECK(table.stat(knight, "ac") == 10);
  CHECK(table.encounter.index.castings().empty());
}

TEST_CASE("a failed save for concentration ends the effect on every target") {
  TableTop table;
  const TokenId mage = table.add("mage", "A1");
  const TokenId knight = table.add("knight", "B1");
  table.play(step::Use{.feature = ward(2, 10, true), .by = mage, .targets = {mage, knight}});
  table.hurt(mage, 1, {.concentration = die_for(mage, 10)});
  CHECK(table.stat(knight, "ac") == 12);
  table.hurt(mage, 1, {.concentration = die_for(mage, 9)});
  CHECK(table.stat(knight, "ac") == 10);
  CHECK(table.stat(mage, "ac") == 10);
  CHECK_FALSE(table[mage].concentrating);
}

TEST_CASE("a casting lasts while its user concentrates, though its only target is gone") {
  TableTop table;
  const TokenId mage = table.add("mage", "A1");
  const TokenId knight = table.add("knight", "B1");
  const CastingId casting =
      table.play(step::Use{.feature = ward(2, 10, true), .by = mage, .targets = {knight}}).casting->id;
  CHECK(std::ranges::equal(table.encounter.index.holders_of(casting), std::array{knight}));
  table.play(step::Remove{knight});
  CHECK(table.encounter.index.holders_of(casting).empty());
  CHECK(table.encounter.index.castings().size() == 1);
  table.play(step::Remove{mage});
  CHECK(table.encounter.index.castings().empty());
}

TEST_CASE("an aura goes with its source, and a wall cuts it off") {
  TableTop table{{wall_at(50)}};
  const TokenId paladin = table.add("paladin", "B2");
  const TokenId squire = table.add("squire", "J2");
  const FeatureRef aura = make_feature("courage", [](Feature& feature) {
    feature.area = {.shape = ShapeKind::aura, .size = feet(10)};
    feature.traits.modifiers[Stat{"save_bonus"}] = Expression{3};
    feature.duration = lasting_rounds(10);
  });
  table.play(step::Use{.feature = aura, .by = paladin});
  CHECK(table.stat(squire, "save_bonus") == 0);
  table.put(paladin, "I2");
  CHECK(table.stat(squire, "save_bonus") == 3);
  table.put(paladin, "K2");
  CHECK(table.stat(squire, "save_bonus") == 0);
  table.put(squire, "L2");
  CHECK(table.stat(squire, "save_bonus") == 3);
  table.play(step::Remove{paladin});
  CHECK(table.stat(squire, "save_bonus") == 0);
  CHECK(table.encounter.zones.empty());
}

TEST_CASE("a zone that acts on moves strikes for each cell that is entered") {
  TableTop table;
  const TokenId orc = table.add("orc", "A3");
  const FeatureRef thorns = make_feature("thorns", [](Feature& feature) {
    feature.area = {.shape = ShapeKind::cube, .size = feet(25)};
    feature.damage = parse_damage("2 piercing");
    feature.lingers = true;
    feature.acts = {AreaTrigger::move};
  });
  table.play(step::Use{.feature = thorns, .at = table.encounter.map->grid.centre({4, 2})});
  CHECK(table.play(step::Move{{orc, Cell{4, 2}}}).path->length == feet(20));
  CHECK(table[orc].hp() == 14);
}

}  // namespace
}  // namespace areacast
