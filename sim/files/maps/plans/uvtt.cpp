#include "sim/files/maps/plans/uvtt.hpp"

#include "sim/files/maps/images/images.hpp"

namespace areacast::maps {

bool is_uvtt(const Json& root) { return root["resolution"].is_object() || root["line_of_sight"]; }

LoadedMap read_uvtt(JsonFile& file, const std::filesystem::path& path, const MapSettings& settings) {
  const Json root = file.root();
  const Json resolution = root["resolution"];
  const Position size{resolution["map_size"]["x"].positive(), resolution["map_size"]["y"].positive()};
  // A cropped export keeps the coordinates of the whole map.
  const Position origin{resolution["map_origin"]["x"].number_or(0),
                        resolution["map_origin"]["y"].number_or(0)};
  const auto points_of = [&](const Json& line) {
    std::vector<Plan> points;
    for (const Json& point : line.items()) {
      points.push_back(steps_of(Position{point["x"].number(), point["y"].number()} - origin));
    }
    return points;
  };

  LoadedMap loaded;
  BattleMap& map = loaded.map;
  map.grid = grid_over(size, settings.grid.value_or(GridKind::square));
  map.scale = settings.scale.value_or(Scale{});
  for (const char* key : {"line_of_sight", "objects_line_of_sight"}) {
    for (const Json& line : root[key].items())
      add_obstruction(map, wall_of(ObstructionKind::wall, points_of(line)));
  }
  for (const Json& portal : root["portals"].items()) {
    // The format cannot tell an open door from a window, and a window is the one that does not leak.
    const auto kind = portal["closed"].flag_or(true) ? ObstructionKind::door : ObstructionKind::window;
    std::vector<Plan> ends = points_of(portal["bounds"]);
    if (ends.size() < 2) portal["bounds"].fail("needs two points");
    add_obstruction(map, wall_of(kind, std::move(ends)));
  }

  const Rect extent{Plan::Zero(), steps_of(size)};
  loaded.image_extent = extent;
  std::string image = file.take_text("image");
  const char* why = image.empty() ? "the file holds no image" : "the image in the file is damaged";
  if (std::optional<MapArt> art = art_in_base64(std::move(image), extent)) {
    map.art.push_back(std::move(*art));
  } else if (const auto beside = image_beside(path)) {
    add_art_file(loaded, *beside, extent);
  } else {
    loaded.notes.push_back(missing_image(why, path));
  }
  return loaded;
}

}  // namespace areacast::maps
