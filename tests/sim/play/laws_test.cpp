// Laws that hold after every step of any script, and between a run played alone and one of many.
#include <doctest/doctest.h>

#include <algorithm>

#include "sim/files/script/simulation_report.hpp"
#include "sim/rules/queries/place_area.hpp"
#include "sim/rules/queries/targeting.hpp"
#include "tests/sim/play/random_script.hpp"

namespace areacast {
namespace {

void check_token(const Encounter& encounter, TokenId id) {
  const Token& token = encounter[id];
  INFO(token.id());
  REQUIRE(token.wounds >= 0);
  REQUIRE(token.wounds <= std::max<Amount>(0, *token.max_hp()));
  REQUIRE(token.temp_hp >= 0);
  if (token.is_down() || token.profile->is(State::incapacitated)) REQUIRE_FALSE(token.concentrating);
  REQUIRE(std::ranges::equal(token.profile->stats, profile_of(token, *encounter.rules).stats));
  REQUIRE(std::ranges::contains(encounter.present_in(plan(token.body->box)), id));
  for (const Effect& effect : token.effects) {
    const auto applies = [&](const Effect& other) {
      return other.applies && other.casting->feature().name == effect.casting->feature().name;
    };
    REQUIRE(std::ranges::count_if(token.effects, applies) == 1);
  }
}

void check_zone(const Encounter& encounter, const Zone& zone) {
  const Feature& feature = zone.casting->feature();
  INFO(feature.title);
  PlacedArea fresh = *zone.area;
  if (zone.follows) fresh = place_area(encounter, {.at = *fresh.source}, *zone.casting).value();
  fresh.adopt(encounter.board, feature.spreads);
  for (const TokenId id : encounter.present()) {
    INFO(encounter[id].id());
    const bool reached = fresh.exposure(id, *encounter[id].body).value_or(Cover::total) != Cover::total;
    const bool inside =
        reached && !zone.dormant && area_takes(encounter, *zone.use, feature, fresh.source, id);
    REQUIRE(std::ranges::contains(zone.inside, id) == inside);
  }
  if (!feature.always) return;
  const Token& source = encounter[*zone.casting->by];
  REQUIRE(zone.dormant == (source.is_down() || source.profile->is(State::incapacitated)));
}

/// Nothing that lasts has run out, or lost its concentration.
void check_lasting(const Encounter& encounter) {
  for (const CastingRef& casting : encounter.index.castings()) {
    INFO(casting->feature().title);
    if (casting->ends) REQUIRE(casting->ends->time >= encounter.now.time);
    if (casting->feature().concentration)
      REQUIRE(encounter[*casting->by].concentrating.get() == casting.get());
  }
}

TEST_CASE("random scripts keep the laws, and a preview or a refused step changes nothing") {
  int refused = 0;
  std::size_t zones = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const std::string text = random_scenario(Seed{seed}, 70);
    INFO(text);
    const Scenario scenario = parse_scenario(text, "random.yaml");
    Encounter encounter = scenario.start;
    encounter.dice = Dice{Seed{seed}};
    for (const ScriptLine& line : scenario.script) {
      INFO("line ", line.source.line);
      const std::string before = whole_state(encounter);
      const bool is_refused = play(encounter, line.order).outcome.refusal.has_value();
      if (is_refused || line.kind == "preview") REQUIRE(whole_state(encounter) == before);
      refused += is_refused ? 1 : 0;
      zones += encounter.zones.size();
      for (const TokenId id : encounter.present()) check_token(encounter, id);
      for (const Zone& zone : encounter.zones) {
        if (zone.area) check_zone(encounter, zone);
      }
      REQUIRE(encounter.index == Index{encounter.tokens, encounter.zones});
      check_lasting(encounter);
    }
  }
  CHECK(refused > 300);
  CHECK(refused < 60 * 70 / 2);
  CHECK(zones > 60 * 70 * 4);
}

TEST_CASE("after every step of the examples and the rulebook's scenarios, the index equals a rebuilt one") {
  int steps = 0;
  for (const char* folder : {AREACAST_SOURCE_DIR "/scenarios", AREACAST_SOURCE_DIR "/tests/rulebook"}) {
    for (const std::filesystem::path& file : std::filesystem::directory_iterator{folder}) {
      if (file.extension() != ".yaml") continue;
      const Scenario scenario = read_scenario(file);
      Encounter encounter = scenario.start;
      for (const ScriptLine& line : scenario.script) {
        INFO(file.string(), ":", line.source.line);
        play(encounter, line.order);
        REQUIRE(encounter.index == Index{encounter.tokens, encounter.zones});
        ++steps;
      }
    }
  }
  CHECK(steps > 300);
}

TEST_CASE("one of many runs ends as it does alone") {
  for (std::uint64_t seed = 100; seed < 130; ++seed) {
    const std::string text = random_scenario(Seed{seed}, 40);
    INFO(text);
    const Scenario scenario = parse_scenario(text, "random.yaml");
    const std::vector<Order> orders = orders_of(scenario);
    Runner runner{scenario.start, orders};
    for (std::uint64_t run = 1; run <= 25; ++run) {
      INFO("run ", run);
      Encounter alone = scenario.start;
      alone.dice = dice_of(Seed{seed}, RunNumber{run});
      const std::vector<std::size_t> refused = runner.play(alone.dice).refused;
      for (std::size_t index = 0; index < orders.size(); ++index) {
        const Played played = play(alone, orders[index]);
        if (scenario.script[index].kind != "preview")
          REQUIRE(std::ranges::contains(refused, index) == (played.outcome.refusal && !played.idle));
      }
      REQUIRE(whole_state(runner.end()) == whole_state(alone));
    }
  }
}

TEST_CASE("a memo that is full still gives the right values") {
  Memo memo;
  int made = 0;
  const auto square = [&](int number) {
    constexpr std::size_t megabyte = std::size_t{1} << 20;
    return *recall(&memo, [&](auto& key) { key(number); }, [&] { return ++made, number * number; }, megabyte);
  };
  for (int pass = 0; pass < 2; ++pass) {
    for (int number = 0; number < 100; ++number) REQUIRE(square(number) == number * number);
  }
  CHECK(made > 150);
  CHECK(made < 200);
}

}  // namespace
}  // namespace areacast
