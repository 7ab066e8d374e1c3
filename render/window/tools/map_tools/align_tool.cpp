#include "render/window/tools/map_tools/align_tool.hpp"

#include <fmt/format.h>

#include "render/scene/core/theme.hpp"
#include "render/scene/map/map_marks.hpp"
#include "sim/files/maps/images/images.hpp"

namespace areacast::render {

std::string AlignTool::hint() const {
  return fmt::format("Drag over a block of {0} by {0} cells of the image, from corner to corner.",
                     cells_dragged);
}

void AlignTool::release(const Drag& drag) {
  if (!drag.moved) return;
  Document& document = context_.document;
  Camera& camera = context_.camera;
  const MapArt art = document.now().map->art.front();
  try {
    const Eigen::Vector2d per_step =
        maps::image_size(art.bytes()).cwiseQuotient((art.extent.high - art.extent.low).cast<double>());
    const Rect box = block(drag);
    const Eigen::Vector2d corner = (box.low - art.extent.low).cast<double>().cwiseProduct(per_step);
    const double measured = (box.high - box.low).cast<double>().cwiseProduct(per_step).mean() / cells_dragged;
    // Most maps have a whole number of pixels a cell, and a drag is accurate to a pixel at best.
    const double whole = std::round(measured);
    const double cell = std::abs(measured - whole) * cells_dragged < 1 ? whole : measured;
    // A line within a tenth of a cell of the image's edge is taken to lie on that edge.
    const auto offset = [&](double at) { return at - cell * std::floor(at / cell + 0.1); };
    const Frame art_frame = camera(art.extent);
    document.rebase(scenario_for_image(document.image(), cell, offset(corner.x()), offset(corner.y())));
    // The image stays where it is on the screen, and the grid moves.
    const Rect extent = document.now().map->art.front().extent;
    camera.cell *= art_frame.size().x() / camera(extent).size().x();
    camera.corner += art_frame.low - camera(extent).low;
  } catch (const std::runtime_error& error) {
    context_.notice = error.what();
  }
}

void AlignTool::draw(Drawing& drawing, Stage& stage, DrawPass pass) {
  if (pass == DrawPass::under_areas && !context_.mouse.drag) draw_grid(drawing, stage, theme::accent);
}

std::string AlignTool::draw_at_pointer(Drawing& drawing, const Stage& stage) const {
  if (!context_.mouse.drag) return {};
  const Frame box = stage.camera(block(*context_.mouse.drag));
  for (int line = 0; line <= cells_dragged; ++line) {
    const Pixel at = box.low + box.size() * line / cells_dragged;
    drawing.line({at.x(), box.low.y()}, {at.x(), box.high.y()}, {theme::accent, 1.5});
    drawing.line({box.low.x(), at.y()}, {box.high.x(), at.y()}, {theme::accent, 1.5});
  }
  return {};
}

}  // namespace areacast::render
