// Measures from a click to the pointer, and names what is in the way.
#pragma once

#include "geometry/lines.hpp"
#include "render/window/tools/editor/guides.hpp"
#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

class RulerTool : public Tool {
 public:
  using Tool::Tool;

  std::string hint() const override { return "Click where the ruler starts, and point at where it ends."; }
  void press(bool /*shift*/) override { start_ = context_.snapped_pointer(Snap::centres); }
  bool cancel() override { return std::exchange(start_, std::nullopt).has_value(); }

  std::string draw_at_pointer(Drawing& drawing, const Stage& stage) const override {
    if (!start_) return {};
    const Encounter& now = context_.document.now();
    const Plan end = context_.snapped_pointer(Snap::centres);
    const Coord z = stage.storey.bottom + half_cell;
    const auto blockage = first_blockage(now.board, raised(*start_, z), raised(end, z));
    draw_guide(drawing, stage.camera(*start_, end), blockage.has_value());
    return distance_text(*start_, end, now) +
           (blockage ? ", through " + obstruction_text(blockage->by, now) : "");
  }

 private:
  std::optional<Plan> start_;
};

}  // namespace areacast::render
