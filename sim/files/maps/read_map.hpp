// Everything under a scenario's `map:` key: typed walls, sketches, map files, floors and ceilings.
// Bad input is an InputError that says where it is.
#pragma once

#include <filesystem>
#include <utility>

#include "geometry/bodies/body.hpp"
#include "sim/files/yaml/node.hpp"
#include "sim/rules/model/battle_map.hpp"

namespace areacast {

/// A token that came with the map.
struct MapToken {
  std::string name;          ///< no two on one map are alike
  Plan foot = Plan::Zero();  ///< the middle of the footprint, which is on the map
  Size size = Size::medium;
  Coord elevation = 0;
  std::string team;  ///< empty for one that takes no side
  bool hidden = false;
};

/// Something that a GM would want to know about a map, and that does not stop it from loading.
struct MapNote {
  enum class Kind { welded, gap_left, missing_image, other };
  Kind kind = Kind::other;
  std::string text;
};

struct LoadedMap {
  BattleMap map;
  std::vector<MapToken> tokens;
  std::vector<MapNote> notes;
  std::optional<Rect> image_extent;          ///< where a map file says that its image lies, found or not
  std::vector<std::filesystem::path> files;  ///< the maps and images that it is made from
};

/// Reads the value of `map:`. A bare scalar is a file. Files are looked for from `folder`.
LoadedMap read_map(const Node& map, const std::filesystem::path& folder);

/// A storey by its name, or by its number from 1 at the bottom. A map of one floor has none.
std::optional<std::size_t> read_level(const Node& node, const std::vector<Storey>& storeys);

/// Whether a file is a map or an image, rather than a scenario.
bool is_map_file(const std::filesystem::path& path);

/// One typed wall or solid. Its label's id is empty unless one is typed.
std::pair<Obstruction, ObstructionLabel> read_obstruction(const Node& node, bool solid, const Grid& grid,
                                                          const Scale& scale);

}  // namespace areacast
