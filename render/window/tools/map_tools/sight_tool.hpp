// Selects and drags as the select tool does, and dims what the selected token cannot see.
#pragma once

#include "render/window/tools/map_tools/select_tool.hpp"

namespace areacast::render {

class SightTool : public SelectTool {
 public:
  using SelectTool::SelectTool;

  std::string hint() const override {
    return "Click a token to see what it sees, and point at another for its cover and distance.";
  }
  std::optional<StepRequest> step_to_show() const override { return std::nullopt; }
  void draw(Drawing& drawing, Stage& stage, DrawPass pass) override;

 private:
  void click_floor() override {}
  void update_view(TokenId viewer);

  std::vector<Contour> field_of_view_;
  std::vector<Badge> unseen_;
  std::string cache_key_;
};

}  // namespace areacast::render
