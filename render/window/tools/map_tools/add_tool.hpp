// Adds a token at each click.
#pragma once

#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

class AddTool : public Tool {
 public:
  using Tool::Tool;

  std::string creature;  ///< empty for a plain token
  std::string team = "monsters";

  std::string hint() const override {
    return "Pick a creature on the right, and click to add one. Esc stops.";
  }
  void press(bool /*shift*/) override { context_.add_trial_line(); }
  std::optional<std::string> trial_line() const override;
};

}  // namespace areacast::render
