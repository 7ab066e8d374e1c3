// What a window is opened with.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sim/dice/dice.hpp"

namespace areacast::render {

/// A scenario that is built into the program.
struct Example {
  std::string name;
  std::string text;  ///< YAML
};

struct WindowOptions {
  std::optional<std::filesystem::path> file;  ///< a scenario, a map or an image
  std::optional<Seed> seed;                   ///< overrides that of the scenario
  std::vector<Example> examples;              ///< with no file, the window opens on the first
};

}  // namespace areacast::render
