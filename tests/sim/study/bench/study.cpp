// Times `aim` against previewing every candidate. One argument, `simulate`, `aim` or `scaling`, runs that
// part alone.
#include <fmt/format.h>

#include "sim/files/scenario.hpp"
#include "tests/bench/maps.hpp"
#include "tests/sim/study/bench/timing.hpp"

namespace areacast::bench {
namespace {

constexpr int boards = 9;

/// Open ground with 1,250 square pillars, so that most lines are clear and many are nearly not.
Map pillars(Random& random) {
  Map map{"pillars", Grid{200, 200}};
  map.rock.resize(std::size_t{200} * 200);
  while (map.walls.size() < 1250) {
    const Cell cell{random.between(0, 199), random.between(0, 199)};
    map.rock[cell.row * 200 + cell.column] = true;
    map.walls.push_back({.points = map.grid.outline(cell), .solid = true});
  }
  return map;
}

/// A mage, nine friends and forty foes within `reach` cells of it.
Scenario crowd_on(const Map& map, Random& random, int reach, bool spreads) {
  const auto floor_near = [&](Cell middle, int cells) {
    for (;;) {
      const int column = middle.column + random.between(-cells, cells);
      const Cell cell{column, middle.row + random.between(-cells, cells)};
      if (map.is_floor(cell)) return cell;
    }
  };
  const Cell mage = floor_near({map.grid.columns() / 2, map.grid.rows() / 2}, 10);
  Scenario scenario = parse_scenario(
      fmt::format(
          "map: {{size: [{}, {}]}}\nfeatures: {{fireball: {{range: 150, area: 20 ft sphere, spreads: {}, "
          "damage: 8d6 fire, save: {{ability: dex, dc: 15, success: half}}}}}}",
          map.grid.columns(), map.grid.rows(), spreads),
      "crowd.yaml");
  scenario.start.board = Board{map.walls};
  const auto order = [&](const std::string& text) {
    return read_line(Node::parse(text, "crowd.yaml"), *scenario.library, scenario.start);
  };
  for (int index = 0; index < 50; ++index) {
    const Cell cell = index == 0 ? mage : floor_near(mage, reach);
    const int hp = random.between(10, 60);
    play(scenario.start,
         order(fmt::format("add: {{id: t{}, at: {}, team: {}, hp: {}, saves: {{dex: {}}}}}", index,
                           cell_name(cell), index < 10 ? "party" : "foes", hp, index % 5))
             .order);
  }
  scenario.script = {order("aim: {feature: fireball, by: t0}")};
  return scenario;
}

/// Previews each point of the lattice that is in range, and gives their number.
std::size_t preview_all(const Encounter& encounter, step::Use use) {
  const Box box = encounter[*use.by].body->box.grown(use.feature->range.length.steps);
  std::size_t count = 0;
  for (Coord z = 0; z <= box.high.z(); z += half_cell) {
    for (Coord y = box.low.y(); y <= box.high.y(); y += half_cell) {
      for (Coord x = box.low.x(); x <= box.high.x(); x += half_cell, ++count) {
        use.at = Point{x, y, z};
        encounter.preview(use);
      }
    }
  }
  return count;
}

void time_aim(const Map& map, int reach, bool spreads) {
  Random random{2};
  std::vector<std::pair<double, Scenario>> timed;
  for (int board = 0; board < boards; ++board) {
    Scenario scenario = crowd_on(map, random, reach, spreads);
    const double seconds = seconds_of([&] { play(scenario.start, scenario.script.front().order); }, 3);
    timed.emplace_back(seconds, std::move(scenario));
  }
  std::ranges::sort(timed, {}, [](const auto& entry) { return entry.first; });
  const double median = timed[boards / 2].first;
  const Encounter& encounter = timed[boards / 2].second.start;
  const step::Use& use = *timed[boards / 2].second.script.front().order.step.use();
  fmt::print("{:8} {:5} walls, tokens within {:3} ft{:11}: median {:6.1f} ms, worst {:6.1f} ms", map.name,
             encounter.board.contents().segments, reach * 5, spreads ? ", spreading" : "", median * 1e3,
             timed.back().first * 1e3);
  if (!spreads) {
    std::size_t count = 0;
    const double all = seconds_of([&] { count = preview_all(encounter, use); }, 1);
    fmt::print("; heat map {:4.0f} ms; {} previews {:.1f} s, {:.0f}x",
               seconds_of([&] { heat_map(encounter, use); }, 1) * 1e3, count, all, all / median);
  }
  fmt::print("\n");
}

/// An area so large that few placements spare the user's friends.
void time_storm(const Map& map) {
  Random random{2};
  Scenario scenario = crowd_on(map, random, 30, false);
  const Node line = Node::parse("aim: {area: 360 ft sphere, range: 5280, damage: 2d6, by: t0}", "crowd.yaml");
  const Order order = read_line(line, *scenario.library, scenario.start).order;
  fmt::print("{:8} a 360-ft sphere: {:.0f} ms\n", map.name,
             seconds_of([&] { play(scenario.start, order); }, 2) * 1e3);
}

void time_aims() {
  Random random{1};
  for (const Map& map : {dungeon(5000, random), pillars(random)}) {
    for (const int reach : {30, 10}) {
      time_aim(map, reach, false);
      time_aim(map, reach, true);
    }
    time_storm(map);
  }
}

}  // namespace
}  // namespace areacast::bench

int main(int argc, char** argv) {
  const std::string_view only = argc > 1 ? argv[1] : "";
  if (only.empty() || only == "simulate") areacast::bench::time_simulations();
  if (only.empty() || only == "aim") areacast::bench::time_aims();
  if (only.empty() || only == "scaling") areacast::bench::time_scaling();
}
