// Turning a command's arguments into files and scenarios.
#pragma once

#include "cli/commands.hpp"
#include "sim/files/scenario.hpp"

namespace areacast::cli {

/// A folder stands for the scenarios directly in it, by name.
std::vector<std::filesystem::path> expand_folders(const std::vector<std::filesystem::path>& paths);

/// An option's value as it would be in a file. `40,25` is the list `[40, 25]`.
Node argument(const std::string& option, const std::string& text);
/// A feature's name, a shape in words, or a feature's map in braces.
Node feature_argument(const std::string& command, const std::string& text);
/// Options as a map. `pixels_per_cell` is reported as `--pixels-per-cell`.
Node arguments(const std::map<std::string, std::string>& values, const std::string& command);

/// The scenario that a setting gives, with no script. With no map it is an open field, and with no library it
/// has the SRD.
Scenario scenario_of(const Setting& setting);

/// The scenario key for an option. `--level` is a spell's level, so a map's `level` is given as `--floor`.
std::string file_key(const std::string& option);

}  // namespace areacast::cli
