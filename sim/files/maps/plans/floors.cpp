#include "sim/files/maps/plans/floors.hpp"

#include <fmt/format.h>

#include "sim/files/maps/core/map_keys.hpp"
#include "sim/files/maps/core/repair.hpp"
#include "sim/files/maps/plans/map_file.hpp"
#include "sim/files/maps/plans/sketch.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast::maps {
namespace {

constexpr Coord usual_storey = 2 * cell_steps;
constexpr std::uintmax_t most_building_bytes = 4 * most_map_bytes;

Length read_weld(const std::optional<Node>& node, const Scale& scale) {
  if (!node || node->as_flag() == true) return usual_weld;
  if (node->as_flag() == false) return {0};
  const Length width = read_length(*node, scale);
  if (width.steps > half_cell) {
    node->fail(fmt::format("a weld wider than {} would close doorways", scale.text({half_cell})));
  }
  return width;
}

void refuse_without(const Fields& fields, const char* needed, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (const auto node = fields[key]; node && !fields[needed]) {
      node->fail(fmt::format("'{}' goes with '{}', which is not given here", key, needed));
    }
  }
}

struct Floor {
  Fields fields;
  LoadedMap plan;
  std::vector<Patch> holes;
};

/// Moves a floor so that its A1 lies on the cell under the key `at`, and returns the cell after its last.
Cell place(Floor& floor) {
  BattleMap& map = floor.plan.map;
  const auto node = floor.fields["at"];
  const std::optional<Cell> at = node ? parse_cell(node->text()) : Cell{};
  if (!at || at->row < 0 || at->column + map.grid.columns() > grid_limit ||
      at->row > grid_limit - map.grid.rows()) {
    node->fail("'at' is the cell where this floor's north-west corner goes, such as C4");
  }
  const Plan shift = map.grid.centre(*at) - map.grid.centre({});
  for (Obstruction& obstruction : map.obstructions) {
    for (Plan& point : obstruction.points) point += shift;
  }
  for (Patch& hole : floor.holes) {
    for (Plan& point : hole.outline) point += shift;
  }
  for (MapArt& art : map.art) art.extent = {art.extent.low + shift, art.extent.high + shift};
  for (MapToken& token : floor.plan.tokens) token.foot += shift;
  return {at->column + map.grid.columns(), at->row + map.grid.rows()};
}

/// Raises a floor's contents to its storey, and adds them to the building.
void stack(LoadedMap plan, const Storey& storey, LoadedMap& building) {
  for (std::size_t i = 0; i < plan.map.obstructions.size(); ++i) {
    Obstruction& obstruction = plan.map.obstructions[i];
    obstruction.bottom += storey.bottom;
    if (obstruction.top != unlimited_height) {
      obstruction.top += storey.bottom;
    } else if (obstruction.bottom < storey.top) {
      obstruction.top = storey.top;
    }
    add_obstruction(building.map, std::move(obstruction), std::move(plan.map.labels[i]));
  }
  for (MapArt& art : plan.map.art) {
    art.bottom = storey.bottom;
    art.top = storey.top;
    building.map.art.push_back(std::move(art));
  }
  for (MapToken& token : plan.tokens) {
    token.elevation += storey.bottom;
    building.tokens.push_back(std::move(token));
  }
  for (const MapNote& note : plan.notes)
    building.notes.push_back({note.kind, storey.name + ": " + note.text});
  std::ranges::move(plan.files, std::back_inserter(building.files));
  building.map.storeys.push_back(storey);
}

/// Reads each floor's plan, and gives the building a grid that holds them all.
std::vector<Floor> read_plans(const Fields& map, MapReading& reading, BattleMap& building) {
  const Node list = map.required("floors");
  const std::vector<Node> nodes = list.items();
  if (nodes.size() > most_storeys) list.fail(fmt::format("a map has at most {} floors", most_storeys));
  const auto fields_of = [](const Node& of) { return plan_fields(of, "a floor", keys::floor); };
  for (std::uintmax_t bytes = 0; const Node& node : nodes) {
    bytes += map_file_bytes(fields_of(node), reading.folder);
    if (bytes > most_building_bytes)
      node.fail(fmt::format("this passes the limit of {} MB for the files of all floors",
                            most_building_bytes >> 20));
  }
  std::vector<Floor> floors;
  Cell end;
  for (Node node : nodes) {
    if (const Fields own = fields_of(node); map["size"] && !own["file"] && !own["sketch"] && !own["size"]) {
      node = node.changed_by(
          Node::map({{Node::scalar("size", node.source()), map.required("size")}}, node.source()));
    }
    Floor& floor = floors.emplace_back(Floor{fields_of(node)});
    floor.plan = read_plan(floor.fields, reading, floor.holes);
    const BattleMap& plan = floor.plan.map;
    const BattleMap& first = floors.front().plan.map;
    if (!plan.storeys.empty()) node.fail("this scene has levels of its own; load it with 'file' alone");
    if (plan.grid.kind() != first.grid.kind())
      node.fail("this floor has another kind of grid than the first; set 'grid' for the whole map");
    if (std::abs(plan.scale.feet_per_cell / first.scale.feet_per_cell - 1) > 1e-6) {
      node.fail("this floor's cells are not as long as the first's; set 'cell' for the whole map");
    }
    const Cell own_end = place(floor);
    end = {std::max(end.column, own_end.column), std::max(end.row, own_end.row)};
  }
  building.scale = floors.front().plan.map.scale;
  building.grid = {end.column, end.row, floors.front().plan.map.grid.kind()};
  map.take("size", building.grid, [&](const Node& size) { return read_size(size, building.grid.kind()); });
  return floors;
}

}  // namespace

Fields plan_fields(const Node& node, std::string_view what, const KeyTable& table) {
  return {node.is_scalar() ? keyed("file", node) : node, what, table};
}

LoadedMap read_plan(const Fields& fields, MapReading& reading, std::vector<Patch>& holes) {
  if (fields.has("sketch") && !fields["sketch"]) {
    fields.node().fail(
        "the sketch is empty; write 'sketch: |' and indent its rows, or YAML takes # for a comment");
  }
  if (fields["file"] && fields["sketch"]) fields.required("sketch").fail("give 'file' or 'sketch', not both");
  refuse_without(fields, "file", {"scene", "pixels_per_cell", "offset"});
  refuse_without(fields, "sketch", {"legend"});

  LoadedMap plan;
  if (fields["file"]) {
    plan = read_map_file(fields, reading.folder, reading.settings);
  } else if (fields["sketch"]) {
    plan = read_sketch(fields, reading.settings, holes);
  } else if (const auto size = fields["size"]) {
    plan.map.grid = read_size(*size, reading.settings.grid.value_or(GridKind::square));
    plan.map.scale = reading.settings.scale.value_or(Scale{});
  } else {
    fields.node().fail("a map needs a 'size' such as [30, 20], a 'file' or a 'sketch'");
  }
  reading.walls.add(plan.map.obstructions);
  const Length tolerance = read_weld(reading.weld, plan.map.scale);
  if (fields["file"]) repair_walls(plan, tolerance);
  replace_art(fields, reading.folder, plan);
  return plan;
}

LoadedMap read_floors(const Fields& map, MapReading& reading) {
  for (const char* key : {"file", "sketch", "legend", "image", "scene", "pixels_per_cell", "offset"}) {
    if (const auto node = map[key])
      node->fail(fmt::format("with 'floors', '{}' goes under one of them", key));
  }
  LoadedMap building;
  const Grid& grid = building.map.grid;
  const Scale& scale = building.map.scale;
  std::vector<Floor> floors = read_plans(map, reading, building.map);
  Coord bottom = 0;
  for (Floor& floor : floors) {
    const Fields& fields = floor.fields;
    const bool is_top = &floor == &floors.back();
    Storey storey{fmt::format("Floor {}", building.map.storeys.size() + 1), bottom,
                  is_top ? unlimited_height : bottom + usual_storey};
    fields.take("name", storey.name, [](const Node& name) { return name.text(); });
    if (const auto height = fields["height"]) {
      storey.top = bottom + read_length(*height, scale).steps;
      if (storey.top < bottom + cell_steps || storey.top > coord_limit / 2) {
        height->fail(fmt::format("a floor is at least {} high, and a building at most {}",
                                 scale.text({cell_steps}), scale.text({coord_limit / 2})));
      }
    }

    std::vector<Patch> slab{whole_floor(grid)};
    fields.take("outline", slab[0].outline,
                [&](const Node& node) { return read_outline(node, grid, scale); });
    if (is_top && fields["height"]) add_slab(building.map, slab, storey.top);
    slab.insert(slab.end(), floor.holes.begin(), floor.holes.end());
    if (const auto holes = fields["holes"]) {
      if (bottom == 0)
        holes->fail(
            "the lowest floor lies on the ground; list a stairwell under the floor that it comes up through");
      for (const Node& hole : holes->items()) slab.push_back({read_outline(hole, grid, scale), true});
    }
    if (bottom > 0) add_slab(building.map, slab, bottom);

    floor.plan.map.grid = grid;
    add_typed(fields, floor.plan.map, reading);
    stack(std::move(floor.plan), storey, building);
    bottom = storey.top;
  }
  return building;
}

}  // namespace areacast::maps
