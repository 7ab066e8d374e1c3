// The panel on the right: the tool's settings, the last use, or else the selected token.
#include <algorithm>

#include "render/scene/sheet.hpp"
#include "render/window/panels/panels.hpp"
#include "render/window/tools/document/step_yaml.hpp"

namespace areacast::render {
namespace {

void last_step_panel(Panels& panels, const ShownStep& shown) {
  const Document& document = panels.editor.document;
  const std::vector<LogLine>& log = document.last_played().log;
  for (const LogLine& line : log) {
    const bool heads = line.tone == LogLine::Tone::heading;
    if (!heads && !shown.odds.empty()) break;
    if (!line.subject.empty()) panels.wrapped_text(line.subject, theme::text, 1, 14, true);
    if (!line.subject.empty()) ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 6);
    panels.wrapped_text(line.text, heads ? theme::accent : tone_colour(line.tone), 6, heads ? 16 : 13, heads);
  }
  if (!shown.odds.empty()) odds_panel(panels, shown);
}

bool has_dice(const Outcome& outcome) {
  return std::ranges::any_of(outcome.results, [](const Result& result) {
    return result.attack || result.save || result.damage || result.healed;
  });
}

void welcome_panel(Panels& panels) {
  panels.wrapped_text("To cast a spell", theme::accent, 1, 19, true);
  for (const char* step : {"1.  Click who casts it.", "2.  Type a few letters of its name, and Enter.",
                           "3.  Click where it goes."}) {
    Panels::note(step, theme::text);
  }
  ImGui::Spacing();
  Panels::note(
      "Keys 1 to 6 give a bare shape. The wheel zooms, and dragging the floor pans. Ctrl+Z undoes anything.");
  if (ImGui::Button("Open your own map…"))
    panels.defer([](Workspace& workspace) { workspace.dialog = Dialog::open; });
  ImGui::SameLine();
  if (ImGui::Button("All the keys"))
    panels.defer([](Workspace& workspace) { workspace.dialog = Dialog::keys; });
}

}  // namespace

void action_panel(Panels& panels, const Frame& frame) {
  const MapEditor& editor = panels.editor;
  const ShownStep* shown = editor.shown_step();
  Panels::begin("action", frame);
  if (editor.is_using<CastTool>()) {
    aiming_panel(panels);
    if (shown != nullptr && shown->refusal.empty()) odds_panel(panels, *shown);
    if (shown != nullptr && !shown->refusal.empty()) panels.wrapped_text(shown->refusal, theme::warning, 5);
  } else if (editor.is_using<AddTool>()) {
    add_tool_panel(panels);
  } else if (editor.is_using<DrawTool>()) {
    draw_tool_panel(panels);
  } else if (editor.is_using<AlignTool>()) {
    align_tool_panel(panels);
  } else if (shown != nullptr && editor.rolls.use() != nullptr &&
             (editor.rolls.use()->pending || has_dice(shown->played.outcome))) {
    rolls_panel(panels, *shown, *editor.rolls.use());
  } else if (shown != nullptr && shown->played.step.use() != nullptr) {
    last_step_panel(panels, *shown);
    if (!editor.document.can_undo() && !editor.selected) {
      ImGui::Separator();
      welcome_panel(panels);
    }
  } else if (editor.selected) {
    token_panel(panels, *editor.selected);
  } else {
    welcome_panel(panels);
  }
  ImGui::End();
}

}  // namespace areacast::render
