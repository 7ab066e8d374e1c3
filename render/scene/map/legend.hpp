// The key to a picture, which lists only what the picture holds.
#pragma once

#include "render/scene/map/area_marks.hpp"
#include "render/scene/map/map_marks.hpp"

namespace areacast::render {

struct LegendContents {
  const AreaFigure* area = nullptr;
  std::vector<WallLook> walls;
  bool on_art = false;
  std::vector<Obscurement> zones;
};

/// Runs from `corner` in rows no wider than `width`. Returns its height.
double draw_legend(Drawing& drawing, const Stage& stage, const LegendContents& contents, const Pixel& corner,
                   double width);

}  // namespace areacast::render
