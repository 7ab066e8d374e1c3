#include "tests/bench/features.hpp"

#include "geometry/lighting.hpp"
#include "geometry/sight.hpp"
#include "tests/bench/workload.hpp"

namespace areacast::bench {

std::vector<std::pair<std::string, double>> time_features(const Map& map, const Effort& effort) {
  std::vector<std::pair<std::string, double>> times;
  const auto time = [&](const std::string& name, const auto& queries, const auto& query) {
    double best = std::numeric_limits<double>::infinity();
    for (int round = 0; round < effort.rounds; ++round) best = std::min(best, time_each(queries, query));
    times.emplace_back(name, best);
  };
  const Board board{map.walls};
  Lighting lighting;
  const auto time_area = [&](const std::string& name, const Map& on, const AreaSpec& spec,
                             const Measures& measures, int count) {
    time(name, Workload{on, board, effort.seed}.areas(spec, count, measures),
         [&](const Area& area) { return lighting.light(board, on.grid, area).size(); });
  };

  const Map hexes{.grid = {map.grid.columns(), map.grid.rows(), GridKind::hex_odd_rows}};
  const int count = effort.queries / 4;
  const std::vector<NamedArea> shapes = usual_areas();
  for (const auto& [shape, spec] : std::span{shapes}.first(2)) {
    const std::string name = shape;
    time_area(name, map, spec, {}, count);
    time_area(name + ", half", map, spec, {Coverage::half}, count);
    time_area(name + ", touch", map, spec, {Coverage::touch}, count);
    time_area(name + ", xanathar", map, spec, xanathar_measures(), count);
    time_area(name + ", pathfinder", map, spec, pathfinder_measures(), count);
    time_area(name + ", hexes", hexes, spec, {}, count);
  }
  for (const int radius : {120, 360}) {
    time_area(std::to_string(radius) + "-ft sphere", map, {ShapeKind::sphere, feet(radius)}, {}, 5);
  }

  Workload workload{map, board, effort.seed};
  const auto pairs = workload.pairs(effort.queries, Size::medium);
  time("stand a medium token", pairs, [&](const auto& pair) {
    return stand(board, Size::medium, raised(plan(pair.first.anchor), 0)).index();
  });
  time("place a sphere, and expose one token", pairs, [&](const auto& pair) {
    const auto placed = place(board, shapes.front().spec,
                              {.user = &pair.first, .at = pair.second.anchor + Point{750, 250, 0}});
    const auto* placement = std::get_if<Placement>(&placed);
    return placement != nullptr && exposure(board, placement->area, pair.second);
  });
  time("cover between gargantuan tokens", workload.pairs(count, Size::gargantuan),
       [&](const auto& pair) { return static_cast<int>(cover_between(board, pair.first, pair.second)); });
  return times;
}

}  // namespace areacast::bench
