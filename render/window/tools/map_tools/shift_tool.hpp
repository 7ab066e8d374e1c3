// Moves a lingering area to where the GM clicks.
#pragma once

#include "render/window/tools/document/step_yaml.hpp"
#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

class ShiftTool : public Tool {
 public:
  using Tool::Tool;

  /// Makes this the tool in use.
  void pick_up(const Zone& zone) {
    zone_keys_ = casting_keys(*zone.casting, context_.document.now());
    context_.use_tool(*this);
  }

  std::string hint() const override { return "Click where the area goes."; }

  void press(bool /*shift*/) override {
    if (context_.add_trial_line()) context_.use_default_tool();
  }

  std::optional<std::string> trial_line() const override {
    if (!context_.mouse.over_map) return std::nullopt;
    return "shift: {" + zone_keys_ +
           ", at: " + spot_yaml(context_.snapped_pointer(), context_.document.now()) + "}";
  }

 private:
  std::string zone_keys_;  ///< name the area's feature and user
};

}  // namespace areacast::render
