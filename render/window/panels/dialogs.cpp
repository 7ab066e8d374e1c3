// The questions that the window asks.
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>
#include <algorithm>

#include "render/scene/lab_page.hpp"
#include "render/window/panels/keys.hpp"
#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

void enter_folder(PanelState& state, const fs::path& folder) {
  static const std::vector<std::string> kinds{".yaml", ".yml", ".json", ".dd2vtt", ".uvtt", ".df2vtt",
                                              ".png",  ".jpg", ".jpeg", ".webp",   ".svg",  ".pdf"};
  state.folder = folder.lexically_normal();
  state.listing.clear();
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
    const fs::path name = entry.path().filename();
    if (name.string().starts_with('.')) continue;
    if (entry.is_directory(ignored)) state.listing.push_back(name / "");
    if (std::ranges::contains(kinds, key_form(name.extension().string()))) state.listing.push_back(name);
  }
  std::ranges::sort(state.listing, {}, [](const fs::path& name) {
    return std::pair{name.has_filename(), key_form(name.string())};
  });
  state.listing.insert(state.listing.begin(), "../");
}

bool cancel_button(Panels& panels, const char* label = "Cancel") {
  const bool cancelled = ImGui::Button(label) || key_pressed(sf::Keyboard::Escape);
  if (cancelled) panels.defer(&Workspace::close_dialog);
  return cancelled;
}

/// Returns whether a file is double-clicked.
bool folder_list(Panels& panels) {
  PanelState& state = panels.state;
  std::optional<fs::path> clicked;
  panels.wrapped_text(state.folder.string(), theme::quiet, 2, 13);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, gui_colour(theme::page));
  ImGui::BeginChild("files", {0, 300}, true);
  for (const fs::path& name : state.listing) {
    const Pixel corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
    ImGui::PushID(name.c_str());
    if (ImGui::Selectable("##file", name == state.file_name,
                          name.has_filename() ? ImGuiSelectableFlags_AllowDoubleClick : 0))
      clicked = name;
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) continue;
    panels.text_at({.at = corner,
                    .text = name.string(),
                    .size = 14,
                    .colour = name.has_filename() ? theme::text : theme::safe,
                    .width = 500});
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
  if (!clicked) return false;
  if (clicked->has_filename()) {
    state.file_name = clicked->string();
    return ImGui::IsMouseDoubleClicked(0);
  }
  enter_folder(state, state.folder / *clicked);
  return false;
}

void accept_file(Panels& panels, Dialog dialog) {
  PanelState& state = panels.state;
  const char* home = std::getenv("HOME");
  const bool from_home = state.file_name.starts_with("~/") && home != nullptr;
  fs::path file = from_home ? home / fs::path{state.file_name.substr(2)} : state.folder / state.file_name;
  if (is_folder(file)) {
    enter_folder(state, file);
    state.file_name.clear();
    return;
  }
  if (dialog == Dialog::open) {
    panels.defer([file](Workspace& workspace) {
      workspace.leave_document([&workspace, file] { workspace.open_file(file); });
    });
    return;
  }
  // A scenario never takes the name of a map or an image.
  const std::string extension = key_form(file.extension().string());
  if (dialog == Dialog::save_as && extension != ".yaml" && extension != ".yml") file += ".yaml";
  if (dialog != Dialog::save_as && extension.empty()) file += ".png";
  std::error_code ignored;
  if (fs::exists(file, ignored) && std::exchange(state.to_replace, file) != file) return;
  if (dialog == Dialog::export_lab) {
    panels.defer([file, page = state.lab.worker.page()](Workspace& workspace) {
      workspace.export_drawing(file, lab_page(*page->report));
    });
    return;
  }
  panels.defer([file, dialog, players = state.for_players](Workspace& workspace) {
    dialog == Dialog::save_as ? workspace.save_as(file) : workspace.export_picture(file, players);
  });
}

void file_dialog(Panels& panels, Dialog dialog, bool is_new) {
  PanelState& state = panels.state;
  if (is_new) {
    const fs::path& file = panels.editor.document.file();
    enter_folder(state, file.parent_path());
    state.file_name = dialog == Dialog::open         ? ""
                      : dialog == Dialog::save_as    ? file.filename().string()
                      : dialog == Dialog::export_lab ? file.stem().string() + "-lab.png"
                                                     : file.stem().string() + "-view.png";
    state.to_replace.clear();
  }
  const char* verb = dialog == Dialog::open ? "Open" : dialog == Dialog::save_as ? "Save" : "Export";
  panels.wrapped_text(dialog == Dialog::open         ? "Open a scenario, a map or an image"
                      : dialog == Dialog::save_as    ? "Save the scenario"
                      : dialog == Dialog::export_lab ? "Export the lab's page as PNG, SVG or PDF"
                                                     : "Export the view as PNG, SVG or PDF",
                      theme::accent, 1, 19, true);
  bool taken = folder_list(panels);
  if (is_new || std::exchange(state.refocus, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  taken |= ImGui::InputTextWithHint("##name", "a name or a path", &state.file_name,
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemEdited()) state.to_replace.clear();
  if (!state.to_replace.empty())
    panels.wrapped_text(state.to_replace.filename().string() + " is there already. Replace it?",
                        theme::warning, 2);
  if (dialog == Dialog::export_picture) ImGui::Checkbox("As the players see it", &state.for_players);
  taken |= Panels::toggle(state.to_replace.empty() ? verb : "Replace", true);
  ImGui::SameLine();
  if (cancel_button(panels) || !taken) return;
  state.refocus = true;
  if (!state.file_name.empty()) accept_file(panels, dialog);
}

void new_map_dialog(Panels& panels) {
  constexpr std::array<Labelled<std::string_view>, 4> grids{{{"square", "Squares"},
                                                             {"hex_odd_rows", "Hexes in rows"},
                                                             {"hex_odd_columns", "Hexes in columns"},
                                                             {"none", "No grid"}}};
  PanelState& state = panels.state;
  panels.wrapped_text("A blank map", theme::accent, 1, 19, true);
  ImGui::InputInt2("columns and rows", state.new_size.data());
  state.new_grid = combo("cells", state.new_grid, grids).value_or(state.new_grid);
  if (Panels::toggle("Make it", true) || key_pressed(sf::Keyboard::Enter)) {
    panels.defer(
        [draft = blank_draft(state.new_size[0], state.new_size[1], state.new_grid)](Workspace& workspace) {
          workspace.leave_document([&workspace, draft] { workspace.open(draft); });
        });
  }
  ImGui::SameLine();
  cancel_button(panels);
}

void unsaved_dialog(Panels& panels, bool is_new) {
  panels.wrapped_text("Save your work first?", theme::accent, 1, 19, true);
  panels.wrapped_text(panels.workspace.title() + " has steps that are not saved.", theme::text, 3);
  if (Panels::toggle("Save", true) || (!is_new && key_pressed(sf::Keyboard::Enter)))
    panels.defer(&Workspace::save);
  ImGui::SameLine();
  if (ImGui::Button("Discard them")) panels.defer(&Workspace::run_waiting_command);
  ImGui::SameLine();
  cancel_button(panels);
}

void recovery_dialog(Panels& panels) {
  const Draft& draft = panels.workspace.recoverable_drafts().front().draft;
  const auto count = std::ranges::count(draft.added, false, &Draft::Added::saved);
  panels.wrapped_text("Go on where you left off?", theme::accent, 1, 19, true);
  panels.wrapped_text(fmt::format("A window ended with {} unsaved step{} in {}.", count,
                                  count == 1 ? "" : "s", draft.file.string()),
                      theme::text, 4);
  if (Panels::toggle("Bring it back", true) || key_pressed(sf::Keyboard::Enter))
    panels.defer([](Workspace& workspace) { workspace.recover(true); });
  ImGui::SameLine();
  if (ImGui::Button("Discard it")) panels.defer([](Workspace& workspace) { workspace.recover(false); });
  ImGui::SameLine();
  cancel_button(panels, "Ask next time");
}

void keys_dialog(Panels& panels) {
  panels.wrapped_text("Keys", theme::accent, 1, 19, true);
  if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingFixedFit)) {
    const std::span<const KeyHelp> help = key_help();
    const std::size_t rows = (help.size() + 1) / 2;
    for (std::size_t i = 0; i < 2 * rows; ++i) {
      const std::size_t index = i / 2 + i % 2 * rows;
      if (index >= help.size()) break;
      ImGui::TableNextColumn();
      ImGui::TextColored(gui_colour(theme::accent), "%s  ", help[index].keys);
      ImGui::TableNextColumn();
      ImGui::Text("%s      ", help[index].action);
    }
    ImGui::EndTable();
  }
  cancel_button(panels, "Close");
}

}  // namespace

void dialogs(Panels& panels) {
  const Dialog dialog = panels.workspace.dialog;
  const bool is_new = std::exchange(panels.state.shown_dialog, dialog) != dialog;
  if (dialog != Dialog::none && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), 0, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({dialog == Dialog::keys ? 740.0F : 560.0F, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8);
  const bool is_open =
      ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!is_open) return;
  switch (dialog) {
    case Dialog::none: ImGui::CloseCurrentPopup(); break;
    case Dialog::open:
    case Dialog::save_as:
    case Dialog::export_lab:
    case Dialog::export_picture: file_dialog(panels, dialog, is_new); break;
    case Dialog::new_map: new_map_dialog(panels); break;
    case Dialog::unsaved: unsaved_dialog(panels, is_new); break;
    case Dialog::recover: recovery_dialog(panels); break;
    case Dialog::keys: keys_dialog(panels); break;
    case Dialog::message:
      panels.wrapped_text("That did not work", theme::warning, 1, 19, true);
      panels.wrapped_text(panels.workspace.message, theme::text, 12);
      cancel_button(panels, "Close");
      break;
  }
  ImGui::EndPopup();
}

}  // namespace areacast::render
