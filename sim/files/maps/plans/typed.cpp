#include "sim/files/maps/plans/typed.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "geometry/core/polygon.hpp"
#include "sim/dice/name.hpp"
#include "sim/files/maps/core/map_keys.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast::maps {
namespace {

std::vector<Plan> read_points(const Node& node, const Grid& grid, const Scale& scale) {
  std::vector<Plan> points;
  for (const Node& item : node.items()) {
    if (item.as_number()) item.fail("each point goes in brackets of its own, as in [[0, 0], [20, 0]]");
    points.push_back(read_spot(item, grid, scale));
  }
  return points;
}

Senses read_senses(const Node& node) {
  Senses senses;
  for (const Node& item : node.items()) {
    const std::string word = word_form(item.text());
    if (word == "nothing" || word == "none") continue;
    if (word == "everything" || word == "all") return stopped_by(ObstructionKind::wall);
    senses.add(choose(item, keys::stopped_words));
  }
  return senses;
}

/// `10` for sight alone, or `{sight: 10, sound: 20}`.
void add_thresholds(const Node& node, bool reversed, const Scale& scale, Obstruction& wall) {
  if (!node.is_map()) {
    wall.thresholds.push_back({Sense::sight, read_length(node, scale), reversed});
    return;
  }
  const Fields fields{node, "a proximity", keys::proximity};
  for (const Key& key : keys::proximity.rows) {
    if (const auto distance = fields[key.name]) {
      wall.thresholds.push_back(
          {keys::stopped_words.find(key.name)->value, read_length(*distance, scale), reversed});
    }
  }
}

/// Reads which senses a wall stops, from which side and distance, and the cover that it grants.
void read_stops(const Fields& fields, const Scale& scale, Obstruction& wall) {
  wall.stops = stopped_by(wall.kind);
  fields.take("stops", wall.stops, read_senses);
  if (const auto terrain = fields["terrain"]) {
    const std::optional<bool> flag = terrain->as_flag();
    if (!flag) wall.limited = read_senses(*terrain);
    if (flag == true) wall.limited = {Sense::sight, Sense::sound};
  }
  fields.take_word("one_way", wall.one_way, keys::one_way_words);
  if (const auto node = fields["proximity"]) add_thresholds(*node, false, scale, wall);
  if (const auto node = fields["reverse_proximity"]) add_thresholds(*node, true, scale, wall);

  const auto node = fields["cover"];
  if (!node) return;
  const Cover cover = choose(*node, keys::cover_words);
  if (cover == Cover::total) {
    wall.stops.add(Sense::effect);
    return;
  }
  for (const char* key : {"stops", "terrain", "proximity", "reverse_proximity"}) {
    if (const auto other = fields[key]) {
      other->fail(fmt::format("something that grants cover stops nothing; leave out 'cover' or '{}'", key));
    }
  }
  wall.stops = granting(cover);
}

GridKind read_grid_kind(const Node& node) {
  return node.as_flag() == false ? GridKind::none : choose(node, keys::grid_words);
}

}  // namespace

MapSettings read_settings(const Fields& map) {
  MapSettings settings;
  map.take("grid", settings.grid, read_grid_kind);
  map.take("cell", settings.scale, [](const Node& node) {
    const Scale scale{read_feet(node, {}), unit_of(parse_quantity(node.text())->unit)};
    if (!is_usable(scale)) node.fail(fmt::format("a cell cannot be {}; it is {}", node.text(), cell_range));
    return scale;
  });
  return settings;
}

Grid read_size(const Node& node, GridKind kind) {
  std::vector<Node> counts = node.items();
  const auto has_minus = [&](const char* mark) { return (" " + node.text()).contains(mark); };
  if (node.is_scalar() && std::ranges::none_of(std::array{" -", "x-", ",-"}, has_minus)) {
    const std::string text = key_form(node.text());
    for (const std::string_view by : {"_x_", "x", "_\u00D7_", "\u00D7", "_by_", ",_", ","}) {
      const std::size_t at = text.find(by);
      if (at == std::string::npos) continue;
      counts = {Node::scalar(text.substr(0, at), node.source()),
                Node::scalar(text.substr(at + by.size()), node.source())};
      break;
    }
  }
  if (counts.size() != 2) node.fail("a size is the number of columns and of rows, as in [30, 20]");
  return {static_cast<std::int32_t>(counts[0].whole(1, grid_limit)),
          static_cast<std::int32_t>(counts[1].whole(1, grid_limit)), kind};
}

std::vector<Plan> read_outline(const Node& node, const Grid& grid, const Scale& scale) {
  if (!node.is_scalar()) {
    std::vector<Plan> points = read_points(node, grid, scale);
    if (points.size() < 3) node.fail("an outline needs three or more points, or cells such as C4 or C4:D6");
    return points;
  }
  const auto cell_outline = [&](const std::string& name) {
    if (!parse_cell(name)) node.fail(fmt::format("'{}' is not a cell (C4) or a block (C4:D6)", node.text()));
    return grid.outline(grid.cell_at(read_spot(Node::scalar(name, node.source()), grid, scale)));
  };
  const std::size_t colon = node.text().find(':');
  std::vector<Plan> first = cell_outline(node.text().substr(0, colon));
  if (colon == std::string::npos) return first;
  return corners_of(bounds_of(first).joined(bounds_of(cell_outline(node.text().substr(colon + 1)))));
}

void add_typed(const Fields& fields, BattleMap& map, MapReading& reading) {
  for (const bool solid : {false, true}) {
    const auto list = fields[solid ? "solids" : "walls"];
    if (!list) continue;
    for (const Node& node : list->items()) {
      auto [obstruction, label] = read_obstruction(node, solid, map.grid, map.scale);
      if (!label.id.empty() && !reading.ids.insert(key_form(label.id)).second) {
        node.fail(fmt::format("the id '{}' is given twice", label.id));
      }
      reading.walls.add({&obstruction, 1});
      add_obstruction(map, std::move(obstruction), std::move(label));
    }
  }
}

}  // namespace areacast::maps

namespace areacast {

std::pair<Obstruction, ObstructionLabel> read_obstruction(const Node& node, bool solid, const Grid& grid,
                                                          const Scale& scale) {
  const Node full = node.is_map() ? node : keyed("points", node);
  const Fields fields{full, solid ? "a solid" : "a wall", keys::wall};
  const Node points = fields.required("points");
  Obstruction wall{
      .points = solid ? maps::read_outline(points, grid, scale) : maps::read_points(points, grid, scale),
      .solid = solid};
  if (wall.points.size() < 2) points.fail("a wall needs two or more points, as in [[0, 0], [20, 0]]");

  const auto height = [&](const Node& value) { return read_length(value, scale).steps; };
  fields.take("bottom", wall.bottom, height);
  if (const auto top = fields["top"]; top && word_form(top->text()) != "unlimited") {
    wall.top = height(*top);
    if (wall.top <= wall.bottom) {
      top->fail(fmt::format("the top must be above the bottom, which is at {}", scale.text({wall.bottom})));
    }
  }
  fields.take_word("kind", wall.kind, keys::wall_kind_words);
  maps::read_stops(fields, scale, wall);
  fields.take("open", wall.starts_open);

  ObstructionLabel label;
  fields.take("id", label.id, [](const Node& id) { return id.text(); });
  fields.take("secret", label.secret);
  return {std::move(wall), std::move(label)};
}

}  // namespace areacast
