// Aims, picks and repeats, as a scenario writes them.
#include <doctest/doctest.h>

#include "sim/files/script/verdict.hpp"

namespace areacast {
namespace {

constexpr const char* field = R"(
map: {size: [30, 20]}
features:
  blast: {range: 150, area: {shape: sphere, radius: 20}, damage: 8d6 fire}
  breath: {range: self, area: {shape: cone, length: 30}, damage: 6d6 cold}
  bow: {range: 100, damage: 5 piercing}
  balm: {range: 150, area: {shape: sphere, radius: 10}, heal: 5}
tokens:
  - {id: mage, at: B11, team: party, hp: 20}
  - {id: knight, at: M11, team: party, hp: 40}
  - {id: orc, at: N11, team: foes, hp: 9}
  - {id: imp, at: L11, team: foes, hp: 4}
script:
)";

/// Plays the script, and gives what it expected in vain.
std::string faults_of(const std::string& script) {
  Scenario scenario = parse_scenario(field + script, "field.yaml");
  std::string faults;
  for (const ScriptLine& line : scenario.script) {
    for (const Mismatch& mismatch : play_line(scenario.start, line).mismatches)
      faults += mismatch_text(mismatch);
  }
  return faults;
}

TEST_CASE("a friend is caught only when allowed") {
  CHECK(faults_of(R"(
  - aim: {feature: blast, by: mage}
    expect: {targets: [orc], goal: damage, runners_up: [{targets: [imp], score: 4}]}
  - aim: {feature: blast, by: mage, allow: knight, goal: targets}
    expect: {targets: [orc, imp, knight], score: 2, at: [62.5, 52.5, 2.5], runners_up: null}
  - aim: {feature: blast, by: mage, allow: friends, goal: drops}
    expect: {targets: [orc, imp, knight]}
  - aim: {feature: breath, by: mage}
    expect: {refused: no_placement}
  - aim: {feature: balm, by: mage}
    expect: {targets: [mage], runners_up: [{targets: [knight]}]}
  )") == "");
}

TEST_CASE("a burst goes over a friend's head, unless a roof is in the way") {
  CHECK(faults_of(R"(
  - set: {token: orc, size: large}
  - set: {token: imp, size: large}
  - place: {token: imp, at: K11}
  - use: {feature: blast, by: mage, at: best, goal: targets, rolls: {damage: 1}}
    expect: {targets: [orc, imp], results: {orc: {damage: 1}}}
  - aim: {feature: blast, by: orc, goal: targets, allow: imp}
    expect: {score: 1}
  - place: {token: imp, at: K10}
  - add: {id: squire, at: M10, team: party}
  - add: {id: page, at: M12, team: party}
  - aim: {feature: blast, by: mage, goal: targets}
    expect: {score: 2}
  - draw: {solid: {points: [[0, 0], [150, 0], [150, 100], [0, 100]], bottom: 10, top: 11}}
  - aim: {feature: blast, by: mage, goal: targets}
    expect: {score: 1}
  )") == "");
}

TEST_CASE("rules pick among those standing, and a token that is down does not act") {
  CHECK(faults_of(R"(
  - use: {feature: bow, by: orc, targets: nearest}
    expect: {targets: [knight]}
  - use: {feature: bow, by: orc, targets: [weakest]}
    expect: {targets: [mage]}
  - use: {feature: breath, by: orc, targets: nearest}
    expect: {targets: [knight, imp]}
  - use: {feature: bow, by: imp, targets: [mage]}
  - repeat: {times: 2, steps: [{repeat: 2, steps: [{use: {feature: bow, by: mage, targets: nearest}}]}]}
  - use: {feature: blast, by: mage, at: best}
  - show: orc
    expect: {hp: 0}
  - show: mage
    expect: {hp: 15}
  )") == "");
  CHECK(faults_of("  - use: {feature: breath, by: mage, toward: best}").contains("no_placement"));
}

TEST_CASE("rules pick the same in a great crowd") {
  CHECK(faults_of(R"(
  - add: {id: friend, at: C3, count: 40, team: party, hp: 30}
  - add: {id: far, at: AD20, team: foes, hp: 1}
  - use: {feature: bow, by: mage, targets: weakest, rolls: {damage: 0}}
    expect: {targets: [imp]}
  - use: {feature: bow, by: mage, targets: nearest}
    expect: {targets: [imp]}
  - use: {feature: bow, by: mage, targets: nearest}
    expect: {targets: [orc]}
  - use: {feature: bow, by: mage, targets: weakest, force: true}
    expect: {targets: [far]}
  )") == "");
}

TEST_CASE("a change of level is held to the rules for a build") {
  const std::string text = R"(
map: {size: [5, 5]}
features: {brawn: {type: feat}, wits: {type: feat}}
tokens: [{id: ana, at: A1, level: 2, has: [brawn, wits]}]
script:
  - set: {token: ana, level: )";
  CHECK_NOTHROW(parse_scenario(text + "3}", "build.yaml"));
  CHECK_THROWS_WITH_AS(parse_scenario(text + "1}", "build.yaml"), doctest::Contains("level 1 allows 1"),
                       InputError);
}

TEST_CASE("slips are named") {
  for (const auto& slip : std::initializer_list<std::pair<const char*, const char*>>{
           {"aim: {feature: bow, by: mage}", "no area"},
           {"aim: {area: 505 ft sphere, by: mage}", "up to 500"},
           {"aim: {feature: breath}", "needs a user"},
           {"aim: {feature: blast, by: mage, goal: damge}", "'damage'"},
           {"use: {feature: blast, by: mage, at: F7, goal: drops}", "at: best"},
           {"use: {feature: bow, targets: nearest}", "need a user"},
           {"use: {feature: bow, by: mage, target: orc, targets: nearest}", "not both"},
           {"aim: {feature: breath, by: mage, toward: best, towards: orc}", "not both"},
           {"aim: {feature: breath, by: mage, toward: orc, heading: 0}", "not both"},
           {"move: {token: mage, to: nearest, elevation: 10}", "its own height"},
           {"repeat: 3", "steps"},
           {"{repeat: 1000, steps: [{repeat: 1000, steps: [next]}]}", "at most 100000 steps"}}) {
    CHECK_THROWS_WITH_AS(faults_of(std::string{"  - "} + slip.first), doctest::Contains(slip.second),
                         InputError);
  }
}

}  // namespace
}  // namespace areacast
