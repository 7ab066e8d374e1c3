// `areacast aim`: the best placement among a scenario's tokens.
#include "cli/inputs.hpp"
#include "cli/playback.hpp"
#include "sim/files/terms.hpp"

namespace areacast::cli {

Exit aim(const AreaOptions& options) {
  Scenario scenario = scenario_of(options.setting);
  const std::string command = "areacast aim";
  const Node feature = options.feature.starts_with('{') ? argument(command, options.feature)
                                                        : Node::scalar(options.feature, {command});
  const Node step = arguments(options.keys, command).changed_by(keyed("feature", feature));
  scenario.script = {read_line(keyed("aim", step), *scenario.library, scenario.start)};
  play_back(scenario, options.playback);
  return play(scenario.start, scenario.script.front().order).outcome.refusal ? Exit::expectation_failed
                                                                             : Exit::success;
}

}  // namespace areacast::cli
