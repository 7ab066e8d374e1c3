#include "sim/files/maps/read_map.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/dice/name.hpp"
#include "sim/files/maps/core/map_keys.hpp"
#include "sim/files/maps/core/repair.hpp"
#include "sim/files/maps/plans/floors.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// A ceiling has no top, so that nothing is ever placed on it by mistake.
void add_ceiling(const Node& node, BattleMap& map) {
  if (word_form(node.text()) == "none" || node.as_flag() == false) return;
  const Coord height = read_length(node, map.scale).steps;
  const Coord floor = map.storeys.empty() ? 0 : map.storeys.back().bottom;
  if (height <= floor + half_cell) {
    node.fail(fmt::format("a ceiling is measured from the ground, and must be above {}{}",
                          map.scale.text({floor + half_cell}), floor == 0 ? "" : " to clear the top floor"));
  }
  maps::add_obstruction(map, {.points = maps::whole_floor(map.grid).outline, .solid = true, .bottom = height},
                        {.slab = true});
}

}  // namespace

std::optional<std::size_t> read_level(const Node& node, const std::vector<Storey>& storeys) {
  std::vector<std::string> names;
  for (const Storey& storey : storeys) {
    if (key_form(storey.name) == key_form(node.text())) return names.size();
    names.push_back(storey.name);
  }
  if (storeys.empty()) {
    if (node.as_number() == 1) return std::nullopt;
    node.fail("this map has one floor, so there is no level to choose");
  }
  if (node.as_number()) return node.whole(1, std::ssize(storeys)) - 1;
  const std::string nearest = suggestion(node.text(), names);
  node.fail(fmt::format("the map has no level '{}'{}", node.text(),
                        nearest.empty() ? fmt::format("; it has '{}'", fmt::join(names, "', '")) : nearest));
}

LoadedMap read_map(const Node& map, const std::filesystem::path& folder) {
  const Fields fields = maps::plan_fields(map, "the map", keys::map);
  maps::MapReading reading{folder, maps::read_settings(fields), fields["weld"]};
  try {
    std::vector<maps::Patch> holes;  // the ground has none
    const bool stacked = fields["floors"] && !fields.required("floors").items().empty();
    LoadedMap loaded = stacked ? maps::read_floors(fields, reading) : maps::read_plan(fields, reading, holes);
    maps::add_typed(fields, loaded.map, reading);
    if (const auto ceiling = fields["ceiling"]) add_ceiling(*ceiling, loaded.map);
    if (const auto level = fields["level"]) {
      loaded.map.shown_storey = read_level(*level, loaded.map.storeys);
      loaded.map.storey_is_pinned = loaded.map.shown_storey.has_value();
    }
    maps::name_openings(loaded.map, reading.ids);
    maps::clean_up_tokens(loaded);
    return loaded;
  } catch (const maps::MapFault& fault) {
    if (map.is_scalar() && map.source().line == 0) throw InputError{{map.text()}, fault.what()};
    map.fail(fault.what());
  }
}

}  // namespace areacast
