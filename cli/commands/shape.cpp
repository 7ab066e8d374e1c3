// `areacast shape`: the designer's lab.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "cli/commands/inputs.hpp"
#include "cli/commands/playback.hpp"
#include "cli/output/shape_tables.hpp"
#include "cli/output/terminal.hpp"
#include "render/export/painter.hpp"
#include "render/export/whole_file.hpp"
#include "render/scene/lab_page.hpp"
#include "sim/files/lab/lab_report.hpp"
#include "sim/files/lab/read_plan.hpp"

namespace areacast::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* shape_command = "areacast shape";
constexpr std::size_t most_bonuses = 16;

bool names_file(const std::string& argument) {
  const std::string extension = key_form(fs::path{argument}.extension().string());
  return !argument.starts_with('{') && (extension == ".yaml" || extension == ".yml");
}

Lab lab_of(const ShapeOptions& options, const Scenario& definitions, const Scenario& map_scenario) {
  auto rules = std::make_shared<Rules>(*definitions.start.rules);
  rules->measures.grid = map_scenario.start.map->grid.kind();
  Lab lab{.rules = std::move(rules), .scale = map_scenario.start.map->scale};
  lab.caster_level = options.caster_level.value_or(lab.caster_level);
  lab.save_bonus = options.save_bonus.value_or(lab.save_bonus);
  if (options.save_bonuses) {
    const Source source{"--save-bonuses"};
    lab.save_bonuses.clear();
    for (const std::string& value : sweep_values(*options.save_bonuses, source.file, false))
      add_once(lab.save_bonuses, Node::scalar(value, source).whole(-1000, 1000));
    if (lab.save_bonuses.size() > most_bonuses)
      throw InputError{source, fmt::format("this passes the limit of {} bonuses", most_bonuses)};
  }
  if (options.setting.map) lab.map = map_scenario.start.map;
  lab.fights = options.fights.value_or(lab.fights);
  lab.seed = options.seed ? seed_from(*options.seed) : map_scenario.seed;
  return lab;
}

LabRequest request_of(const ShapeOptions& options, const std::vector<std::string>& features) {
  LabRequest request{.reference = feature_argument("--reference", options.reference),
                     .with_peers = options.peers};
  for (const std::string& feature : features)
    request.features.push_back(feature_argument(shape_command, feature));
  for (const auto& [key, value] : options.keys) request.sweeps.push_back({"--" + key, key, {value}});
  for (const std::string& text : options.set) {
    if (request.sweeps.emplace_back(read_sweep(text, "--set")).values.size() > 1)
      throw InputError{{"--set"}, "this takes one value; use --vary for several, or [brackets] for a list"};
  }
  for (const std::string& text : options.vary) request.sweeps.push_back(read_sweep(text, "--vary"));
  return request;
}

}  // namespace

Exit shape(const ShapeOptions& options) {
  std::vector<std::string> features;
  std::optional<fs::path> file;
  for (const std::string& argument : options.features) {
    if (names_file(argument) && file)
      throw InputError{{shape_command}, "name one file; --include brings in the features of another"};
    names_file(argument) ? void(file = argument) : features.push_back(argument);
  }

  // The file gives the features and the rules. The grid and the scale are the map's, if there is one.
  Setting setting = options.setting;
  if (file) setting.map = file;
  if (file && options.setting.map) setting.map_keys.clear();
  const Scenario definitions = scenario_of(setting);
  const Scenario map_scenario = file && options.setting.map ? scenario_of(options.setting) : definitions;
  Library library = *definitions.library;
  library.set_scale(map_scenario.start.map->scale);
  if (features.empty()) features = own_areas(library);
  if (features.empty()) throw InputError{{file->string()}, "this file defines no feature with an area"};
  for (const Scenario* input : {&definitions, &map_scenario}) {
    if (options.picture) render::refuse_overwriting(*options.picture, input->files);
  }

  const LabPlan lab_plan =
      read_lab_plan(request_of(options, features), library, lab_of(options, definitions, map_scenario));
  const LabReport report = *appraise(lab_plan, std::thread::hardware_concurrency());
  if (report.lab.map && report.fights.empty())
    throw InputError{{options.setting.map->string()},
                     "this map has no room for a fight, which takes 20 cells"};
  if (options.json) fmt::print("{}\n", json_text(lab_result(report)));
  if (options.csv) fmt::print("{}", lab_csv(report));
  const bool has_tables = !options.json && !options.csv;
  if (has_tables) print_lab(report);
  if (!options.picture) return Exit::success;
  render::Painter{}.write(*options.picture, render::lab_page(report));
  if (has_tables) fmt::print("\nWrote {}\n", styled(TextStyle::plain, options.picture->string()));
  return Exit::success;
}

}  // namespace areacast::cli
