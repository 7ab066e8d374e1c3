// Laws that hold for any script, tried on seeded random ones.
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <algorithm>

#include "sim/files/output/log.hpp"
#include "sim/rules/queries/odds.hpp"
#include "tests/sim/files/playing.hpp"

namespace areacast {
namespace {

constexpr std::string_view arena = R"(map:
  size: [9, 9]
  walls: [{points: [[20, 0], [20, 20]]}, {id: gate, kind: door, points: [[20, 20], [20, 30]]}]
  solids: [{points: G7, top: 5}]
features:
  f0: {area: 10 ft sphere, save: {ability: dex, success: half}, damage: 2d6 fire + 1d4 cold, push: 10}
  f1: {attack: 4, damage: 2d4 + 1 slashing, save: {ability: str, success: half}, conditions: [prone]}
  f2: {area: 10 ft sphere, lingers: true, duration: 3 rounds, concentration: true, acts: [appear, enter, turn_end], damage: 1d6, push: 5}
  f3: {area: 10 ft aura, duration: 4 rounds, concentration: true, modifiers: {ac: power, max_hp: 3}}
  f4: {duration: 2 rounds, save: {ability: wis, repeat: turn_end}, conditions: [stunned], concentration: true}
  f5: {heal: 3d6, temp_hp: 2, uses: {regain: recharge 5-6}}
  f6: {area: 5 ft sphere, lingers: true, duration: 2 rounds, obscures: fog, spreads: true, conditions: [incapacitated]}
  f7: {area: 10 ft aura, always: true, while: not incapacitated, target: {attitude: friendly}, modifiers: {save_bonus: power}}
tokens:
  - {id: t0, at: B2, team: a, hp: 25, stats: {power: 1}, has: [f7]}
  - {id: t1, at: C5, team: a, hp: 12, stats: {power: 2}, resist: [fire], has: [f7]}
  - {id: t2, at: F3, team: b, hp: 40, size: large, vulnerable: [cold], evasion: dex}
  - {id: t3, at: F6, team: b, hp: 18, stats: {power: 2}, conditions: [restrained]}
script:
)";

std::string random_line(Dice& dice) {
  const auto token = [&] { return fmt::format("t{}", dice.roll(4) - 1); };
  const auto cell = [&] { return cell_name({dice.roll(8) - 1, dice.roll(8) - 1}); };
  const int feature = dice.roll(7) - 1;
  const std::string user = token();
  switch (dice.roll(12)) {
    case 1: return fmt::format("move: {{token: {}, to: {}}}", user, cell());
    case 2: return fmt::format("place: {{token: {}, at: {}}}", user, cell());
    case 3: return dice.roll(2) == 1 ? "open: gate" : "close: gate";
    case 4: return fmt::format("end: {{by: {}}}", user);
    case 5: return fmt::format("wait: {} rounds", dice.roll(2));
    case 6:
    case 7: return "next: turn";
    case 8: return fmt::format("heal: {{token: {}, amount: 20}}", user);
    default:
      return fmt::format("use: {{feature: f{}, by: {}, at: {}}}", feature, user,
                         feature % 2 == 0 && feature != 4 ? cell() : token());
  }
}

Json state_of(const Encounter& encounter) {
  Json state{encounter.zones.size(), encounter.now.time.count()};
  for (const TokenId id : encounter.present()) state.push_back(token_result(encounter, id));
  return state;
}

void check_laws(const Encounter& encounter) {
  for (const TokenId id : encounter.present()) {
    const Token& token = encounter[id];
    CHECK(token.wounds >= 0);
    CHECK(token.wounds <= *token.max_hp());
    if (token.is_down() || token.profile->is(State::incapacitated)) CHECK_FALSE(token.concentrating);
    for (const Effect& effect : token.effects) {
      const Casting& casting = *effect.casting;
      const auto applies = [&](const Effect& other) {
        return other.applies && other.casting->feature().name == casting.feature().name;
      };
      CHECK(std::ranges::count_if(token.effects, applies) == 1);
      if (casting.ends) CHECK(casting.ends->time >= encounter.now.time);
      if (casting.feature().concentration) CHECK(encounter[*casting.by].concentrating == effect.casting);
    }
    for (const Zone& zone : encounter.zones) {
      const bool has_effect = std::ranges::contains(token.effects, zone.casting, &Effect::casting);
      CHECK(std::ranges::contains(zone.inside, id) == has_effect);
      if (!zone.casting->feature().target.attitudes.empty()) continue;
      CHECK(std::ranges::contains(zone.inside, id) ==
            (zone.area->exposure(id, *token.body).value_or(Cover::total) != Cover::total));
    }
  }
}

TEST_CASE("random scripts keep the rules' laws, and a refused step or a copy changes nothing") {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Dice dice{Seed{seed}};
    std::string text{arena};
    for (int i = 0; i < 60; ++i) text += "  - " + random_line(dice) + "\n";
    INFO(text);
    const Scenario scenario = parse_scenario(text, "test.yaml");
    Encounter encounter = scenario.start;
    for (const ScriptLine& line : scenario.script) {
      INFO("line ", line.source.line);
      const Encounter before = encounter;
      const Json was = state_of(encounter);
      const Played played = play(encounter, line.order);
      CHECK_FALSE(narrate(played, encounter).empty());
      CHECK(state_of(before) == was);
      refused += played.outcome.refusal ? 1 : 0;
      if (played.outcome.refusal) CHECK(state_of(encounter) == was);
      check_laws(encounter);
    }
  }
  CHECK(refused > 100);
}

TEST_CASE("exact odds agree with rolled dice") {
  for (const char* use :
       {"{feature: f0, by: t0, at: F5.nw, force: true}", "{feature: f1, by: t2, targets: [t3]}"}) {
    const Scenario scenario = parse_scenario(fmt::format("{}  - use: {}", arena, use), "test.yaml");
    const Step& step = scenario.script[0].order.step;
    const Outcome preview = scenario.start.preview(*step.use());
    REQUIRE_FALSE(preview.results.empty());
    constexpr int runs = 20'000;
    std::vector<double> damage(preview.results.size());
    std::vector<double> failed(preview.results.size());
    for (std::uint64_t seed = 0; seed < runs; ++seed) {
      Encounter encounter = scenario.start;
      encounter.dice = Dice{Seed{seed}};
      const Outcome outcome = encounter.apply(step);
      for (std::size_t i = 0; i < damage.size(); ++i) {
        damage[i] += static_cast<double>(*outcome.results[i].damage);
        failed[i] += outcome.results[i].save && !outcome.results[i].save->success ? 1 : 0;
      }
    }
    for (std::size_t i = 0; i < damage.size(); ++i) {
      const Odds odds = odds_of(scenario.start, *step.use(), preview, preview.results[i]);
      CHECK(std::abs(damage[i] / runs - odds.damage.mean()) < 0.12);
      CHECK(std::abs(failed[i] / runs - odds.fail_chance) < 0.015);
    }
  }
}

TEST_CASE("adding a step leaves the other rolls alone") {
  const std::string last = "  - use: {feature: f0, at: t2}\n";
  const Json alone = results_of(std::string{arena} + last).back();
  CHECK(
      results_of(std::string{arena} + "  - use: {feature: f5, by: t1}\n  - wait: 1 round\n" + last).back() ==
      alone);
  CHECK(results_of("seed: 5\n" + std::string{arena} + last).back() != alone);
}

}  // namespace
}  // namespace areacast
