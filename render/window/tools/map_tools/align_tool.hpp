// Lines the grid up with a plain image, from a drag over a square block of its cells.
#pragma once

#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

class AlignTool : public Tool {
 public:
  using Tool::Tool;

  int cells_dragged = 3;  ///< along each side of the block

  std::string hint() const override;
  void release(const Drag& drag) override;
  void draw(Drawing& drawing, Stage& stage, DrawPass pass) override;
  std::string draw_at_pointer(Drawing& drawing, const Stage& stage) const override;

 private:
  Rect block(const Drag& drag) const {
    return Rect::between(drag.spot, context_.camera.spot(context_.mouse.at));
  }
};

}  // namespace areacast::render
