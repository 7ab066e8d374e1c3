#include "tests/bench/maps.hpp"

#include <algorithm>
#include <numbers>

#include "geometry/core/polygon.hpp"
#include "sim/files/maps/read_map.hpp"

namespace areacast::bench {
namespace {

/// Each room has a square plot of this many cells.
constexpr int plot = 12;

Plan corner_of(Cell cell) { return Plan{cell.column, cell.row} * cell_steps; }

std::vector<Plan> rectangle(const Plan& low, const Plan& high) {
  return {low, {high.x(), low.y()}, high, {low.x(), high.y()}};
}

void dig(Map& map, Cell a, Cell b) {
  for (int row = std::min(a.row, b.row); row <= std::max(a.row, b.row); ++row) {
    for (int column = std::min(a.column, b.column); column <= std::max(a.column, b.column); ++column) {
      map.rock[static_cast<std::size_t>(row) * map.grid.columns() + column] = false;
    }
  }
}

/// One wall for each straight run between floor and rock.
void build_walls(Map& map) {
  const int side = map.grid.columns();
  for (const bool upright : {false, true}) {
    const auto cell = [&](int along, int across) {
      return upright ? Cell{across, along} : Cell{along, across};
    };
    for (int line = 0; line <= side; ++line) {
      const auto walled = [&](int along) {
        return map.is_floor(cell(along, line)) != map.is_floor(cell(along, line - 1));
      };
      for (int along = 0, start = 0; along <= side; ++along) {
        if (walled(along) && !walled(along - 1)) start = along;
        if (!walled(along) && walled(along - 1))
          map.walls.push_back({{corner_of(cell(start, line)), corner_of(cell(along, line))}});
      }
    }
  }
}

/// Calls `furnish(map, room)` for each room.
template <class Furnish>
Map rooms(int plots, Random& random, Furnish&& furnish) {
  const int side = plots * plot;
  Map map{.grid = {side, side}, .rock = std::vector<bool>(static_cast<std::size_t>(side) * side, true)};
  for (int index = 0; index < plots * plots; ++index) {
    const Cell middle{index % plots * plot + plot / 2, index / plots * plot + plot / 2};
    const Cell first{middle.column - random.between(2, 5), middle.row - random.between(2, 5)};
    const Cell last{middle.column + random.between(1, 4), middle.row + random.between(1, 4)};
    dig(map, first, last);
    const Rect room{corner_of(first), corner_of({last.column + 1, last.row + 1})};
    for (const bool east : {true, false}) {
      const Cell end{middle.column + (east ? plot : 0), middle.row + (east ? 0 : plot)};
      if (!map.grid.contains(end) || random.one_in(5)) continue;
      dig(map, middle, end);
      const Plan hinge =
          corner_of(east ? Cell{last.column + 1, middle.row} : Cell{middle.column, last.row + 1});
      map.walls.push_back({.points = {hinge, hinge + Plan::Unit(east ? 1 : 0) * cell_steps},
                           .kind = ObstructionKind::door,
                           .starts_open = random.one_in(2)});
    }
    furnish(map, room);
  }
  build_walls(map);
  return map;
}

Plan spot_in(const Rect& room, Random& random) {
  const Plan size = room.high - room.low;
  return room.low + Plan{random.between(100, static_cast<int>(size.x()) - 600),
                         random.between(100, static_cast<int>(size.y()) - 600)};
}

/// One wall for each side, as Foundry stores them.
void add_ring(Map& map, const std::vector<Plan>& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) map.walls.push_back({{ring[i], ring[(i + 1) % ring.size()]}});
}

}  // namespace

Map dungeon(int walls, Random& random) {
  const auto pillars = [&](Map& map, const Rect& room) {
    for (int count = random.between(0, 2); count > 0; --count) {
      const Plan spot = spot_in(room, random);
      add_ring(map, rectangle(spot, spot + Plan::Constant(300)));
    }
  };
  for (int plots = static_cast<int>(std::sqrt(walls / 17.0));; ++plots) {
    Map map = rooms(plots, random, pillars);
    map.name = "dungeon " + std::to_string(walls);
    if (std::ssize(map.walls) >= walls) return map;
  }
}

Map cave(Random& random) {
  constexpr int side = 80;
  Map map{"cave", {side, side}, {}, std::vector<bool>(std::size_t{side} * side)};
  while (10 * std::ssize(map.walls) < std::ptrdiff_t{7} * side * side) {
    const Plan middle{random.between(0, side * 500), random.between(0, side * 500)};
    const int radius = random.between(400, 1700);
    const int corners = radius / 40;  // sides of about half a cell
    std::vector<Plan> ring;
    for (int i = 0; i < corners; ++i) {
      const double angle = 2 * std::numbers::pi * i / corners;
      const int reach = radius + random.between(-120, 120);
      ring.emplace_back(middle +
                        Plan{nearest_step(reach * std::cos(angle)), nearest_step(reach * std::sin(angle))});
    }
    add_ring(map, ring);
    const auto [first, last] = map.grid.cells_in(bounds_of(ring));
    for (int row = first.row; row <= last.row; ++row) {
      for (int column = first.column; column <= last.column; ++column) {
        if (locate(ring, map.grid.centre({column, row})) != Location::outside)
          map.rock[row * side + column] = true;
      }
    }
  }
  return map;
}

Map keep(Random& random) {
  Map result = rooms(10, random, [&](Map& map, const Rect& room) {
    for (int count = random.between(0, 2); count > 0; --count) {
      const Plan spot = spot_in(room, random);
      const Coord top = random.one_in(3) ? unlimited_height : Coord{100} * random.between(3, 8);
      map.walls.push_back({rectangle(spot, spot + Plan::Constant(400)), true, 0, top});
    }
    if (random.one_in(2))
      map.walls.push_back({{spot_in(room, random), spot_in(room, random)}, false, 0, 350});
    if (random.one_in(4))
      map.walls.push_back({rectangle(room.low, {room.high.x(), room.low.y() + 1000}), true, 900, 1000});
    if (random.one_in(2)) map.walls.push_back({rectangle(room.low, room.high), true, 2000, 2100});
  });
  result.name = "keep";
  return result;
}

std::vector<Map> maps_in(const std::filesystem::path& folder) {
  std::vector<Map> maps;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator{folder}) {
    if (!is_map_file(file)) continue;
    BattleMap loaded = read_map(Node::scalar(file.filename().string(), {}), folder).map;
    for (Obstruction& wall : loaded.obstructions) {
      wall = {wall.points,     wall.solid, wall.bottom, wall.top, wall.kind, wall.stops.with(wall.special()),
              wall.starts_open};
    }
    if (!loaded.obstructions.empty())
      maps.push_back({file.stem().string(), loaded.grid, std::move(loaded.obstructions)});
  }
  std::sort(maps.begin(), maps.end(), [](const Map& a, const Map& b) { return a.name < b.name; });
  return maps;
}

}  // namespace areacast::bench
