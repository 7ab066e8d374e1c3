// An area in one layer, worked out once and drawn at any zoom.
#pragma once

#include "render/scene/core/contour.hpp"
#include "sim/rules/state/placed_area.hpp"

namespace areacast::render {

/// `quick` is for an area that follows the pointer. It may miss a shadow a degree or two wide.
enum class Detail { quick, fine };

/// Whether a line of the area, straight or round corners, comes to a point in its shape.
bool fills(const PlacedArea& area, const Point& point);

/// The true edge of one part of an area.
struct Outline {
  SubAreaId sub_area = SubAreaId::main;
  std::vector<Contour> whole;  ///< the shape's level section, or its middle one if it misses the layer
  std::vector<Contour> cut;    ///< the part of it that no wall shadows
  bool shadowed = false;       ///< whether `cut` is less than `whole` in this layer
  /// A thin wall has no edge to speak of, so these open lines run through what is reached of it.
  std::vector<Contour> spines;
};

struct AreaFigure {
  struct Origin {
    Point point;
    std::optional<Point> asked;  ///< if a wall moved it from there
  };
  struct SubArea {
    SubAreaId id{};
    std::string name;
    std::vector<Cell> cells;  ///< the cells where this sub-area takes precedence
  };

  std::vector<LitCell> cells;
  std::vector<Outline> outlines;
  std::vector<Origin> origins;  ///< an aura has none
  std::vector<SubArea> sub_areas;
};

AreaFigure figure_of(const PlacedArea& area, const Grid& grid, Layer layer, Detail detail);

}  // namespace areacast::render
