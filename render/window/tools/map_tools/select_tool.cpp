#include "render/window/tools/map_tools/select_tool.hpp"

#include <fmt/format.h>

#include "render/scene/core/theme.hpp"
#include "render/window/tools/document/step_yaml.hpp"
#include "render/window/tools/editor/guides.hpp"
#include "sim/files/scenario.hpp"

namespace areacast::render {

std::string SelectTool::hint() const {
  return context_.selected
             ? "Type a spell's name, or press 1 to 6 for a shape. Drag a token to move it. ? lists the keys."
             : "Click a token to act as it, or type a spell's name. Click a door to open it. ? lists the "
               "keys.";
}

void SelectTool::move(const Pixel& by) {
  const std::optional<Drag>& drag = context_.mouse.drag;
  if (drag && drag->moved && !pressed_token_) context_.camera.corner += by;
}

void SelectTool::press(bool /*shift*/) {
  pressed_token_ = context_.pointer().token;
  if (!pressed_token_) return;
  context_.selected = pressed_token_;
  context_.dismiss_last_step();
}

void SelectTool::release(const Drag& drag) {
  if (pressed_token_ && drag.moved) drop_token();
  if (pressed_token_ || drag.moved) return;
  const Encounter& now = context_.document.now();
  if (const auto door = obstruction_at(context_.stage(), drag.spot, true)) {
    context_.add_step(
        fmt::format("{}: {}", now.board.is_open(*door) ? "close" : "open", yaml_scalar(now.name_of(*door))));
  } else {
    click_floor();
  }
}

void SelectTool::click_floor() {
  context_.selected.reset();
  context_.dismiss_last_step();
}

void SelectTool::drop_token() {
  context_.refresh();
  const std::optional<std::string> place = trial_line();
  if (!place) return;
  const TokenId id = *pressed_token_;
  const Encounter& now = context_.document.now();
  const bool refused = context_.trial() == nullptr || context_.trial()->played.outcome.refusal;
  const Plan foot = refused ? Plan::Zero() : plan(context_.shown()[id].foot);
  context_.mouse.drag.reset();
  if (!refused && foot == plan(now[id].foot)) return;
  // In a fight the token walks, so that the areas on its way act on it. If the walk is refused, the token is
  // placed, as the GM has the last word.
  if (!refused && now.acting() &&
      context_.add_step(fmt::format("move: {{token: {}, to: {}}}", token_yaml(id, now),
                                    foot_yaml(foot, now[id].body->size, now)))) {
    return;
  }
  const std::string why = context_.notice;
  if (context_.add_step(*place) && !why.empty()) context_.notice = why + " It is put there all the same.";
}

void SelectTool::document_changed() {
  if (pressed_token_ && context_.is_gone(*pressed_token_)) context_.mouse.drag.reset();
}

std::optional<std::string> SelectTool::trial_line() const {
  const std::optional<Drag>& drag = context_.mouse.drag;
  if (!drag || !drag->moved || !pressed_token_) return std::nullopt;
  const Encounter& now = context_.document.now();
  const Token& token = now[*pressed_token_];
  const Plan spot = plan(token.foot) + context_.camera.spot(context_.mouse.at) - drag->spot;
  const Plan foot = snapped_foot(now.map->grid, spot, token.body->size, context_.snap);
  return fmt::format("place: {{token: {}, at: {}}}", token_yaml(*pressed_token_, now),
                     foot_yaml(foot, token.body->size, now));
}

std::optional<StepRequest> SelectTool::step_to_show() const {
  if (context_.trial() != nullptr || context_.document.position() == 0 || context_.is_last_step_dismissed())
    return std::nullopt;
  return StepRequest{ShownStep::Kind::played};
}

std::string SelectTool::draw_at_pointer(Drawing& drawing, const Stage& stage) const {
  if (context_.trial() == nullptr || !context_.mouse.drag || !pressed_token_) return {};
  const Encounter& now = context_.document.now();
  const Plan from = plan(now[*pressed_token_].foot);
  const Plan to = plan(context_.shown()[*pressed_token_].foot);
  drawing.line(stage.camera(from), stage.camera(to), {theme::accent, 2.5, 6});
  return distance_text(from, to, now);
}

}  // namespace areacast::render
