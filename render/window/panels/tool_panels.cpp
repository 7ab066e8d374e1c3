// The settings of the add, draw and align tools.
#include "render/window/panels/panels.hpp"

namespace areacast::render {

void add_tool_panel(Panels& panels) {
  const MapEditor& editor = panels.editor;
  const AddTool& tool = editor.tool<AddTool>();
  panels.wrapped_text("Add: " + (tool.creature.empty() ? "a plain token" : display_name(tool.creature)),
                      theme::accent, 2, 19, true);
  std::vector<std::string> teams{"party", "monsters"};
  for (const Team team : teams_of(editor.document.now())) {
    if (!team.empty()) add_once(teams, team.text());
  }
  Panels::label("Team");
  for (const std::string& team : teams) {
    if (team != teams.front()) Panels::same_line_if_fits(team.c_str());
    if (Panels::toggle(team.c_str(), tool.team == team))
      panels.in_editor([team](MapEditor& edited) { edited.tool<AddTool>().team = team; });
  }
  Panels::heading("Creatures (type to search)");
  ImGui::BeginChild("creatures");
  std::vector<std::string> names = editor.document.library().names(Library::Category::creatures);
  names.insert(names.begin(), "");
  for (const std::string& name : names) {
    if (ImGui::Selectable(name.empty() ? "A plain token" : display_name(name).c_str(),
                          name == tool.creature)) {
      panels.in_editor([name](MapEditor& edited) { edited.tool<AddTool>().creature = name; });
    }
  }
  ImGui::EndChild();
}

void draw_tool_panel(Panels& panels) {
  constexpr std::array<Labelled<WallKind>, 6> kinds{{{WallKind::wall, "Wall"},
                                                     {WallKind::door, "Door"},
                                                     {WallKind::window, "Window"},
                                                     {WallKind::curtain, "Curtain"},
                                                     {WallKind::solid, "Solid"},
                                                     {WallKind::half_cover, "Half cover"}}};
  panels.wrapped_text("Draw", theme::accent, 1, 19, true);
  for (int column = 0; const auto& [kind, label] : kinds) {
    if (column++ % 3 != 0) ImGui::SameLine();
    if (Panels::toggle(label, panels.editor.tool<DrawTool>().kind == kind, 98))
      panels.in_editor([kind](MapEditor& editor) { editor.tool<DrawTool>().kind = kind; });
  }
  if (const auto height = panels.length_field("Height", panels.editor.tool<DrawTool>().height, 0)) {
    panels.in_editor([height](MapEditor& editor) { editor.tool<DrawTool>().height = *height; });
  }
  Panels::note("A height of 0 goes all the way up. Ends snap to nearby walls, so joints do not leak.");
}

void align_tool_panel(Panels& panels) {
  panels.wrapped_text("Line up the grid", theme::accent, 1, 19, true);
  Panels::note(
      "Zoom in, and drag over a square block of the image's own cells. A larger block gives a truer grid.",
      theme::text);
  int cells = panels.editor.tool<AlignTool>().cells_dragged;
  Panels::label("Block");
  if (ImGui::SliderInt("##cells", &cells, 1, 20, "%d cells a side", ImGuiSliderFlags_AlwaysClamp)) {
    panels.in_editor([cells](MapEditor& editor) { editor.tool<AlignTool>().cells_dragged = cells; });
  }
  if (Panels::toggle("The grid fits", true, -1))
    panels.in_editor([](MapEditor& editor) { editor.use<SelectTool>(); });
}

}  // namespace areacast::render
