// Reads a scenario as `check` or `run` does, plays its first steps, and simulates them.
#include <nlohmann/json.hpp>

#include "sim/files/output/log.hpp"
#include "sim/files/script/verdict.hpp"
#include "sim/play/simulate.hpp"
#include "tests/fuzz/target.hpp"

namespace areacast {
namespace {

constexpr std::size_t most_steps = 16;

void play_start_of(const Scenario& scenario, bool many_times) {
  Encounter encounter = scenario.start;
  std::vector<Order> orders;
  for (const ScriptLine& line :
       std::span{scenario.script}.first(std::min(scenario.script.size(), most_steps))) {
    const Verdict verdict = play_line(encounter, line);
    narrate(verdict.played, encounter);
    json_text(result_of(verdict.played, encounter));
    orders.emplace_back(line.order);
  }
  if (many_times) simulate(scenario.start, orders, {.runs = 2});
}

}  // namespace
}  // namespace areacast

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace areacast;
  std::vector<InputError> errors;
  try {
    const Scenario scenario =
        parse_scenario(as_text(data, size), "fuzz.yaml", size % 2 == 0 ? &errors : nullptr);
    if (errors.empty()) play_start_of(scenario, size % 4 == 1);
  } catch (const InputError& error) {
    require(!error.message().empty(), "an error says what is wrong");
  }
  return 0;
}
