// Removes the token or the wall that is clicked.
#pragma once

#include "render/scene/core/theme.hpp"
#include "render/scene/map/why_marks.hpp"
#include "render/window/tools/document/step_yaml.hpp"
#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

class EraseTool : public Tool {
 public:
  using Tool::Tool;

  std::string hint() const override { return "Click a wall or a token to erase it."; }

  void press(bool /*shift*/) override {
    const Encounter& now = context_.document.now();
    if (const auto token = context_.pointer().token) {
      context_.add_step("remove: " + token_yaml(*token, now));
    } else if (const auto wall = obstruction_at(context_.stage(), context_.mouse.drag->spot, false)) {
      context_.add_step("erase: " + yaml_scalar(now.name_of(*wall)));
    }
  }

  std::string draw_at_pointer(Drawing& drawing, const Stage& stage) const override {
    const Pointer pointer = context_.pointer();
    if (const auto wall = pointer.token ? std::nullopt : obstruction_at(stage, pointer.spot, false))
      draw_highlight(drawing, stage, *wall, theme::harm);
    return {};
  }
};

}  // namespace areacast::render
