// Draws walls, doors, windows, curtains and solids, by dragging or corner by corner.
#pragma once

#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

enum class WallKind { wall, door, window, curtain, solid, half_cover };

class DrawTool : public Tool {
 public:
  using Tool::Tool;

  WallKind kind = WallKind::wall;
  Length height;  ///< 0 is all the way up

  std::string hint() const override;
  void press(bool /*shift*/) override { add_corner(); }
  void release(const Drag& drag) override;
  bool right_click() override;
  void confirm() override;
  bool cancel() override { return !std::exchange(corners_, {}).empty(); }
  std::string draw_at_pointer(Drawing& drawing, const Stage& stage) const override;

 private:
  /// The corner of a wall near the pointer, or else the pointer's spot, snapped.
  Plan next_corner() const;
  void add_corner();
  /// The `draw` step for the corners so far.
  std::string step_line() const;

  std::vector<Plan> corners_;  ///< of what is not yet in the document
};

}  // namespace areacast::render
