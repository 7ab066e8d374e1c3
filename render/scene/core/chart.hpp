// Charts of lines and of distributions.
#pragma once

#include "render/scene/core/theme.hpp"
#include "sim/dice/distribution.hpp"

namespace areacast::render {

/// Small print. With a `width`, what does not fit becomes an ellipsis.
mark::Text caption(const Pixel& at, std::string text, const Pixel& anchor = {0, 0},
                   Colour colour = theme::quiet, double width = 0);

struct Curve {
  std::string name;
  Colour colour;
  double width = 2;
  std::vector<Eigen::Vector2d> points;  ///< by rising x; there is at least one
};

struct Tick {
  double at = 0;
  std::string text;
};

/// The y axis starts at 0, and the x axis runs from the first tick to the last. Each curve is named at its
/// end, as far as there is room, and the first is drawn on top.
void draw_curves(Drawing& drawing, const Frame& frame, const std::vector<Curve>& curves,
                 const std::vector<Tick>& ticks);

struct Ridge {
  struct Plot {
    const Distribution* odds = nullptr;
    Colour colour;
  };
  std::string name;
  std::vector<Plot> plots;  ///< the first is filled and has its mean marked; the rest are outlines
};

/// Draws distributions one above another, on one axis. Each has its own height scale, and a chance of 0 is
/// written, not drawn.
void draw_ridges(Drawing& drawing, const Frame& frame, const std::vector<Ridge>& ridges, double name_width);

}  // namespace areacast::render
