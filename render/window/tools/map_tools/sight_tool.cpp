#include "render/window/tools/map_tools/sight_tool.hpp"

#include <fmt/format.h>

#include "render/scene/core/theme.hpp"
#include "render/scene/map/why_marks.hpp"
#include "sim/rules/queries/perception.hpp"

namespace areacast::render {

void SightTool::draw(Drawing& drawing, Stage& stage, DrawPass pass) {
  if (!context_.selected) return;
  if (pass == DrawPass::over_areas) {
    update_view(*context_.selected);
    std::vector<Polyline> rings = on_page(stage.camera, field_of_view_);
    rings.push_back(stage.camera(stage.map().grid.extent()).corners());
    drawing.add(mark::Polygon{std::move(rings), theme::page.faded(0.68)});
  }
  if (pass == DrawPass::over_tokens) draw_badges(drawing, stage, unseen_);
}

void SightTool::update_view(TokenId viewer) {
  const std::string key = fmt::format("{} {} {}", context_.document.revision(), std::to_underlying(viewer),
                                      context_.trial() != nullptr ? context_.trial()->line : "");
  if (std::exchange(cache_key_, key) == key) return;
  const Encounter& shown = context_.shown();
  field_of_view_ = field_of_view(shown, viewer, shown.map->grid.extent());
  unseen_.clear();
  for (const TokenId other : shown.present()) {
    if (other != viewer && !sees(shown, viewer, other))
      unseen_.push_back({other, Badge::Kind::shielded, "not seen"});
  }
}

}  // namespace areacast::render
