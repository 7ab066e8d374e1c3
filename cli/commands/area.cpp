// `areacast area`: one preview, with no scenario to write.
#include "cli/commands/inputs.hpp"
#include "cli/commands/playback.hpp"
#include "sim/files/definitions/read_values.hpp"

namespace areacast::cli {

Exit area(const AreaOptions& options) {
  Scenario scenario = scenario_of(options.setting);
  std::map<std::string, std::string> keys = options.keys;
  if (!options.setting.map && !keys.contains("at") &&
      !keys.contains("path")) {  // on an open field, any corner will do
    const Grid& grid = scenario.start.map->grid;
    const bool points = keys.contains("toward") || keys.contains("heading");
    keys["at"] = cell_name({grid.columns() / 2 - 1, grid.rows() / 2 - 1}) + ".se";
    if (!points) keys.emplace("heading", "0");
  }
  const std::string command = "areacast area";
  const Node step =
      arguments(keys, command).changed_by(keyed("feature", feature_argument(command, options.feature)));
  scenario.script = {read_line(keyed("preview", step), *scenario.library, scenario.start)};
  // A refusal sets the exit status, or else a script that calls this command would not notice it.
  return play_back(scenario, options.playback).refusals > 0 ? Exit::expectation_failed : Exit::success;
}

}  // namespace areacast::cli
