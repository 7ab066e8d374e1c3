// Many runs: their agreement with the exact odds and with each other.
#include <doctest/doctest.h>
#include <utility>

#include "sim/files/script/simulation_report.hpp"
#include "sim/rules/queries/odds.hpp"

namespace areacast {
namespace {

constexpr const char* arena = R"(
map: {size: [14, 10], walls: [{id: gate, kind: door, points: [[35, 0], [35, 17]]}]}
features:
  blast: {range: 150, area: {shape: sphere, radius: 20}, damage: 4d6 fire + 1d8 cold,
          save: {ability: dex, dc: 14, success: half}}
  gust: {like: blast, push: 15}
  daze: {like: blast, conditions: [blinded], duration: 1 round}
  bolt: {range: self, area: {shape: line, length: 60}, damage: 3d6 lightning, uses: 2,
         save: {ability: dex, dc: 12}}
  bow: {range: 40, attack: {against: ac, bonus: 5}, damage: 1d8 + 3 piercing}
  mend: {range: 60, heal: 1d8 + 2}
tokens:
  - {id: a, at: B2, team: us, hp: 24, stats: {ac: 12}}
  - {id: b, at: C6, team: us, hp: 15, stats: {ac: 16}, resist: [lightning]}
  - {id: c, at: E8, team: us, hp: 11, conditions: [prone]}
  - {id: x, at: I4, team: them, hp: 18, saves: {dex: 4}, resist: [fire]}
  - {id: y, at: I6, team: them, hp: 14, stats: {ac: 14}, vulnerable: [cold]}
  - {id: z, at: K7, team: them, hp: 30, size: large, immune: [cold]}
  - {id: statue, at: J9, team: them}
script:
)";

Scenario with_script(const std::string& script) { return parse_scenario(arena + script, "arena.yaml"); }

Tally tally_of(const Scenario& scenario, std::uint64_t runs, unsigned threads, Seed seed = Seed{7}) {
  return simulate(scenario.start, orders_of(scenario), {seed, runs, threads}).tally;
}

TEST_CASE("samples agree with the exact odds") {
  for (const std::string use : {"feature: blast, by: a, at: G6", "feature: daze, by: a, at: G6",
                                "feature: bow, by: b, targets: [y]"}) {
    INFO(use);
    const Scenario scenario = with_script("  - use: {" + use + "}");
    constexpr std::uint64_t runs = 10'000;
    const Tally tally = tally_of(scenario, runs, 2);
    const step::Use& asked = *scenario.script.front().order.step.use();
    const Outcome preview = scenario.start.preview(asked);
    REQUIRE_FALSE(preview.results.empty());
    for (const Result& result : preview.results) {
      const std::optional<Amount> hp = scenario.start[result.token].hp();
      if (!hp) continue;
      const Odds odds = odds_of(scenario.start, asked, preview, result);
      const Distribution left =
          odds.damage.mapped([&](Amount damage) { return std::max<Amount>(0, *hp - damage); });
      const Tally::OfToken& sample = tally.tokens[std::to_underlying(result.token)];
      // The whole width of an interval is four standard errors.
      const auto near = [](const Estimate& estimate, double exact) {
        return std::abs(estimate.value - exact) <= estimate.high - estimate.low;
      };
      CHECK(near(sample.mean_hp(), left.mean()));
      CHECK(near(sample.down.chance(runs), odds.drop_chance));
      for (const auto& [value, chance] : left.chances()) {
        const auto seen = static_cast<double>(sample.hp.contains(value) ? sample.hp.at(value) : 0);
        CHECK(std::abs(seen - runs * chance) <= 4 * std::sqrt(runs * chance) + 1);
      }
    }
  }
}

TEST_CASE("the tally is that of the runs played alone, on any number of threads") {
  for (const std::string feature : {"blast", "daze", "gust"}) {
    const Scenario scenario = with_script(R"(
  - repeat: 3
    steps:
      - use: {feature: )" + feature + R"(, by: a, at: J7}
      - use: {feature: bolt, by: z, toward: weakest}
      - use: {feature: mend, by: b, targets: weakest}
      - preview: {feature: blast, by: a, at: J7}
      - wait: 1 round)");
    constexpr std::uint64_t runs = 700;
    const Tally tally = tally_of(scenario, runs, 1);
    CHECK(tally == tally_of(scenario, runs, 5));
    CHECK(tally != tally_of(scenario, runs, 1, Seed{8}));
    CHECK(tally.refusals.size() == 1);  // the third bolt

    std::map<Amount, std::uint64_t> alone;
    for (std::uint64_t run = 1; run <= runs; ++run) {
      Encounter encounter = scenario.start;
      encounter.dice = dice_of(Seed{7}, RunNumber{run});
      for (const ScriptLine& line : scenario.script) play(encounter, line.order);
      ++alone[*encounter.tokens[5].hp()];
    }
    CHECK(alone == tally.tokens[5].hp);
  }
}

TEST_CASE("whether one in an aura is noticed is asked afresh in each run") {
  const Scenario scenario = parse_scenario(R"(
map: {size: [9, 9]}
features:
  halo: {area: 20 ft aura, always: true}
  smite: {target: {aura: halo, attitude: hostile}, damage: 10}
tokens:
  - {id: a, at: B2, team: x, conditions: [deafened], has: [halo]}
  - {id: b, at: C2, team: y, hp: 10}
script:
  - use: {conditions: [invisible], save: {dc: 11}, targets: b}
  - use: {feature: smite, by: a})",
                                           "halo.yaml");
  CHECK(tally_of(scenario, 1000, 1).tokens[1].down.chance(1000).value == doctest::Approx(0.5).epsilon(0.05));
}

TEST_CASE("intervals have their textbook values") {
  const Estimate half = Occurrence{50}.chance(100);
  CHECK(half.low == doctest::Approx(0.40383).epsilon(1e-4));
  CHECK(half.high == doctest::Approx(0.59617).epsilon(1e-4));
  CHECK(Occurrence{0}.chance(100).low == 0);
  CHECK(Occurrence{0}.chance(100).high == doctest::Approx(0.03699).epsilon(1e-4));
  const Estimate mean = Tally::OfToken{{{0, 50}, {10, 50}}}.mean_hp();
  CHECK(mean.value == 5);
  CHECK(mean.high == doctest::Approx(5 + 1.96 * 5 / std::sqrt(99)).epsilon(1e-4));
}

}  // namespace
}  // namespace areacast
