#include "tests/bench/features.hpp"

#include <fmt/format.h>

#include "geometry/areas/spread.hpp"
#include "geometry/board/weld.hpp"
#include "geometry/lighting.hpp"
#include "geometry/paths.hpp"
#include "geometry/sight.hpp"
#include "tests/bench/workload.hpp"

namespace areacast::bench {
namespace {

using Pair = std::pair<Body, Body>;

/// Times the queries whose names hold some text.
class Stopwatch {
 public:
  Stopwatch(const Effort& effort, std::string only) : effort_(effort), only_(std::move(only)) {}

  bool wants(const std::string& name) const { return name.contains(only_); }

  /// Slow queries get fewer rounds.
  template <class Queries, class Query>
  double best_of(const Queries& queries, Query&& query) const {
    constexpr double patience = 3e8;  // nanoseconds
    double best = std::numeric_limits<double>::infinity();
    double spent = 0;
    for (int round = 0; round < effort_.rounds && spent < patience; ++round) {
      const double time = time_each(queries, query);
      best = std::min(best, time);
      spent += time * static_cast<double>(queries.size());
    }
    return best / 1000;
  }

 private:
  Effort effort_;
  std::string only_;
};

/// One map, and the times taken on it.
class Trial {
 public:
  Trial(const Map& map, const Effort& effort, const Stopwatch& watch)
      : map_(map), effort_(effort), watch_(watch) {
    time_rules();
    time_sizes();
    time_tokens();
    time_paths();
  }

  std::vector<std::pair<std::string, double>> times;

 private:
  Workload workload() const { return {map_, board_, effort_.seed}; }
  int count() const { return effort_.queries / 4; }

  /// `make` gives the queries.
  template <class Make, class Query>
  void time(const std::string& name, Make&& make, Query&& query) {
    if (watch_.wants(name)) times.emplace_back(name, watch_.best_of(make(), query));
  }

  /// The areas are in the map's middle, where the largest fits.
  void time_sphere(int radius) {
    const auto areas = [&] { return workload().areas({ShapeKind::sphere, feet(radius)}, 10, {}, true); };
    const std::string name = fmt::format("{}-ft sphere", radius);
    time(name, areas, [&](const Area& area) { return lighting_.light(board_, map_.grid, area).size(); });
    time(name + ", first on a board", areas,
         [&](const Area& area) { return Lighting{}.light(board_, map_.grid, area).size(); });
  }

  void time_compound(int radius) {
    const Form form{.kind = FormKind::difference,
                    .parts = {{FormKind::sphere, feet(radius)}, {FormKind::cone, feet(radius)}}};
    const AreaSpec spec{.shape = ShapeKind::designed, .form = std::make_shared<const Form>(form)};
    for (const auto& [rule, coverage] : {std::pair{"centre", Coverage::centre}, {"half", Coverage::half}}) {
      const Measures measures{coverage};
      time(
          fmt::format("{}-ft sphere less a cone, {}", radius, rule),
          [&] { return workload().areas(spec, count() / 5, measures); },
          [&](const Area& area) { return lighting_.light(board_, map_.grid, area).size(); });
    }
  }

  void time_rules() {
    Map hexes{.grid = {map_.grid.columns(), map_.grid.rows(), GridKind::hex_odd_rows}};
    for (int index = 0; index < hexes.grid.columns() * hexes.grid.rows(); ++index) {
      const Cell cell{index % hexes.grid.columns(), index / hexes.grid.columns()};
      hexes.rock.push_back(!map_.is_floor(map_.grid.cell_at(hexes.grid.centre(cell))));
    }
    const std::vector<NamedArea> shapes = usual_areas();
    for (const NamedArea& shape : std::span{shapes}.first(2)) {
      const auto under = [&](const char* rules, const Map& on, const Measures& measures) {
        time(
            fmt::format("{}, {}", shape.name, rules),
            [&] { return Workload{on, board_, effort_.seed}.areas(shape.spec, count(), measures); },
            [&](const Area& area) { return lighting_.light(board_, on.grid, area).size(); });
      };
      under("centre", map_, {});
      under("half", map_, {Coverage::half});
      under("touch", map_, {Coverage::touch});
      under("xanathar", map_, xanathar_measures());
      under("pathfinder", map_, pathfinder_measures());
      under("hexes", hexes, {});
    }
  }

  void time_sizes() {
    for (const int radius : {120, 360}) time_sphere(radius);
    for (const int radius : {20, 60}) time_compound(radius);
    time(
        "add a wall, and take it away", [&] { return workload().lines(count()); },
        [&](const std::pair<Point, Point>& ends) {
          Board board = board_;
          board.remove(board.add({{plan(ends.first), plan(ends.second)}}));
          return board.size();
        });
    for (const int radius : {20, 60}) {
      time(
          fmt::format("{}-ft sphere round corners, one layer", radius),
          [&] { return workload().areas({ShapeKind::sphere, feet(radius)}, count() / 5); },
          [&](const Area& area) {
            const Spread spread{board_, area, feet(radius)};
            return std::ranges::count_if(
                lighting_.light(board_, map_.grid, area, {{0}, {0}}), [&](const CellStack& stack) {
                  return stack.lit != 0 || spread.cell_exposure(raised(map_.grid.centre(stack.cell),
                                                                       half_cell)) != Cover::total;
                });
          });
    }
  }

  void time_tokens() {
    for (const Size size : {Size::medium, Size::gargantuan}) {
      const char* word = size == Size::medium ? "medium" : "gargantuan";
      const auto pairs = [&] { return workload().pairs(count(), size); };
      time(fmt::format("stand a {} token", word), pairs, [&](const Pair& pair) {
        return stand(board_, pair.first.size, raised(plan(pair.first.anchor), 0)).has_value();
      });
      time(fmt::format("cover between {} tokens", word), pairs, [&](const Pair& pair) {
        return static_cast<int>(cover_between(board_, pair.first, pair.second));
      });
      time(fmt::format("place a sphere, expose a {} token", word), pairs, [&](const Pair& pair) {
        const auto placed = place(board_, {ShapeKind::sphere, feet(20)},
                                  {.user = &pair.first, .at = pair.second.anchor + Point{750, 250, 0}});
        const auto* placement = std::get_if<Placement>(&placed);
        return placement != nullptr && exposure(board_, placement->area, pair.second);
      });
    }
  }

  /// Pairs of tokens, `apart` cells apart or down to half of that, the first of which can walk to the second,
  /// or cannot. A map may have none.
  std::vector<Pair> walkers(const Board& board, int apart, bool can_walk) const {
    const int wanted = count() / (apart > 12 ? 15 : 5);
    std::vector<Pair> pairs;
    for (Pair& pair : workload().pairs(10 * wanted, Size::medium, apart)) {
      const Point goal = raised(plan(pair.second.anchor), 0);
      if (plan(Point{goal - pair.first.anchor}).lpNorm<Eigen::Infinity>() < half_cell * apart) continue;
      if (walk(board, map_.grid, pair.first, goal, {}).has_value() == can_walk)
        pairs.push_back(std::move(pair));
      if (std::ssize(pairs) == wanted) break;
    }
    return pairs;
  }

  void time_paths() {
    std::vector<Obstruction> walls = map_.walls;
    std::erase_if(walls, [](const Obstruction& wall) { return wall.kind == ObstructionKind::door; });
    const Board open{std::move(walls)};
    const auto walking = [this](const Board& board, Ruler ruler) {
      return [this, &board, ruler](const Pair& pair) {
        return walk(board, map_.grid, pair.first, raised(plan(pair.second.anchor), 0), ruler).has_value();
      };
    };
    for (const Ruler ruler : {Ruler{}, Ruler{Diagonals::euclidean}}) {
      const char* word = ruler.counts_cells() ? "by cells" : "Euclidean";
      time(
          fmt::format("walk 30 to 60 ft, {}", word), [&] { return walkers(open, 12, true); },
          walking(open, ruler));
      time(
          fmt::format("walk 150 to 300 ft, {}", word), [&] { return walkers(open, 60, true); },
          walking(open, ruler));
      time(
          fmt::format("walk to a sealed room, {}", word), [&] { return walkers(board_, 12, false); },
          walking(board_, ruler));
    }
    time(
        "walk of a gargantuan token", [&] { return workload().pairs(count() / 5, Size::gargantuan, 4); },
        walking(board_, {}));
    for (const int earshot : {60, 300}) {
      time(
          fmt::format("hear within {} ft", earshot),
          [&] { return workload().pairs(count() / 5, Size::medium, earshot / 8); },
          [&](const Pair& pair) {
            return shortest_path(board_, pair.first.anchor, pair.second.anchor, Sense::sound, feet(earshot))
                .has_value();
          });
    }
  }

  const Map& map_;
  Effort effort_;
  const Stopwatch& watch_;
  Board board_{map_.walls};
  Lighting lighting_;
};

/// Walls of up to `longest` on each axis, in two knots that are far apart and are each `cells` wide.
std::vector<Obstruction> knots(int count, int cells, int longest, Random& random) {
  std::vector<Obstruction> walls;
  walls.reserve(count);
  for (int i = 0; i < count; ++i) {
    const Plan spot = Plan{random.between(0, cells * 500), random.between(0, cells * 500)} +
                      Plan::Constant(i % 2 * cell_steps * 5000);
    walls.push_back(
        {{spot, spot + Plan{random.between(-longest, longest), random.between(-longest, longest)}}});
  }
  return walls;
}

void print_welding(const Stopwatch& watch, Random& random) {
  struct Knots {
    const char* name;
    int few_cells, many_cells, longest;
  };
  for (const Knots& kind : {Knots{"weld 15 walls a cell", 25, 79, 100},
                            {"weld 2,400 short walls a cell", 2, 6, 10},
                            {"weld 2,400 long walls a cell", 2, 6, 500}}) {
    if (!watch.wants(kind.name)) continue;
    const auto time = [&](int count, int cells) {
      return watch.best_of(std::array{knots(count, cells, kind.longest, random)},
                           [](std::vector<Obstruction> walls) {
                             const std::size_t welded = weld(walls, {cell_steps / 20}).size();
                             return welded + loose_ends(walls, {cell_steps / 4}).size();
                           });
    };
    fmt::print("{:<44}{:>13.0f} ms for 19,000 and {:.0f} ms for 190,000\n", kind.name,
               time(19'000, kind.few_cells) / 1000, time(190'000, kind.many_cells) / 1000);
  }
}

}  // namespace

void print_features(const Effort& effort, const std::string& only) {
  const Stopwatch watch{effort, only};
  Random random{effort.seed};
  const std::array maps{dungeon(5000, random), dungeon(50'000, random), cave(random), keep(random)};
  std::vector<std::vector<std::pair<std::string, double>>> columns;
  fmt::print("{:<44}", "Microseconds a query");
  for (const Map& map : maps) {
    columns.push_back(Trial{map, effort, watch}.times);
    fmt::print("{:>15}", map.name);
  }
  for (std::size_t row = 0; row < columns.front().size(); ++row) {
    fmt::print("\n{:<44}", columns.front()[row].first);
    for (const auto& column : columns) {
      const double time = column[row].second;
      fmt::print("{:>15}", std::isfinite(time) ? fmt::format("{:.1f}", time) : "-");
    }
  }
  fmt::print("\n");
  print_welding(watch, random);
}

}  // namespace areacast::bench
