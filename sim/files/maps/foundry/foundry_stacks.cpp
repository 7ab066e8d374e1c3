#include "sim/files/maps/foundry/foundry_stacks.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace areacast::maps {
namespace {

struct Wall {
  Rect bounds;
  HeightRange heights;
  bool is_plain;  ///< not a door, a window, a fence or a cliff
};

/// The measures by which walls count as a storey, in steps.
struct Proportions {
  Coord least_height;  ///< from floor to floor
  Coord slack;         ///< how far short of the next floor its walls may end, as in 0 to 9 and 10 to 19
};

/// A group of walls near one another that start or end at about one height.
struct Building {
  Rect bounds;
  std::optional<Rect> upstairs;           ///< the bounds of the tall walls that start at that height
  std::optional<HeightRange> downstairs;  ///< the least bottom and top of the tall walls that end there

  void merge(const Building& other) {
    bounds = bounds.joined(other.bounds);
    if (other.upstairs) upstairs = upstairs.value_or(*other.upstairs).joined(*other.upstairs);
    if (!other.downstairs) return;
    const HeightRange own = downstairs.value_or(*other.downstairs);
    downstairs = {std::min(own.bottom, other.downstairs->bottom), std::min(own.top, other.downstairs->top)};
  }
  /// A gateway or an arch may part the walls of one building by two cells.
  bool is_near(const Building& other) const {
    const Rect reach = bounds.grown(2 * cell_steps);
    return (reach.low.array() <= other.bounds.high.array()).all() &&
           (other.bounds.low.array() <= reach.high.array()).all();
  }
  bool is_stacked() const {
    return upstairs && downstairs && (upstairs->high - upstairs->low).minCoeff() >= cell_steps;
  }
};

std::vector<Wall> barring_walls(const Json& scene, const Canvas& canvas) {
  std::vector<Wall> walls;
  for (const Json& wall : scene["walls"].items()) {
    const std::vector<Json> ends = wall["c"].items();
    if (ends.size() != 4 || wall["move"].number_or(20) == 0) continue;
    const double sight = wall["sight"].or_else(wall["sense"]).number_or(20);
    walls.push_back({Rect::between(canvas.spot({ends[0].number(), ends[1].number()}),
                                   canvas.spot({ends[2].number(), ends[3].number()})),
                     written_heights(wall, canvas, -unlimited_height),
                     wall["door"].number_or(0) == 0 && (sight == 1 || sight == 20)});
  }
  return walls;
}

bool is_tall(const HeightRange& heights, const Proportions& storey) {
  return heights.top >= heights.bottom + storey.least_height - storey.slack;
}

/// The buildings that have a floor at `height`.
std::vector<Building> buildings_at(Coord height, const std::vector<Wall>& walls, const Proportions& storey) {
  constexpr std::size_t most_buildings = 1000;  // any more are taken as one, which bounds the search
  std::vector<Building> buildings;
  for (const auto& [bounds, heights, is_plain] : walls) {
    if (heights.bottom > height || heights.top < height - storey.slack) continue;
    Building own{bounds};
    Coord base = heights.bottom;
    if (base == -unlimited_height) base = height > 0 ? 0 : height - 2 * cell_steps;
    if (heights.bottom == height && is_tall(heights, storey)) own.upstairs = bounds;
    if (is_plain && heights.top <= height && height - base >= storey.least_height) {
      own.downstairs = {base, heights.top};
    }
    const bool is_crowded = buildings.size() >= most_buildings;
    const auto is_joined = [&](const Building& other) {
      if (!is_crowded && !own.is_near(other)) return false;
      own.merge(other);
      return true;
    };
    while (std::erase_if(buildings, is_joined) > 0) continue;  // as it grows, it may reach others
    buildings.push_back(own);
  }
  std::erase_if(buildings, [](const Building& building) { return !building.is_stacked(); });
  return buildings;
}

}  // namespace

HeightRange written_heights(const Json& wall, const Canvas& canvas, Coord bottom_if_missing) {
  const Json now = wall["flags"]["wall-height"];
  const Json old = wall["flags"]["wallHeight"];
  return {canvas.height(now["bottom"].or_else(old["wallHeightBottom"]), bottom_if_missing),
          canvas.height(now["top"].or_else(old["wallHeightTop"]), unlimited_height)};
}

std::vector<StackedFloor> stacked_floors(const Json& scene, const Canvas& canvas) {
  std::vector<MapNote> unused;
  const Scale scale = scene_scale(scene, unused);
  const Coord one_unit = nearest_step(cell_steps / std::max(canvas.cell_units, 1.0));
  const Proportions storey{scale.length(8).steps, std::max(scale.length(2).steps, one_unit)};
  std::set<Coord> starts;
  for (const Json& wall : scene["walls"].items()) {
    const HeightRange heights = written_heights(wall, canvas, -unlimited_height);
    if (std::abs(heights.bottom) != unlimited_height && is_tall(heights, storey))
      starts.insert(heights.bottom);
  }
  if (starts.empty() || starts.size() > most_storeys) return {};

  const std::vector<Wall> walls = barring_walls(scene, canvas);
  std::map<Coord, StackedFloor> floors{{0, {}}};
  std::map<Coord, Coord> tops_under{{0, -storey.slack}};
  Coord lowest = 0;
  for (const Coord height : starts) {
    for (const Building& building : buildings_at(height, walls, storey)) {
      floors[height].bottom = height;
      // The ground lies over all of a cellar, but the sky is open beside an upper floor.
      if (height > 0) floors[height].slab.push_back({corners_of(building.bounds.grown(slab_thickness))});
      Coord& top = tops_under.try_emplace(height, height).first->second;
      top = std::min(top, building.downstairs->top);
      lowest = std::min(lowest, building.downstairs->bottom);
    }
  }
  floors[lowest].bottom = lowest;
  if (floors.size() == 1) return {};

  std::vector<StackedFloor> stack;
  for (auto& [height, floor] : floors) {
    if (!stack.empty()) stack.back().written_top = tops_under.at(height);
    stack.push_back(std::move(floor));
  }
  return stack;
}

}  // namespace areacast::maps
