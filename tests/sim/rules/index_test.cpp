// The look-ups that an encounter keeps.
#include "tests/sim/rules/table_top.hpp"

namespace areacast {
namespace {

TEST_CASE("sorted pairs hold a pair once, and give those of one key in order") {
  SortedPairs<int, char> pairs;
  for (const auto& [from, to] : {std::pair{2, 'z'}, {1, 'b'}, {2, 'a'}, {2, 'z'}, {3, 'c'}})
    pairs.add(from, to);
  CHECK(std::ranges::to<std::string>(pairs.of(2)) == "az");
  CHECK(pairs.between(2, 9).size() == 3);
  pairs.erase(2, 'a');
  pairs.erase(2, 'q');
  CHECK(std::ranges::to<std::string>(pairs.of(2)) == "z");
  pairs.erase(2);
  CHECK(pairs == SortedPairs<int, char>{{{3, 'c'}, {1, 'b'}}});
}

TEST_CASE("a token is found by its present name and place only") {
  TableTop table;
  const TokenId orc = table.add("orc", "A1");
  const Index& index = table.encounter.index;
  const Index before = index;

  auto renamed = std::make_shared<Character>(*table[orc].character);
  renamed->name = "War Chief";
  table.play(step::Set{orc, renamed});
  CHECK(std::ranges::equal(index.tokens_named("warchief"), std::array{orc}));
  CHECK(index != before);
  table.play(step::Set{orc, std::make_shared<const Character>(Character{"orc", "orc"})});
  CHECK(index.tokens_named("war chief").empty());
  CHECK(index == before);

  const Rect corner{{0, 0}, {400, 400}};
  CHECK(table.encounter.present_in(corner) == std::vector{orc});
  table.put(orc, "F6");
  CHECK(table.encounter.present_in(corner).empty());
  table.play(step::Remove{orc});
  CHECK_FALSE(table.encounter.with_id("orc"));
  CHECK(index == Index{});
}

TEST_CASE("a conjured wall takes no number among the walls that have no id") {
  TableTop table{{wall_at(10), wall_at(20)}, {{"Great Gate"}}};
  const Encounter& encounter = table.encounter;
  const FeatureRef barrier = make_feature("barrier", [](Feature& feature) {
    feature.wall = {feet(100), feet(10)};
    feature.duration = lasting_rounds(1);
  });
  table.play(step::Use{.feature = barrier, .path = wall_at(30).points});
  const ObstructionId drawn = table.play(step::Draw{wall_at(40)}).drawn.value();
  CHECK(encounter.obstructions_named("great-gate") == std::vector{ObstructionId{0}});
  CHECK(encounter.obstructions_named("wall1").empty());
  CHECK(encounter.name_of(ObstructionId{1}) == "wall2");
  CHECK(encounter.obstructions_named("barrier").size() == 1);
  CHECK(encounter.name_of(drawn) == "wall3");

  table.play(step::Wait{round_length});
  CHECK(encounter.obstructions_named("barrier").empty());
  CHECK(encounter.obstructions_named("wall3") == std::vector{drawn});
  CHECK(encounter.obstructions_named("wall4").empty());
}

}  // namespace
}  // namespace areacast
