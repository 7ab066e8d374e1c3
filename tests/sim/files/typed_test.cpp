// Scenarios as people type them, and as they mistype them.
#include <doctest/doctest.h>

#include "tests/sim/files/playing.hpp"

namespace areacast {
namespace {

constexpr std::string_view clean = R"(map: {size: [20, 20]}
rules: {coverage: centre}
features:
  cone_of_cold: {range: 60, area: {shape: aura, radius: 20}, save: {ability: dex, success: half}, damage: 8d6+3 thunder, duration: 1 minute}
tokens:
  - {id: mage, at: C4, hp: 30}
  - {id: orc, at: F4, hp: 30, saves: {dex: 2}, resist: [thunder]}
script:
  - use: {feature: cone_of_cold, by: mage}
  - show: orc
)";

std::string with(std::string_view old_text, std::string_view new_text) {
  std::string text{clean};
  const std::size_t at = text.find(old_text);
  REQUIRE(at != std::string::npos);
  return text.replace(at, old_text.size(), new_text);
}

TEST_CASE("other ways to type the same scenario give the same results") {
  const std::pair<const char*, const char*> forms[] = {
      {"radius: 20", "radius: 20 ft"},
      {"radius: 20", "radius: 20ft"},
      {"radius: 20", "radius: 20'"},
      {"radius: 20", "radius: 20 feet"},
      {"radius: 20", "Radius: 6 m"},
      {"radius: 20", "radius: 4 squares"},
      {"shape: aura", "shape: Emanation"},
      {"{shape: aura, radius: 20}", "20-foot emanation"},
      {"{shape: aura, radius: 20}", "aura 20"},
      {"ability: dex", "ability: DEX"},
      {"ability: dex", "ability: Dexterity"},
      {"{dex: 2}", "{Dexterity: +2}"},
      {"centre", "center"},
      {"range: 60", "range: 60, attack: false"},
      {"at: C4", "at: c4"},
      {"at: C4", "at: [12.5, 17.5]"},
      {"feature: cone_of_cold", "feature: Cone of Cold"},
      {"  cone_of_cold:", "  Cone of Cold:"},
      {"8d6+3 thunder", "8D6 + 3 Sonic"},
      {"8d6+3 thunder", "{thunder: 8d6 + 3}"},
      {"[thunder]", "sonic"},
      {"1 minute", "10 rounds"},
      {"1 minute", "60 s"},
      {"1 minute", "Up to 1 Min"},
      {"by: mage", "by: Mage"},
      {"by: mage", "by: mage, spare: [], targets: "},
      {"hp: 30}", "hp: 30/30, conditions: []}"},
      {"map:", "\xEF\xBB\xBFmap:"},
      {"script:\n", "script:\r\n  -\r\n"},
      {"features:", "include:\ncreatures: []\nfeatures:"},
      {"{id: mage, at: C4, hp: 30}", "{<<: &tough {hp: 30}, id: mage, at: C4}"}};
  const Json wanted = results_of(clean);
  REQUIRE(wanted[0]["targets"] == Json{"orc"});
  for (const auto& form : forms) {
    INFO(std::string{form.second});
    CHECK(results_of(with(form.first, form.second)) == wanted);
  }
}

TEST_CASE("bad input is named, with its line") {
  struct Fault {
    const char* old_text;
    const char* new_text;
    int line;
    const char* says;
  };
  const Fault faults[] = {{"radius", "raduis", 4, "did you mean 'radius'"},
                          {"radius", "length", 4, "it takes radius"},
                          {"radius: 20", "radius: -5", 4, "negative"},
                          {"radius: 20", "radius: 3 miles", 4, "limit"},
                          {"radius: 20", "radius: .nan", 4, "not a length"},
                          {"thunder,", "thundr,", 4, "'thunder'"},
                          {"8d6+3", "8d", 4, "8d"},
                          {"8d6+3", "8d6r1", 4, "ro"},
                          {"ability: dex", "ability: dexterty", 4, "'dexterity'"},
                          {"1 minute", "10", 4, "not a time"},
                          {"1 minute", "2 turns", 4, "count in rounds"},
                          {"show: orc", "wait: 1 turn", 10, "count in rounds"},
                          {"[20, 20]", "20x-20", 1, "columns and of rows"},
                          {"range: 60", "like: cone_of_cold", 4, "like itself"},
                          {"range: 60", "obscures: fog, area: null", 4, "twice"},
                          {"at: F4", "at: U4", 7, "off the map"},
                          {"at: F4", "at: [200, 5]", 7, "off the map"},
                          {"at: F4", "at: F4, elevation: -5", 7, "negative"},
                          {"id: orc", "id: mage", 7, "already"},
                          {"id: orc", "like: orc", 7, "include: [srd]"},
                          {"id: orc", "id: \"orc", 7, "quote"},
                          {"resist: [thunder]", "conditions: [blindd]", 7, "'blinded'"},
                          {"hp: 30, saves", "hp: 40/30, saves", 7, "maximum"},
                          {"by: mage", "by: mgae", 9, "'mage'"},
                          {"by: mage", "by: mage, at: D4", 9, "must name one"},
                          {", by: mage", "", 9, "needs 'at'"},
                          {"by: mage", "by: mage, area: 15 ft cone", 9, "direction"},
                          {"feature: cone_of_cold", "feature: cone_of_clod", 9, "'cone_of_cold'"},
                          {"by: mage", "by: mage, rolls: {saves: {orc: 23}}", 9, "{total: 23}"},
                          {"by: mage", "by: mage, rolls: {damage: {fire: 3}}", 9, "no fire"},
                          {"8d6+3", "8d6+levl", 9, "'level'"},
                          {"1 minute", "until hp < 5", 4, "takes a word"},
                          {"by: mage", "by: mage, rolls: {attacks: {orc: 3}}", 9, "no attacks"},
                          {"show: orc", "{show: orc, expect: {results: {orc: {covr: null}}}}", 10, "'cover'"},
                          {"show: orc", "{show: orc, expect: {results: {ork: null}}}", 10, "'orc'"},
                          {"radius: 20", "radius: 1,5 m", 4, "1.5"},
                          {"- show", "  show", 10, "second step"},
                          {"show: orc", "open: gate", 10, "gate"},
                          {"show: orc", "{show: orc, expect: {hpp: 1}}", 10, "'hp'"},
                          {"show: orc", "remove: orc\n  - show: orc", 11, "removed"},
                          {"rules: {coverage: centre}", "include: [sdr]", 2, "no built-in library"},
                          {"rules: {coverage: centre}", "version: 2", 2, "format"},
                          {"rules: {coverage: centre}", "seed: -1", 2, "whole number"}};
  for (const Fault& fault : faults) {
    const std::string error = error_of(with(fault.old_text, fault.new_text));
    INFO(std::string{fault.new_text}, " gives ", error);
    CHECK(error.starts_with("test.yaml:" + std::to_string(fault.line) + ":"));
    CHECK(error.contains(fault.says));
  }
}

TEST_CASE("a token with a level must be a legal build") {
  const auto error_for = [](const std::string& token, const std::string& rule = "per_level") {
    return error_of("include: [feats]\nrules: {feats: " + rule +
                    "}\nmap: {size: [5, 5]}\nfeatures:\n"
                    "  t: {type: trait, repeat_options: true}\n  elven: {type: trait, offered_by: elf}\n  k: "
                    "{type: talent, repeat_options: true}\n"
                    "tokens: [{id: a, at: A1, " +
                    token + "}]");
  };
  const auto says = [](const std::string& error, const char* words) { return error.contains(words); };
  CHECK(error_for("level: 10, features: [t, t, t]") == "");
  CHECK(says(error_for("level: 9, features: [t, t, t]"), "3 traits"));
  CHECK(error_for("features: [t, t, t]") == "");
  CHECK(says(error_for("level: 1, race: orc, features: [elven]"), "race"));
  CHECK(says(error_for("level: 9, features: [k, k, k, k, k]"), "5 talents"));
  CHECK(error_for("level: 3, features: [{name: expertise, tier: 3}]") == "");
  CHECK(says(error_for("level: 2, features: [{name: expertise, tier: 3}]"), "3 feats"));
  CHECK(error_for("level: 1, features: [{name: expertise, tier: 3}]", "points") == "");
  CHECK(
      says(error_for("level: 1, features: [{name: expertise, tier: 3}, {name: living_weapon, option: fire}]",
                     "points"),
           "7 feat points"));
  CHECK(says(error_for("level: 9, features: [{name: expertise, tier: 4}]"), "no tier 4"));
  CHECK(says(error_for("level: 9, features: [expertise, expertise]"), "only once"));
  CHECK(says(error_for("level: 9, features: [robust]"), "end >= 1"));
  CHECK(says(error_for("level: 9, features: [resistance]"), "needs an option"));
  CHECK(
      says(error_for("level: 9, features: [{name: resistance, option: slashing}]"), "no option 'slashing'"));
  CHECK(says(
      error_for(
          "level: 9, features: [{name: resistance, option: sonic}, {name: resistance, option: thunder}]"),
      "only once"));
}

TEST_CASE("every fault can be had at once") {
  std::vector<InputError> errors;
  parse_scenario(with("show: orc", "show: elf\n  - wait: soon\n  - show: orc"), "test.yaml", &errors);
  REQUIRE(errors.size() == 2);
  CHECK(errors[0].source().line == 10);
  CHECK(errors[1].source().line == 11);

  errors.clear();
  parse_scenario(
      "map:\n  size: [9, 9]\n  walls:\n    - {points: [A1, A2], kind: dor}\n    - {points: [A1]}\n"
      "tokens: [{id: a, at: A1, size: hugee}]\nscript: [show: a, use: {feature: nothing, by: a}]",
      "test.yaml", &errors);
  REQUIRE(errors.size() == 4);
  CHECK(errors[3].message().starts_with("unknown feature"));
}

TEST_CASE("a feature's lengths stay physical on other cells") {
  const auto count = [](const std::string& cell, const std::string& radius) {
    return results_of("map: {size: [30, 30], cell: " + cell + "}\nscript: [preview: {area: " + radius +
                      " sphere, at: J10.se}]")[0]["count"];
  };
  CHECK(count("1.5 m", "20 ft") == 52);
  CHECK(count("10 ft", "20 ft") == 12);
  CHECK(count("10 ft", "4 squares") == 52);
}

}  // namespace
}  // namespace areacast
