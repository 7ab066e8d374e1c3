#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

void ToolContext::use_tool(Tool& tool) {
  std::exchange(active_tool_, &tool)->deactivate();
  mouse.drag.reset();
  notice.clear();
  rolls.drop_pending();
}

bool ToolContext::add_step(const std::string& line) {
  const EditResult result = document.add_step(line);
  notice = result.error_or("");
  if (result) rolls.clear_redo();
  refresh();
  return result.has_value();
}

bool ToolContext::add_trial_line() {
  refresh();
  const std::optional<std::string> line = active_tool_->trial_line();
  return line && add_step(*line);
}

void ToolContext::select(std::optional<TokenId> token) {
  selected = token;
  if (token) floor = document.now()[*token].body->anchor.z();
}

void ToolContext::refresh() {
  if (std::exchange(refreshed_revision_, document.revision()) != document.revision()) {
    trial_.reset();
    if (selected && is_gone(*selected)) selected.reset();
    hovered_row.reset();
    rolls.close_if_stale();
    active_tool_->document_changed();
  }
  refresh_trial();
  refresh_shown_step();
}

void ToolContext::refresh_trial() {
  const std::optional<std::string> line = active_tool_->trial_line();
  if (!line) {
    trial_.reset();
  } else if (!trial_ || trial_->line != *line) {
    try {
      trial_ = document.try_step(*line);
    } catch (const InputError&) {
      trial_.reset();  // the click reports the error
    }
  }
}

void ToolContext::refresh_shown_step() {
  const std::optional<StepRequest> request =
      rolls.is_pending() ? StepRequest{ShownStep::Kind::pending, rolls.use()->line(document.now())}
                         : active_tool_->step_to_show();
  if (!request) {
    step_view_.clear();
  } else if (!step_view_.shows(*request, document, floor)) {
    step_view_.show(*request, document, floor, stage());
  }
}

const PlacedArea* ToolContext::shown_area() const {
  const ShownStep* step = shown_step();
  return step != nullptr && step->figure ? &*step->played.outcome.area : nullptr;
}

Pointer ToolContext::pointer() const {
  const Plan spot = camera.spot(mouse.at);
  const Stage before_trial{document.now(), camera, storey(), backend_};
  return {document.now().map->grid.extent().nearest(spot), token_at(before_trial, spot), storey().bottom,
          snap};
}

Plan ToolContext::snapped_pointer(Snap on_grid) const {
  return snapped(document.now().map->grid, pointer().spot, snap == Snap::grid ? on_grid : snap);
}

}  // namespace areacast::render
