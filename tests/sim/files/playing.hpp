// Reading and playing scenarios that a test has typed.
#pragma once

#include <nlohmann/json.hpp>

#include "sim/files/script/verdict.hpp"

namespace areacast {

/// The result of every step.
inline Json results_of(std::string_view text) {
  const Scenario scenario = parse_scenario(text, "test.yaml");
  Encounter encounter = scenario.start;
  Json results = Json::array();
  for (const ScriptLine& line : scenario.script) {
    const Played played = play(encounter, line.order);
    results.push_back(result_of(played, encounter));
  }
  return results;
}

/// Every failed expectation, a line each.
inline std::string failures_of(const Scenario& scenario) {
  Encounter encounter = scenario.start;
  std::string failures;
  for (const ScriptLine& line : scenario.script) {
    for (const Mismatch& mismatch : play_line(encounter, line).mismatches)
      failures += mismatch_text(mismatch) + "\n";
  }
  return failures;
}

/// What reading gives as its error; nothing if it reads.
inline std::string error_of(std::string_view text) {
  try {
    parse_scenario(text, "test.yaml");
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace areacast
