// The map as an encounter starts on it: the grid, the obstructions with their names, and the art.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "geometry/board/obstruction.hpp"
#include "geometry/core/grid.hpp"
#include "sim/rules/model/scale.hpp"

namespace areacast {

/// A picture that lies on the map.
struct MapArt {
  Rect extent;  ///< where its corners are; it may reach off the grid
  /// The bytes of a PNG, JPEG or WebP file, which are fetched only when it is drawn. It throws
  /// std::runtime_error, with words for the user, if they cannot be had.
  std::function<std::string()> bytes;
  Coord bottom = 0;  ///< it shows the heights `bottom <= z < top`
  Coord top = unlimited_height;
};

/// One floor of a building, which holds the heights `bottom <= z < top`.
struct Storey {
  std::string name;
  Coord bottom = 0;  ///< where its tokens stand
  Coord top = unlimited_height;
};

/// What users know an obstruction by.
struct ObstructionLabel {
  std::string id;       ///< every door and window has one; a plain wall may have none
  bool secret = false;  ///< players take it for a wall
  bool slab = false;    ///< a floor or a ceiling, which is not drawn as furniture
};

struct BattleMap {
  Grid grid;
  Scale scale;
  std::vector<Obstruction> obstructions;
  std::vector<ObstructionLabel> labels;  ///< one for each obstruction
  std::vector<MapArt> art;               ///< the lowest first
  std::vector<Storey> storeys;           ///< the lowest first; none on a map of one floor
  /// The storey that is shown, and meant, when nothing says otherwise.
  std::optional<std::size_t> shown_storey;
  bool storey_is_pinned = false;  ///< pictures keep to it, even when the action is on another
};

}  // namespace areacast
