#include "tests/bench/contests.hpp"

#include <ctime>

#include "geometry/sight.hpp"
#include "tests/bench/rival.hpp"
#include "tests/bench/workload.hpp"

namespace areacast::bench {
namespace {

/// One way to do a contest's work. It returns the time that counts.
struct Runner {
  std::string name;
  std::function<double()> run;
  double best = std::numeric_limits<double>::infinity();

  void try_once() { best = std::min(best, run()); }
};

template <class Queries, class Query>
Runner over_all(std::string name, const Queries& queries, Query query) {
  return {std::move(name), [&queries, query]() mutable { return time_each(queries, query); }};
}

class Arena {
 public:
  Arena(const Map& map, const Effort& effort) : map_(map), effort_(effort) {}

  Result area(const NamedArea& shape, bool one_layer);
  Result sight();
  Result line();
  Result build();

 private:
  /// The sides take turns, and each keeps its best round. After two, only Embree's two fastest calls go on.
  Result race(std::string ratio, std::string query, Runner kernel, std::vector<Runner> rivals) const {
    for (int round = 0; round < effort_.rounds; ++round) {
      kernel.try_once();
      for (Runner& rival : rivals) rival.try_once();
      std::sort(rivals.begin(), rivals.end(),
                [](const Runner& a, const Runner& b) { return a.best < b.best; });
      if (round == 1 && rivals.size() > 2) rivals.resize(2);
    }
    return {std::move(ratio),    map_.name,   std::move(query),
            rivals.front().name, kernel.best, rivals.front().best};
  }
  void expect(bool agreed, const std::string& query) const {
    if (!agreed)
      throw std::runtime_error{"Embree and the kernel disagree on a " + query + " on " + map_.name};
  }
  Workload workload() const { return {map_, board_, effort_.seed}; }

  const Map& map_;
  Effort effort_;
  Board board_{map_.walls};
  Mesh mesh_{board_, Sense::effect};
  Scene scene_ = build_scene(mesh_);
  Referee referee_{board_, Sense::effect};
  Lighting lighting_;
  RayLighting ray_lighting_;
};

Result Arena::area(const NamedArea& shape, bool one_layer) {
  const std::vector<Area> areas = workload().areas(shape.spec, effort_.queries);
  const LayerRange layers = one_layer ? LayerRange{{0}, {0}} : LayerRange{};
  const auto by_kernel = [&](const Area& area) { return lighting_.light(board_, map_.grid, area, layers); };
  const auto by_rays = [&](Rays& rays, const Area& area) -> const auto& {
    return ray_lighting_.light(rays, mesh_, board_, map_.grid, area, layers);
  };

  std::vector<Runner> rivals;
  for (std::size_t call = 0; call < call_names.size(); ++call) {
    Rays checked{scene_, static_cast<Call>(call), &referee_};
    for (std::size_t i = call; i < areas.size(); i += call_names.size()) {
      expect(std::ranges::equal(by_kernel(areas[i]), by_rays(checked, areas[i]), {}, &CellStack::lit),
             shape.name);
    }
    rivals.push_back(over_all(call_names[call], areas,
                              [&, rays = Rays{scene_, static_cast<Call>(call)}](const Area& area) mutable {
                                return by_rays(rays, area).size();
                              }));
  }
  return race(one_layer ? "area_layer" : "area", shape.name,
              over_all("", areas, [&](const Area& area) { return by_kernel(area).size(); }),
              std::move(rivals));
}

Result Arena::sight() {
  const Mesh sight_mesh{board_, Sense::sight};
  const Scene sight_scene = build_scene(sight_mesh);
  const Referee sight_referee{board_, Sense::sight};
  using Pair = std::pair<Body, Body>;
  const std::vector<Pair> pairs = workload().pairs(2 * effort_.queries);

  // Cover is asked for only when the token is seen. One that is not counts as -1.
  const auto by_kernel = [&](const Pair& pair) {
    return has_line(board_, pair.first, pair.second, Sense::sight)
               ? static_cast<int>(cover_between(board_, pair.first, pair.second))
               : -1;
  };
  const auto by_rays = [](Rays& sight, Rays& effect, const Pair& pair) {
    return ray_has_line(sight, pair.first, pair.second)
               ? static_cast<int>(ray_cover_between(effect, pair.first, pair.second))
               : -1;
  };
  std::vector<Runner> rivals;
  for (std::size_t index = 0; index < call_names.size(); ++index) {
    const auto call = static_cast<Call>(index);
    Rays checked_sight{sight_scene, call, &sight_referee};
    Rays checked_effect{scene_, call, &referee_};
    for (std::size_t i = index; i < pairs.size(); i += call_names.size()) {
      expect(by_kernel(pairs[i]) == by_rays(checked_sight, checked_effect, pairs[i]), "token's sight");
    }
    rivals.push_back(over_all(call_names[index], pairs,
                              [&, sight = Rays{sight_scene, call}, effect = Rays{scene_, call}](
                                  const Pair& pair) mutable { return by_rays(sight, effect, pair); }));
  }
  return race("sight", "token sees token", over_all("", pairs, by_kernel), std::move(rivals));
}

Result Arena::line() {
  const Scene robust = build_scene(mesh_, RTC_SCENE_FLAG_ROBUST);
  using Line = std::pair<Point, Point>;
  const std::vector<Line> lines = workload().lines(50 * effort_.queries);
  for (const auto& [from, to] : lines) referee_.settle(robust, from, to, is_occluded(robust, from, to));
  return race(
      "line", "one line",
      over_all("", lines, [&](const Line& line) { return is_blocked(board_, line.first, line.second); }),
      {over_all("single, robust", lines,
                [&](const Line& line) { return is_occluded(robust, line.first, line.second); })});
}

/// Each side starts from its own form of the walls, and neither is timed while it frees them.
Result Arena::build() {
  const auto by_kernel = [&] {
    std::vector<Obstruction> walls = map_.walls;
    std::optional<Board> board;
    return time_of([&] { board.emplace(std::move(walls)); });
  };
  const auto by_embree = [&] {
    std::optional<Scene> scene;
    return time_of([&] { scene.emplace(build_scene(mesh_)); });
  };
  return race("build", "build the index", {"", by_kernel}, {{"default quality", by_embree}});
}

}  // namespace

double time_of(const std::function<void()>& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec);
  };
  const double start = now();
  work();
  return now() - start;
}

std::vector<Result> contests(const Map& map, const Effort& effort, const std::string& only) {
  const auto wanted = [&](const char* ratio) { return only.empty() || only == ratio; };
  Arena arena{map, effort};
  std::vector<Result> results;
  for (const NamedArea& shape : usual_areas()) {
    if (wanted("area")) results.push_back(arena.area(shape, false));
    if (wanted("area_layer")) results.push_back(arena.area(shape, true));
  }
  if (wanted("sight")) results.push_back(arena.sight());
  if (wanted("line")) results.push_back(arena.line());
  if (wanted("build")) results.push_back(arena.build());
  return results;
}

}  // namespace areacast::bench
