// Selects and drags tokens, opens doors, and pans the map.
#pragma once

#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

class SelectTool : public Tool {
 public:
  using Tool::Tool;

  std::string hint() const override;
  void move(const Pixel& by) override;
  void press(bool shift) override;
  void release(const Drag& drag) override;
  void document_changed() override;
  std::optional<std::string> trial_line() const override;
  std::optional<StepRequest> step_to_show() const override;
  Hover hover() const override { return Hover::map; }
  std::string draw_at_pointer(Drawing& drawing, const Stage& stage) const override;

 private:
  /// A click on neither a token nor a door.
  virtual void click_floor();
  void drop_token();

  std::optional<TokenId> pressed_token_;  ///< under the pointer when the latest drag began
};

}  // namespace areacast::render
