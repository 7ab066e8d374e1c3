// `areacast aim`: the best placement among a scenario's tokens.
#include "cli/commands/inputs.hpp"
#include "cli/commands/playback.hpp"
#include "sim/files/definitions/read_values.hpp"

namespace areacast::cli {

Exit aim(const AreaOptions& options) {
  Scenario scenario = scenario_of(options.setting);
  const std::string command = "areacast aim";
  const Node step = arguments(options.keys, command)
                        .changed_by(keyed("feature", feature_argument(command, options.feature)));
  scenario.script = {read_line(keyed("aim", step), *scenario.library, scenario.start)};
  return play_back(scenario, options.playback).refusals > 0 ? Exit::expectation_failed : Exit::success;
}

}  // namespace areacast::cli
