#include "sim/files/maps/foundry/foundry_levels.hpp"

#include <fmt/format.h>

#include <Eigen/Geometry>
#include <algorithm>
#include <numbers>
#include <set>

#include "sim/files/maps/core/regions.hpp"

namespace areacast::maps {
namespace {

/// A region's shape in pixels. One of a kind that is not known has no points.
std::vector<Position> pixels_of(const Json& shape) {
  std::vector<Position> points;
  const std::string& type = shape["type"].text();
  if (type == "polygon") {
    const std::vector<Json> numbers = shape["points"].items();
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
      points.emplace_back(numbers[i].number(), numbers[i + 1].number());
    }
    return points;
  }
  if (type == "rectangle") {
    const Position size{shape["width"].number(), shape["height"].number()};
    const Position anchor{shape["anchorX"].number_or(0), shape["anchorY"].number_or(0)};
    for (const Position& corner : {Position{0, 0}, Position{1, 0}, Position{1, 1}, Position{0, 1}}) {
      points.emplace_back((corner - anchor).cwiseProduct(size));
    }
  } else if (type == "circle" || type == "ellipse") {
    constexpr int sides = 48;
    const Position radii{shape["radiusX"].or_else(shape["radius"]).number(),
                         shape["radiusY"].or_else(shape["radius"]).number()};
    for (int i = 0; i < sides; ++i) {
      const double angle = 2 * std::numbers::pi * i / sides;
      points.emplace_back(radii.x() * std::cos(angle), radii.y() * std::sin(angle));
    }
  }
  const Eigen::Rotation2Dd turn{shape["rotation"].number_or(0) * std::numbers::pi / 180};
  for (Position& point : points) point = turn * point + Position{shape["x"].number(), shape["y"].number()};
  return points;
}

std::vector<Patch> patches_of(const Json& region, const Canvas& canvas) {
  std::vector<Patch> patches;
  for (std::size_t corners = 0; const Json& shape : region["shapes"].items()) {
    Patch& patch = patches.emplace_back();
    patch.hole = shape["hole"].flag_or(false);
    for (const Position& pixel : pixels_of(shape)) patch.outline.push_back(canvas.spot(pixel));
    check_corners(corners += patch.outline.size());
  }
  return patches;
}

Senses stopped_by_surface(const Json& surface) {
  Senses stops;
  if (surface["move"].flag_or(true)) stops = {Sense::movement, Sense::effect};
  if (surface["sight"].flag_or(true)) stops.add(Sense::sight);
  if (surface["sound"].flag_or(true)) stops.add(Sense::sound);
  return stops;
}

/// Puts the floors that the walls show, if any, in place of the scene's one level or lack of one.
void infer_levels(const Json& scene, const Canvas& canvas, std::vector<SceneLevel>& levels) {
  std::vector<StackedFloor> floors = stacked_floors(scene, canvas);
  if (floors.empty()) return;
  const Json source = levels.empty() ? scene["levels"] : levels.front().source;
  levels.clear();
  for (StackedFloor& floor : floors) {
    levels.push_back(
        {source["_id"].text(), {"", floor.bottom}, floor.written_top, source, true, std::move(floor.slab)});
  }
}

}  // namespace

std::vector<SceneLevel> read_levels(const Json& scene, Canvas& canvas) {
  std::vector<SceneLevel> levels;
  const auto add = [&](const Json& source, const Json& bottom, const Json& top, const std::string& name) {
    const Coord high = canvas.height(top, unlimited_height);
    Coord low = canvas.height(bottom, -unlimited_height);
    if (low == -unlimited_height) low = high > 0 ? 0 : high - 2 * cell_steps;
    if (std::abs(low) > coord_limit) source.fail("is at no height that a map can have");
    levels.push_back({source["_id"].text(), {name, low, high}, high, source});
  };
  for (const Json& level : scene["levels"].items()) {
    add(level, level["elevation"]["bottom"], level["elevation"]["top"], level["name"].text());
  }
  if (const Json listed = scene["flags"]["levels"]["sceneLevels"]; levels.empty() && listed.is_list()) {
    for (const Json& level : listed.items()) {
      const std::vector<Json> parts = level.is_list() ? level.items() : std::vector<Json>{};
      if (parts.size() >= 2) add(level, parts[0], parts[1], parts.size() > 2 ? parts[2].text() : "");
    }
  }
  if (levels.size() <= 1) infer_levels(scene, canvas, levels);
  if (levels.size() > most_storeys)
    throw MapFault{fmt::format("this scene has over {} levels", most_storeys)};
  if (levels.empty()) return levels;

  std::ranges::sort(levels, {}, [](const SceneLevel& level) {
    return std::tie(level.storey.bottom, level.id, level.storey.name);
  });
  canvas.ground = levels.front().storey.bottom;
  for (SceneLevel& level : levels) {
    level.storey.bottom -= canvas.ground;
    if (level.written_top != unlimited_height) level.written_top -= canvas.ground;
    if (level.written_top <= level.storey.bottom) level.written_top = unlimited_height;
  }
  for (SceneLevel& level : levels) {
    const auto above = std::ranges::upper_bound(levels, level.storey.bottom, {},
                                                [](const SceneLevel& other) { return other.storey.bottom; });
    level.storey.top = above == levels.end() ? unlimited_height : above->storey.bottom;
    if (level.storey.name.empty()) level.storey.name = fmt::format("Floor {}", &level - levels.data() + 1);
  }
  return levels;
}

std::size_t initial_level(const Json& scene, const Canvas& canvas, const std::vector<SceneLevel>& levels) {
  const auto rank = [&](const SceneLevel& level) {
    const Coord elevation = level.storey.bottom + canvas.ground;
    return std::tuple{level.id != scene["initialLevel"].text(), std::abs(elevation), elevation < 0};
  };
  return std::ranges::min_element(levels, {}, rank) - levels.begin();
}

std::vector<HeightRange> ranges_on(const Json& ids, const std::vector<SceneLevel>& levels) {
  const std::vector<Json> listed = ids.items();
  std::vector<HeightRange> ranges;
  for (const SceneLevel& level : levels) {
    if (std::ranges::none_of(listed, [&](const Json& id) { return id.text() == level.id; })) continue;
    if (!ranges.empty() && ranges.back().top >= level.storey.bottom) {
      ranges.back().top = level.storey.top;
    } else {
      ranges.push_back({level.storey.bottom, level.storey.top});
    }
  }
  if (ranges.empty()) ranges.emplace_back();
  return ranges;
}

void add_surfaces(const Json& scene, const Canvas& canvas, const std::vector<SceneLevel>& levels,
                  BattleMap& map) {
  constexpr std::size_t most_surfaces = 1000;
  std::size_t surfaces = 0;
  std::set<Coord> floored{0};
  for (const Json& region : scene["regions"].items()) {
    for (const Json& behaviour : region["behaviors"].items()) {
      if (behaviour["type"].text() != "defineSurface" || behaviour["disabled"].flag_or(false)) continue;
      if (++surfaces > most_surfaces)
        throw MapFault{fmt::format("this scene has more than the limit of {} surfaces", most_surfaces)};
      const std::vector<HeightRange> on = ranges_on(region["levels"], levels);
      const std::string& placement = behaviour["system"]["placement"].text();
      std::set<Coord> heights;
      if (placement != "top") heights.insert(canvas.height(region["elevation"]["bottom"], on.front().bottom));
      if (placement == "top" || placement == "both") {
        heights.insert(canvas.height(region["elevation"]["top"], on.back().top));
      }
      for (const Coord height : heights) {
        if (height <= 0 || height == unlimited_height) continue;
        add_slab(map, patches_of(region, canvas), height, stopped_by_surface(behaviour["system"]));
        floored.insert(height);
      }
    }
  }
  for (const SceneLevel& level : levels) {
    if (!floored.insert(level.storey.bottom).second) continue;
    add_slab(map, level.slab.empty() ? std::vector{whole_floor(map.grid)} : level.slab, level.storey.bottom);
  }
}

}  // namespace areacast::maps
