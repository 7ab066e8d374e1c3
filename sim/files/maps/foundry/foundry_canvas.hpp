// Where a Foundry scene's pixels and heights fall on the map.
#pragma once

#include "sim/files/maps/core/json.hpp"
#include "sim/files/maps/core/map_builder.hpp"

namespace areacast::maps {

struct Canvas {
  GridKind kind = GridKind::square;
  double cell_pixels = 100;  ///< on hexes, from side to side
  double cell_units = 5;     ///< a cell in the scene's own unit of length
  Position origin;           ///< the pixel at the map's (0, 0)
  Position image_corner;     ///< the pixel at the image's north-west corner
  Position image_size;       ///< in pixels
  Coord ground = 0;          ///< the scene's height, in steps, that is the map's z = 0

  /// Reads any of the layouts from 0.8 to v14.
  explicit Canvas(const Json& scene);

  Plan spot(const Position& pixel) const { return steps_of((pixel - origin) / cell_pixels); }
  Rect rect(const Position& corner, const Position& size) const {
    return Rect::between(spot(corner), spot(corner + size));
  }
  /// A height in the scene's unit, as a z that may be below the ground. One out of all reach is unlimited.
  Coord height(const Json& units, Coord if_missing) const;
  /// The cells inside the padding.
  Grid grid(GridKind as) const;
};

/// The length of the scene's cells. A unit that is not known is noted.
Scale scene_scale(const Json& scene, std::vector<MapNote>& notes);

}  // namespace areacast::maps
