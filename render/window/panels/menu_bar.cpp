// The menus.
#include <fmt/format.h>

#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

void menu_item(Panels& panels, const std::string& label, const char* key,
               std::function<void(Workspace&)> command, bool enabled = true) {
  if (ImGui::MenuItem(label.c_str(), key, false, enabled)) panels.defer(std::move(command));
}

auto opens_dialog(Dialog dialog) {
  return [dialog](Workspace& workspace) { workspace.dialog = dialog; };
}

void file_menu(Panels& panels) {
  menu_item(panels, "New blank map…", "Ctrl+N", opens_dialog(Dialog::new_map));
  menu_item(panels, "Open a scenario, map or image…", "Ctrl+O", opens_dialog(Dialog::open));
  if (ImGui::BeginMenu("Open recent")) {
    const std::vector<std::filesystem::path> files = panels.workspace.state_folder().recent_files();
    if (files.empty()) ImGui::TextDisabled("Nothing yet");
    for (const std::filesystem::path& file : files) {
      menu_item(panels, file.string(), nullptr, [file](Workspace& workspace) {
        workspace.leave_document([&workspace, file] { workspace.open_file(file); });
      });
    }
    ImGui::EndMenu();
  }
  if (ImGui::BeginMenu("Examples", !panels.workspace.examples().empty())) {
    for (const Example& example : panels.workspace.examples()) {
      menu_item(panels, display_name(example.name), nullptr, [&example](Workspace& workspace) {
        workspace.leave_document(
            [&workspace, &example] { workspace.open(draft_of_text(example.name, example.text)); });
      });
    }
    ImGui::EndMenu();
  }
  ImGui::Separator();
  menu_item(panels, "Save", "Ctrl+S", &Workspace::save);
  menu_item(panels, "Save as…", "Ctrl+Shift+S", opens_dialog(Dialog::save_as));
  menu_item(panels, "Export the view as a picture…", "Ctrl+E", opens_dialog(Dialog::export_picture));
  ImGui::Separator();
  menu_item(panels, "Quit", "Ctrl+Q", &Workspace::quit);
}

void edit_menu(Panels& panels) {
  const MapEditor& editor = panels.editor;
  menu_item(
      panels, "Undo", "Ctrl+Z", [](Workspace& workspace) { workspace.editor().undo(); },
      editor.document.can_undo());
  menu_item(
      panels, "Redo", "Ctrl+Y", [](Workspace& workspace) { workspace.editor().redo(); }, editor.can_redo());
  ImGui::Separator();
  menu_item(
      panels, "Duplicate the token", "Ctrl+D",
      [](Workspace& workspace) { duplicate_selected(workspace.editor()); }, editor.selected.has_value());
  menu_item(
      panels, "Remove the token", "Delete", [](Workspace& workspace) { remove_selected(workspace.editor()); },
      editor.selected.has_value());
  ImGui::Separator();
  menu_item(
      panels, "Line up the image's grid", nullptr,
      [](Workspace& workspace) { workspace.editor().use<AlignTool>(); }, !editor.document.image().empty());
}

void step_item(Panels& panels, const char* label, const std::string& line, bool ticked = false) {
  if (ImGui::MenuItem(label, nullptr, ticked) && !ticked) panels.add_step(line);
}

void fight_menu(Panels& panels) {
  const bool fighting = panels.editor.document.now().acting().has_value();
  menu_item(panels, fighting ? "Next turn" : "Roll initiative", "Space",
            [](Workspace& workspace) { workspace.editor().next_turn(); });
  if (fighting) step_item(panels, "End the fight", "initiative: end");
  ImGui::Separator();
  step_item(panels, "Wait a round", "wait: 1 round");
  step_item(panels, "Wait a minute", "wait: 1 minute");
  step_item(panels, "Short rest", "rest: short");
  step_item(panels, "Long rest", "rest: long");
  ImGui::Separator();
  if (ImGui::MenuItem("Ask before applying rolls", nullptr,
                      panels.editor.tool<CastTool>().ask_before_applying)) {
    panels.in_editor([](MapEditor& editor) {
      bool& ask = editor.tool<CastTool>().ask_before_applying;
      ask = !ask;
    });
  }
}

void rules_menu(Panels& panels) {
  const Rules& rules = *panels.editor.document.now().rules;
  const Measures& measures = rules.measures;
  const auto rule = [&](const char* label, const char* keys, bool is_in_force) {
    step_item(panels, label, fmt::format("rules: {{{}}}", keys), is_in_force);
  };
  ImGui::TextDisabled("A shape covers a cell when");
  rule("it holds the centre", "coverage: centre", measures.coverage == Coverage::centre);
  rule("it holds more than half", "coverage: half", measures.coverage == Coverage::half);
  rule("it touches it", "coverage: touch", measures.coverage == Coverage::touch);
  rule("Xanathar's token method says so", "coverage: token", measures.coverage == Coverage::token);
  ImGui::Separator();
  ImGui::TextDisabled("Diagonals count");
  rule("5, 5, 5", "diagonals: equal", measures.diagonals == Diagonals::equal);
  rule("5, 10, 5", "diagonals: alternating", measures.diagonals == Diagonals::alternating);
  rule("their true length", "diagonals: euclidean", measures.diagonals == Diagonals::euclidean);
  ImGui::Separator();
  ImGui::TextDisabled("A radius is");
  rule("round", "radius: round", !measures.grid_radius);
  rule("counted on the grid", "radius: grid", measures.grid_radius);
  ImGui::Separator();
  if (ImGui::MenuItem("Cover adds to saves and defences", nullptr, rules.cover)) {
    panels.add_step(fmt::format("rules: {{cover: {}}}", !rules.cover));
  }
}

void view_menu(Panels& panels) {
  menu_item(panels, "Fit the map", "Home", [](Workspace& workspace) { workspace.wants_fit = true; });
  ImGui::MenuItem("Tokens and log (in a wide window)", nullptr, &panels.state.roster);
  ImGui::MenuItem("Side view", nullptr, &panels.state.side_view);
  ImGui::MenuItem("Designer's lab", nullptr, &panels.state.lab.open);
  if (ImGui::MenuItem("Players' window", "Ctrl+P", panels.workspace.players_window)) {
    panels.defer([](Workspace& workspace) { workspace.players_window = !workspace.players_window; });
  }
  menu_item(panels, "Keys", "?", opens_dialog(Dialog::keys));
}

}  // namespace

void menu_bar(Panels& panels) {
  if (!ImGui::BeginMainMenuBar()) return;
  for (const auto& [name, menu] : {std::pair{"File", &file_menu},
                                   {"Edit", &edit_menu},
                                   {"Fight", &fight_menu},
                                   {"Rules", &rules_menu},
                                   {"View", &view_menu}}) {
    if (!ImGui::BeginMenu(name)) continue;
    menu(panels);
    ImGui::EndMenu();
  }
  const std::string title =
      panels.workspace.title() + (panels.editor.document.has_unsaved_work() ? "  •  not saved" : "");
  panels.text_at({.at = {ImGui::GetWindowWidth() - 12, 14},
                  .text = title,
                  .size = 13,
                  .colour = theme::quiet,
                  .anchor = {1, 0.5},
                  .width = 440});
  ImGui::EndMainMenuBar();
}

}  // namespace areacast::render
