// A scenario file, read and checked. Bad input is an InputError.
#pragma once

#include "sim/files/definitions/library.hpp"
#include "sim/files/maps/read_map.hpp"
#include "sim/files/script/read_line.hpp"

namespace areacast {

struct Scenario {
  std::string title;
  Seed seed{};
  std::shared_ptr<const Library> library;
  Encounter start;
  std::vector<ScriptLine> script;
  std::vector<MapNote> notes;
  std::vector<std::filesystem::path> files;  ///< itself, those that it includes, its maps and their images
};

/// Reads a scenario. A bare map or image is read as the scenario that `scenario_for_map` gives.
/// If `errors` is given, it gets every fault that can be read past, and they are not thrown.
Scenario read_scenario(const std::filesystem::path& file, std::vector<InputError>* errors = nullptr);
/// `file` names the text in messages, and paths in it are relative to that file's folder.
Scenario parse_scenario(std::string_view text, const std::filesystem::path& file,
                        std::vector<InputError>* errors = nullptr);
Scenario read_scenario(const Node& root, const std::filesystem::path& file,
                       std::vector<InputError>* errors = nullptr);

/// The text of a scenario that has only this map, whose path is written as given, and the SRD.
std::string scenario_for_map(const std::filesystem::path& map);

/// A whole number from 0 up.
Seed read_seed(const Node& node);

/// Text as a YAML scalar, quoted if it needs to be.
std::string yaml_scalar(std::string_view text);

}  // namespace areacast
