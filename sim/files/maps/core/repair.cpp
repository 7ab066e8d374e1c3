#include "sim/files/maps/core/repair.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "geometry/board/weld.hpp"
#include "geometry/core/polygon.hpp"
#include "sim/dice/name.hpp"

namespace areacast::maps {
namespace {

/// Gaps up to a quarter of a cell are likely to be mistakes in drawing.
constexpr Length suspect_gap{cell_steps / 4};
constexpr std::size_t most_gaps_listed = 10;

/// Whether two walls differ in nothing but their points.
bool are_alike(const Obstruction& a, const Obstruction& b) {
  const auto terms = [](const Obstruction& wall) {
    return std::tie(wall.solid, wall.bottom, wall.top, wall.kind, wall.stops, wall.starts_open, wall.limited,
                    wall.one_way);
  };
  const auto limit = [](const Threshold& one) { return std::tie(one.sense, one.distance, one.reversed); };
  return terms(a) == terms(b) && std::ranges::equal(a.thresholds, b.thresholds, {}, limit, limit);
}

bool doubles(const Obstruction& a, const Obstruction& b) {
  return are_alike(a, b) && (a.points == b.points ||
                             (a.one_way == OneWay::no && std::equal(a.points.begin(), a.points.end(),
                                                                    b.points.rbegin(), b.points.rend())));
}

/// A second door in one place would stay shut when the first is opened, and a second hedge would block sight.
void drop_doubles(BattleMap& map) {
  std::vector<Obstruction> walls = std::exchange(map.obstructions, {});
  std::vector<ObstructionLabel> labels = std::exchange(map.labels, {});
  std::multimap<std::array<Coord, 5>, std::size_t> kept;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    Obstruction& wall = walls[i];
    wall.points.erase(std::unique(wall.points.begin(), wall.points.end()), wall.points.end());
    if (wall.points.size() < 2) continue;
    const Rect box = bounds_of(wall.points);
    const std::array key{box.low.x(), box.low.y(), box.high.x(), box.high.y(), wall.bottom};
    constexpr int most_compared = 8;
    bool doubled = false;
    auto other = kept.lower_bound(key);
    for (int n = 0; n < most_compared && other != kept.end() && other->first == key; ++n, ++other) {
      doubled = doubled || doubles(wall, map.obstructions[other->second]);
    }
    if (doubled) continue;
    kept.emplace(key, map.obstructions.size());
    add_obstruction(map, std::move(wall), std::move(labels[i]));
  }
}

/// Foundry stores each segment apart. Joined, a long fence is one thing with one id.
void join_runs(BattleMap& map) {
  std::vector<Obstruction> walls = std::exchange(map.obstructions, {});
  std::vector<ObstructionLabel> labels = std::exchange(map.labels, {});
  for (std::size_t i = 0; i < walls.size(); ++i) {
    Obstruction* last = i == 0 ? nullptr : &map.obstructions.back();
    if (last != nullptr && !last->solid && last->kind != ObstructionKind::door &&
        are_alike(*last, walls[i]) && last->points.back() == walls[i].points.front()) {
      last->points.insert(last->points.end(), walls[i].points.begin() + 1, walls[i].points.end());
    } else {
      add_obstruction(map, std::move(walls[i]), std::move(labels[i]));
    }
  }
}

/// Notes the widest gaps on the map one by one, and counts the rest.
void note_gaps(std::vector<Gap> gaps, MapNote::Kind kind, std::string_view done, LoadedMap& loaded) {
  const BattleMap& map = loaded.map;
  const Rect extent = map.grid.extent();
  // A gap under one step comes from rounding, and is not in the file.
  std::erase_if(gaps, [&](const Gap& gap) { return gap.steps < 1 || !extent.contains(gap.from); });
  std::ranges::sort(gaps, {},
                    [](const Gap& gap) { return std::tuple{-gap.steps, gap.from.y(), gap.from.x()}; });
  for (std::size_t i = 0; i < std::min(gaps.size(), most_gaps_listed); ++i) {
    const Cell cell = map.grid.cell_at(gaps[i].from);
    const Cell named{std::clamp(cell.column, 0, map.grid.columns() - 1),
                     std::clamp(cell.row, 0, map.grid.rows() - 1)};
    loaded.notes.push_back(
        {kind, fmt::format("{} a gap of {} in {}", done, map.scale.text({nearest_step(gaps[i].steps)}),
                           cell_name(named))});
  }
  if (gaps.size() > most_gaps_listed) {
    loaded.notes.push_back(
        {kind, fmt::format("{} {} more, none of them wider", done, gaps.size() - most_gaps_listed)});
  }
}

}  // namespace

void repair_walls(LoadedMap& loaded, Length tolerance) {
  BattleMap& map = loaded.map;
  drop_doubles(map);
  join_runs(map);
  // Even with welding off, a joint that rounding has parted is put back.
  note_gaps(weld(map.obstructions, std::max(tolerance, Length{1})), MapNote::Kind::welded, "welded", loaded);
  note_gaps(loose_ends(map.obstructions, suspect_gap), MapNote::Kind::gap_left, "left open", loaded);
}

void name_openings(BattleMap& map, const std::set<std::string>& taken) {
  int doors = 0;
  int windows = 0;
  for (const bool on_map : {true, false}) {
    for (std::size_t i = 0; i < map.obstructions.size(); ++i) {
      const Obstruction& opening = map.obstructions[i];
      const bool door = opening.kind == ObstructionKind::door;
      std::string& id = map.labels[i].id;
      if (!id.empty() || (!door && opening.kind != ObstructionKind::window)) continue;
      if (on_map && !bounds_of(opening.points).meets(map.grid.extent())) continue;
      while (id.empty() || taken.contains(id)) {
        id = door ? fmt::format("door{}", ++doors) : fmt::format("window{}", ++windows);
      }
    }
  }
}

void clean_up_tokens(LoadedMap& loaded) {
  const Grid& grid = loaded.map.grid;
  std::erase_if(loaded.tokens, [&](const MapToken& token) {
    if (grid.contains(grid.cell_at(token.foot))) return false;
    loaded.notes.push_back(
        {MapNote::Kind::other, fmt::format("the token '{}' is off the map, and is left out", token.name)});
    return true;
  });

  std::map<std::string, int> uses;
  for (const MapToken& token : loaded.tokens) ++uses[key_form(token.name)];
  std::map<std::string, int> numbers;
  for (MapToken& token : loaded.tokens) {
    const std::string name = token.name;
    if (uses[key_form(name)] == 1) continue;
    // `g1` would read as a cell, and `Guard 11` must not come from `Guard 1`.
    const std::optional<Cell> cell = parse_cell(name + "1");
    const bool apart = (cell && grid.contains(*cell)) || (name.back() >= '0' && name.back() <= '9');
    while (uses.contains(key_form(token.name))) {
      token.name = fmt::format("{}{}{}", name, apart ? "-" : "", ++numbers[key_form(name)]);
    }
    uses[key_form(token.name)] = 1;
  }
}

}  // namespace areacast::maps
