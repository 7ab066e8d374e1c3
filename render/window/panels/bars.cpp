// The row of tools and the status line.
#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

template <class T>
void tool_button(Panels& panels, const char* label, const char* tooltip, float gap_after = 4) {
  if (Panels::toggle(label, panels.editor.is_using<T>())) panels.in_editor(&MapEditor::use<T>);
  Panels::tooltip(tooltip);
  ImGui::SameLine(0, gap_after);
}

void shape_buttons(Panels& panels, bool narrow) {
  const Aiming& aiming = panels.editor.tool<CastTool>().aiming;
  const bool aims_shape = panels.editor.is_using<CastTool>() && !aiming.feature;
  for (int key = 1; const BareShape& shape : bare_shapes) {
    ImGui::SameLine(0, 4);
    const std::string name = display_name(shape.word);
    const std::string label = std::to_string(key++) + (narrow ? "" : " " + name);
    if (Panels::toggle(label.c_str(), aims_shape && aiming.bare.shape == shape.kind))
      panels.in_editor([shape](MapEditor& editor) { editor.tool<CastTool>().aim_shape(shape.kind); });
    if (narrow) Panels::tooltip(name.c_str());
  }
}

void storey_slider(Panels& panels) {
  const std::vector<Storey>& storeys = panels.editor.shown().map->storeys;
  if (storeys.size() < 2) return;
  int index = static_cast<int>(std::ranges::find(storeys, panels.editor.storey().bottom, &Storey::bottom) -
                               storeys.begin());
  std::string name = storeys[index].name;
  std::erase(name, '%');  // the slider takes it as a format
  ImGui::SameLine(0, 18);
  ImGui::SetNextItemWidth(170);
  if (ImGui::SliderInt("##storey", &index, 0, static_cast<int>(storeys.size()) - 1,
                       name.empty() ? "Floor %d" : name.c_str(), ImGuiSliderFlags_NoInput)) {
    panels.in_editor([floor = storeys[index].bottom](MapEditor& editor) { editor.floor = floor; });
  }
  Panels::tooltip("The floor that is shown (Up and Down)");
}

}  // namespace

void tool_bar(Panels& panels, const Frame& frame) {
  const MapEditor& editor = panels.editor;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {12, 6});
  Panels::begin("tools", frame, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  tool_button<SelectTool>(panels, "Select", "Select and drag tokens, and open doors (Esc)");
  tool_button<AddTool>(panels, "Add", "Add tokens (F2)");
  tool_button<DrawTool>(panels, "Draw", "Draw walls, doors, windows and solids (F3)");
  tool_button<EraseTool>(panels, "Erase", "Erase walls and tokens (F4)");
  tool_button<RulerTool>(panels, "Ruler", "Measure (F5)");
  tool_button<SightTool>(panels, "Sight", "What a token sees (F6)", 18);
  const bool casting = editor.is_using<CastTool>();
  const bool narrow = frame.size().x() < (editor.shown().map->storeys.size() > 1 ? 1385 : 1195);
  if (Panels::toggle(narrow ? "Spell…" : "Spell or feature…",
                     casting && editor.tool<CastTool>().aiming.feature)) {
    panels.defer([](Workspace& workspace) {
      workspace.editor().use<SelectTool>();
      workspace.search("");
    });
  }
  Panels::tooltip("Or just start typing its name");
  shape_buttons(panels, narrow);
  ImGui::SameLine(0, 18);
  ImGui::SetNextItemWidth(160);
  if (const auto snap = combo("##snap", editor.snap, snap_choices)) {
    panels.in_editor([snap](MapEditor& edited) { edited.snap = *snap; });
  }
  ImGui::SameLine(0, 18);
  if (Panels::toggle("Lab", panels.state.lab.open)) panels.state.lab.open = !panels.state.lab.open;
  Panels::tooltip("Measure a spell's cells, targets and damage against Fireball");
  storey_slider(panels);
  ImGui::End();
}

void status_bar(Panels& panels, const Frame& frame) {
  constexpr double stepper = 210;
  const MapEditor& editor = panels.editor;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {12, 3});
  Panels::begin("status", frame, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  const std::size_t position = editor.document.position();
  const std::size_t count = editor.document.entries().size();
  const auto step = [&](const char* label, bool enabled, std::size_t to, const char* tip) {
    ImGui::BeginDisabled(!enabled);
    if (ImGui::Button(label)) panels.in_editor([to](MapEditor& edited) { edited.go_to(to); });
    ImGui::EndDisabled();
    Panels::tooltip(tip);
    ImGui::SameLine();
  };
  step("←", position > 0, position - 1, "Look one step back (Left)");
  step("→", position < count, position + 1, "Play the next step (Right)");
  ImGui::TextColored(gui_colour(position < count ? theme::accent : theme::quiet), "Step %zu of %zu", position,
                     count);
  const std::string& status = editor.notice.empty() ? panels.workspace.status : editor.notice;
  panels.text_at({.at = {stepper, frame.middle().y()},
                  .text = status.empty() ? editor.hint() : status,
                  .size = 14,
                  .colour = editor.notice.empty() ? theme::text : theme::warning,
                  .anchor = {0, 0.5},
                  .width = frame.size().x() - stepper - 12});
  ImGui::End();
}

}  // namespace areacast::render
