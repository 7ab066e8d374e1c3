// The window that a GM runs a fight in.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sim/dice/dice.hpp"

namespace areacast {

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

/// Whether there is a display to open a window on.
bool has_display();

/// Returns the exit status once the window is closed. A `file` that cannot be read is an InputError, and
/// having no display is a std::runtime_error that says so.
int run_window(const WindowOptions& options);

}  // namespace areacast
