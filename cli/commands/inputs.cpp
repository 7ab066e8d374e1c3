#include "cli/commands/inputs.hpp"

#include "sim/files/definitions/includes.hpp"
#include "sim/files/definitions/read_values.hpp"

namespace areacast::cli {

namespace fs = std::filesystem;

namespace {

/// Whether a file only defines things, for scenarios to include.
bool is_library(const fs::path& file) {
  try {
    const Node all = Node::parse(read_file(file, scenario_bytes_limit), file.string());
    const auto has = [&](std::string_view key) { return value_in(all, key).has_value(); };
    return all.is_map() && !has("map") && !has("script") &&
           std::ranges::any_of(std::array{"features", "creatures", "conditions", "rules"}, has);
  } catch (const InputError&) {
    return false;  // running the file reports the error
  }
}

/// The window saves tokens and walls as steps, so the scene takes in those that come before anything is used.
Node with_opening_steps(const Node& root) {
  const std::optional<Node> script = value_in(root, "script");
  std::vector<Node> steps = script && script->is_list() ? script->items() : std::vector<Node>{};
  std::size_t count = 0;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const auto has = [&](const char* key) { return steps[index].is_map() && value_in(steps[index], key); };
    if (has("use") || has("steps")) break;
    if (has("add") || has("draw") || has("erase")) count = index + 1;
  }
  steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(count), steps.end());
  return root.changed_by(keyed("script", Node::list(steps, root.source())));
}

Scenario after_its_script(Scenario scenario) {
  for (const ScriptLine& line : std::exchange(scenario.script, {})) play(scenario.start, line.order);
  return scenario;
}

}  // namespace

std::vector<fs::path> expand_folders(const std::vector<fs::path>& paths) {
  std::vector<fs::path> files;
  for (const fs::path& path : paths) {
    if (!fs::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    std::vector<fs::path> inside;
    for (fs::recursive_directory_iterator entry{path}; entry != fs::end(entry); ++entry) {
      const std::string extension = key_form(entry->path().extension().string());
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file() && (extension == ".yaml" || extension == ".yml") &&
                 !is_library(entry->path())) {
        inside.push_back(entry->path());
      }
    }
    if (inside.empty()) throw InputError{{path.string()}, "this folder has no scenario (a .yaml file) in it"};
    std::ranges::sort(inside);
    files.insert(files.end(), inside.begin(), inside.end());
  }
  return files;
}

Node argument(const std::string& option, const std::string& text) {
  if (text.starts_with('[') || text.starts_with('{')) return Node::parse(text, option);
  return text.contains(',') ? Node::parse("[" + text + "]", option) : Node::scalar(text, {option});
}

Node feature_argument(const std::string& command, const std::string& text) {
  return text.starts_with('{') ? argument(command, text) : Node::scalar(text, {command});
}

std::string file_key(const std::string& option) { return option == "floor" ? "level" : option; }

Node arguments(const std::map<std::string, std::string>& values, const std::string& command) {
  std::vector<Node::Entry> entries;
  for (const auto& [key, text] : values) {
    std::string option = "--" + key;
    std::ranges::replace(option, '_', '-');
    entries.push_back({Node::scalar(file_key(key), {option}), argument(option, text)});
  }
  return Node::map(entries, {command});
}

Scenario scenario_of(const Setting& setting) {
  const Source source{"areacast"};
  const fs::path file = setting.map.value_or("open field");
  const bool is_scenario = setting.map && !is_map_file(file);
  Node root =
      is_scenario ? Node::parse(read_file(file, scenario_bytes_limit), file.string()) : Node::map({}, source);
  if (is_scenario && root.is_map()) root = with_opening_steps(root);

  std::optional<Node> map = value_in(root, "map");
  if (setting.map && !is_scenario) map = Node::scalar(file.filename().string(), {file.string()});
  // A scenario may take its map from a file that it includes.
  if (!map && !(is_scenario && gather_parts(root, file).map))
    map = Node::parse("size: [40, 40]", source.file);
  if (map && map->is_scalar()) map = keyed("file", *map);
  if (map) root = root.changed_by(keyed("map", map->changed_by(arguments(setting.map_keys, source.file))));

  // The scenario's own libraries come after the SRD, and those on the command line after them.
  std::vector<Node> includes{Node::scalar("srd", source)};
  if (const auto own = value_in(root, "include"))
    std::ranges::copy(own->items(), std::back_inserter(includes));
  for (const std::string& name : setting.include) {
    includes.push_back(
        Node::scalar(fs::is_regular_file(name) ? fs::absolute(name).string() : name, {"--include"}));
  }
  root = root.changed_by(keyed("include", Node::list(includes, source)));
  if (setting.rules) root = root.changed_by(keyed("rules", argument("--rules", *setting.rules)));
  try {
    return after_its_script(read_scenario(root, file));
  } catch (const InputError& error) {
    const bool names_key = error.message().contains("pixels_per_cell") || error.message().contains("scene:");
    if (is_scenario || !names_key) throw;
    throw InputError{error.source(),
                     error.message() + " (here, as an option: --pixels-per-cell, --size or --scene)"};
  }
}

}  // namespace areacast::cli
