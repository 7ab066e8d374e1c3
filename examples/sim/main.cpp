// Plays a scenario, and prints who is caught by each step.
#include <areacast/sim/files/results.hpp>
#include <areacast/sim/files/scenario.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

int main(int argc, char** argv) try {
  const areacast::Scenario scenario = areacast::read_scenario(argc > 1 ? argv[1] : "fireball.yaml");
  areacast::Encounter encounter = scenario.start;
  for (const areacast::ScriptLine& line : scenario.script) {
    const areacast::Played played = areacast::play(encounter, line.order);
    std::cout << areacast::result_of(played, encounter)["targets"] << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
