// `areacast new`: a starter scenario that runs as it is.
#include <fmt/format.h>

#include "cli/commands/inputs.hpp"
#include "cli/output/terminal.hpp"
#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"
#include "render/export/whole_file.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view own_map = R"(map:
  # One character is one 5-ft cell: # is rock, + a door, O a pillar.
  # For a map of your own, replace this with: map: my-map.dd2vtt
  sketch: |
    ##################
    #..........#.....#
    #...O......+.....#
    #..........#.....#
    #..........#######
    #...O............#
    #................#
    ##################
)";

constexpr std::string_view starter = R"(# Run it:   areacast run {file} --picture out.png
# Open it:  areacast view {file}
title: {title}
seed: 1            # the same seed gives the same dice
include: [srd]     # spells and monsters; 'areacast list' shows them
rules: dnd5e       # or xanathar, or pathfinder

{map}
features:          # your own spells and powers
  Ember Ring:
    range: 60 ft
    area: {{shape: cylinder, radius: 10 ft, height: 20 ft}}
    save: {{ability: dex, dc: 14, success: half}}
    damage: 3d6 fire

tokens:
  - {{id: hero, at: {hero}, team: party, hp: 27, ac: 12, stats: {{spell_dc: 15}}}}
  - {{id: foe, like: goblin, at: {foe}, team: monsters}}

script:
  # A preview changes nothing, and gives exact odds.
  - preview: {{feature: Ember Ring, by: hero, at: foe}}
  # A use rolls the dice. To enter your own, add: rolls: {{damage: 28, saves: {{foe: 12}}}}
  - use: {{feature: fireball, by: hero, at: foe}}
    expect: {{origin_moved: false}}    # 'run' fails if this does not come true
)";

/// Two free cells in view of each other, as near the middle of the map and as far apart as will do.
std::pair<Cell, Cell> open_pair(const Encounter& encounter) {
  const Grid& grid = encounter.map->grid;
  const auto middle = [&](Cell cell) {
    return raised(grid.centre(cell), usual_floor(*encounter.map) + half_cell);
  };
  const auto is_open = [&](Cell cell) {
    return grid.contains(cell) && is_free(encounter.board, middle(cell));
  };
  constexpr int search = 30;
  for (const int apart : {6, 4, 2, 1}) {
    for (int ring = 0; ring <= search; ++ring) {
      for (int index = 0; index < (2 * ring + 1) * (2 * ring + 1); ++index) {
        const Cell from{grid.columns() / 2 - apart / 2 - ring + index % (2 * ring + 1),
                        grid.rows() / 2 - ring + index / (2 * ring + 1)};
        const Cell to{from.column + apart, from.row};
        if (is_open(from) && is_open(to) && is_clear(encounter.board, middle(from), middle(to)))
          return {from, to};
      }
    }
  }
  return {};
}

}  // namespace

Exit create(const fs::path& name, const Setting& setting) {
  const std::optional<fs::path>& map = setting.map;
  fs::path file = name;
  if (file.extension() != ".yaml" && file.extension() != ".yml") file += ".yaml";
  if (fs::exists(file)) throw InputError{{file.string()}, "this file is there already; pick another name"};
  std::string map_text{own_map};
  std::pair<Cell, Cell> cells{{2, 3}, {9, 3}};
  if (map) {
    const Scenario scenario = scenario_of(setting);
    if (!is_map_file(*map)) throw InputError{{map->string()}, "this is a scenario, not a map"};
    cells = open_pair(scenario.start);
    map_text =
        fmt::format("map:\n  file: {}\n",
                    yaml_scalar(fs::proximate(*map, fs::absolute(file).parent_path()).generic_string()));
    for (const auto& [key, value] : setting.map_keys) {
      map_text += fmt::format("  {}: {}\n", file_key(key),
                              value.starts_with('[')           ? value
                              : argument(key, value).is_list() ? "[" + value + "]"
                                                               : yaml_scalar(value));
    }
  }
  render::write_whole_file(
      file, fmt::format(starter, fmt::arg("file", yaml_scalar(file.filename().string())),
                        fmt::arg("title", yaml_scalar(file.stem().string())), fmt::arg("map", map_text),
                        fmt::arg("hero", cell_name(cells.first)), fmt::arg("foe", cell_name(cells.second))));
  fmt::print("Wrote {0}. Try: areacast run {0} --picture out.png\n", styled(TextStyle::plain, file.string()));
  return Exit::success;
}

}  // namespace areacast::cli
