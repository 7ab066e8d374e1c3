// Targets and places that are chosen by rule.
#include "sim/play/picks.hpp"
#include "tests/sim/rules/table_top.hpp"

namespace areacast {
namespace {

Character member_of(std::string_view team, Amount hp = 20) { return {.team = Team{team}, .max_hp = hp}; }

TEST_CASE("a pick takes the nearest or the weakest of the foes that are in range") {
  TableTop table;
  const TokenId archer = table.add("archer", "A1", member_of("party"));
  table.add("friend", "B1", member_of("party", 1));
  const TokenId near = table.add("near", "C1", member_of("horde"));
  const TokenId weak = table.add("weak", "F1", member_of("horde", 5));
  table.add("beyond", "T1", member_of("horde", 2));
  const auto picked = [&](TargetPick::Rule rule, Amount count) {
    const FeatureRef bow = make_feature("bow", [&](Feature& feature) {
      feature.range = {Range::Kind::length, feet(30)};
      feature.target.count = count;
      feature.damage = parse_damage("1 piercing");
    });
    return picks(table.encounter,
                 {.step = {step::Use{.feature = bow, .by = archer}}, .pick = TargetPick{rule}});
  };
  CHECK(picked(TargetPick::Rule::nearest, 1) == Tokens{near});
  CHECK(picked(TargetPick::Rule::weakest, 1) == Tokens{weak});
  CHECK(picked(TargetPick::Rule::weakest, 3) == Tokens{weak, near});
}

TEST_CASE("a token walks toward a foe until that foe is in reach, or its speed runs out") {
  TableTop table;
  Character walker = member_of("party");
  walker.speed = feet(30);
  const TokenId knight = table.add("knight", "A1", walker);
  table.add("orc", "J1", member_of("horde"));
  const auto column_after_walk = [&] {
    table.play(step::Move{place_near_foe(table.encounter, knight, TargetPick::Rule::nearest).value()});
    return table.encounter.map->grid.cell_at(plan(table[knight].foot)).column;
  };
  CHECK(column_after_walk() == 6);
  CHECK(column_after_walk() == 8);
  CHECK_FALSE(place_near_foe(table.encounter, knight, TargetPick::Rule::nearest));
}

}  // namespace
}  // namespace areacast
