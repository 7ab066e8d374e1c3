// Initiative, turns, and uses that come back.
#include "tests/sim/rules/table_top.hpp"

namespace areacast {
namespace {

TEST_CASE("turns go by initiative, pass over those who are down, and take six seconds a round") {
  TableTop table;
  const std::array tokens{table.add("slow", "A1"), table.add("fast", "B1"), table.add("fallen", "C1")};
  Rolls rolls;
  for (const auto& [token, face] : std::views::zip(tokens, std::array{4, 18, 11}))
    rolls.initiative[token] = {face};
  table.play(step::Initiative{}, rolls);
  CHECK(table.encounter.acting() == tokens[1]);
  table.hurt(tokens[2], 20);
  table.play(step::Next{});
  CHECK(table.encounter.acting() == tokens[0]);
  CHECK(table.encounter.now.time == Seconds{0});
  table.play(step::Next{});
  CHECK(table.encounter.acting() == tokens[1]);
  CHECK(table.encounter.order.round == 2);
  CHECK(table.encounter.now.time == Seconds{6});
}

TEST_CASE("a use comes back with time, with a rest, or on a recharge roll") {
  TableTop table;
  const TokenId dragon = table.add("dragon", "A1");
  const auto spend = [&](Uses uses) {
    uses.pool = Word{"breath"};
    const step::Use use{.feature = make_feature("breath", [&](Feature& feature) { feature.uses = uses; }),
                        .by = dragon};
    table.play(use);
    return [&table, use] { return table.attempt(use).refusal.has_value(); };
  };
  SUBCASE("time") {
    const auto is_spent = spend({.after = Seconds{60}});
    table.play(step::Wait{Seconds{54}});
    CHECK(is_spent());
    table.play(step::Wait{Seconds{6}});
    CHECK_FALSE(is_spent());
  }
  SUBCASE("rest") {
    const auto is_spent = spend({.rest = Rest::long_rest});
    table.play(step::TakeRest{Rest::short_rest});
    CHECK(is_spent());
    table.play(step::TakeRest{Rest::long_rest});
    CHECK_FALSE(is_spent());
  }
  SUBCASE("recharge") {
    const auto is_spent = spend({.recharge = 5});
    table.play(step::Next{}, {.recharge = die_for(dragon, 4)});
    CHECK(is_spent());
    table.play(step::Next{}, {.recharge = die_for(dragon, 5)});
    CHECK_FALSE(is_spent());
  }
}

TEST_CASE("a time is written in rounds only if it is a whole number of them") {
  CHECK(time_text(Seconds{12}) == "2 rounds");
  CHECK(time_text(Seconds{61}) == "1 minute 1 second");
  CHECK(time_text(Seconds{5400}) == "1 hour 30 minutes");
  CHECK(time_text(Seconds{0}) == "no time");
}

}  // namespace
}  // namespace areacast
