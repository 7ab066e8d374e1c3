// The menus, the row of tools, the status line, and what lies over the map.
#include <fmt/format.h>

#include "render/window/panels.hpp"

namespace areacast::render {
namespace {

void item(Panels& panels, const std::string& label, const char* key, std::function<void(Workspace&)> command,
          bool enabled = true) {
  if (ImGui::MenuItem(label.c_str(), key, false, enabled)) panels.later(std::move(command));
}

auto asking(Dialog dialog) {
  return [dialog](Workspace& open) { open.dialog = dialog; };
}

void file_menu(Panels& panels) {
  item(panels, "New blank map…", "Ctrl+N", asking(Dialog::new_map));
  item(panels, "Open a scenario, map or image…", "Ctrl+O", asking(Dialog::open));
  if (ImGui::BeginMenu("Open recent")) {
    const std::vector<std::filesystem::path> files = panels.workspace.keeping().recent_files();
    if (files.empty()) ImGui::TextDisabled("Nothing yet");
    for (const std::filesystem::path& file : files) {
      item(panels, file.string(), nullptr,
           [file](Workspace& open) { open.leave_for([&open, file] { open.open_file(file); }); });
    }
    ImGui::EndMenu();
  }
  if (ImGui::BeginMenu("Examples", !panels.workspace.examples().empty())) {
    for (const Example& example : panels.workspace.examples()) {
      item(panels, captioned(example.name), nullptr, [&example](Workspace& open) {
        open.leave_for([&open, &example] { open.open(draft_of_text(example.name, example.text)); });
      });
    }
    ImGui::EndMenu();
  }
  ImGui::Separator();
  item(panels, "Save", "Ctrl+S", &Workspace::save);
  item(panels, "Save as…", "Ctrl+Shift+S", asking(Dialog::save_as));
  item(panels, "Export the view as a picture…", "Ctrl+E", asking(Dialog::export_picture));
  ImGui::Separator();
  item(panels, "Quit", "Ctrl+Q", &Workspace::quit);
}

void edit_menu(Panels& panels) {
  const MapEditor& editor = panels.editor;
  item(panels, "Undo", "Ctrl+Z", [](Workspace& open) { open.editor().undo(); }, editor.document.can_undo());
  item(panels, "Redo", "Ctrl+Y", [](Workspace& open) { open.editor().redo(); }, editor.can_redo());
  ImGui::Separator();
  item(
      panels, "Duplicate the token", "Ctrl+D", [](Workspace& open) { open.editor().duplicate(); },
      editor.selected.has_value());
  item(
      panels, "Remove the token", "Delete", [](Workspace& open) { open.editor().remove(); },
      editor.selected.has_value());
  ImGui::Separator();
  item(
      panels, "Line up the image's grid", nullptr,
      [](Workspace& open) { open.editor().take_tool(Tool::align); }, !editor.document.image().empty());
}

void step_item(Panels& panels, const char* label, const std::string& line, bool ticked = false) {
  if (ImGui::MenuItem(label, nullptr, ticked) && !ticked) panels.act(line);
}

void fight_menu(Panels& panels) {
  const bool fighting = panels.editor.document.now().acting().has_value();
  item(panels, fighting ? "Next turn" : "Roll initiative", "Space",
       [](Workspace& open) { open.editor().next_turn(); });
  if (fighting) step_item(panels, "End the fight", "initiative: end");
  ImGui::Separator();
  step_item(panels, "Wait a round", "wait: 1 round");
  step_item(panels, "Wait a minute", "wait: 1 minute");
  step_item(panels, "Short rest", "rest: short");
  step_item(panels, "Long rest", "rest: long");
  ImGui::Separator();
  if (ImGui::MenuItem("Ask before applying rolls", nullptr, panels.editor.ask_before_applying)) {
    panels.in_editor([](MapEditor& editor) { editor.ask_before_applying = !editor.ask_before_applying; });
  }
}

void rules_menu(Panels& panels) {
  const Rules& rules = *panels.editor.document.now().rules;
  const Measures& measures = rules.measures;
  const auto rule = [&](const char* label, const char* keys, bool holds_now) {
    step_item(panels, label, fmt::format("rules: {{{}}}", keys), holds_now);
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
    panels.act(fmt::format("rules: {{cover: {}}}", !rules.cover));
  }
}

void view_menu(Panels& panels) {
  item(panels, "Fit the map", "Home", [](Workspace& open) { open.wants_fit = true; });
  ImGui::MenuItem("Tokens and log (in a wide window)", nullptr, &panels.state.roster);
  ImGui::MenuItem("Side view", nullptr, &panels.state.side_view);
  ImGui::MenuItem("Designer's lab", nullptr, &panels.state.lab.open);
  if (ImGui::MenuItem("Players' window", "Ctrl+P", panels.workspace.players_window)) {
    panels.later([](Workspace& open) { open.players_window = !open.players_window; });
  }
  item(panels, "Keys", "?", asking(Dialog::keys));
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
  Panels::tip("The floor that is shown (Up and Down)");
}

void palette_window(Panels& panels, const Palette& palette, const Frame& map) {
  const double width = std::min(480.0, map.size().x() - 16);
  ImGui::SetNextWindowPos(gui_point({map.middle().x() - width / 2, map.low.y() + 12}));
  ImGui::SetNextWindowSize(
      gui_point({width, 54 + 45.0 * static_cast<double>(std::max<std::size_t>(1, palette.choices.size()))}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin("palette", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  panels.words(palette.query.empty() ? "Type a name…" : palette.query + "|",
               palette.query.empty() ? theme::quiet : theme::accent, 1, 17);
  ImGui::Separator();
  if (palette.choices.empty()) Panels::note("Nothing has that name. The SRD comes with 'include: [srd]'.");
  for (std::size_t i = 0; i < palette.choices.size(); ++i) {
    const Palette::Choice& choice = palette.choices[i];
    const Pixel corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
    ImGui::PushID(static_cast<int>(i));
    if (ImGui::Selectable("##choice", i == palette.chosen, 0, {0, 38}))
      panels.later([i](Workspace& open) { open.choose(i); });
    ImGui::PopID();
    panels.words_at({.at = corner + Pixel{0, choice.summary.empty() ? 10 : 2},
                     .text = choice.title,
                     .size = 14,
                     .colour = theme::text,
                     .bold = true,
                     .width = width - 24});
    panels.words_at({.at = corner + Pixel{0, 21},
                     .text = choice.summary,
                     .size = 12,
                     .colour = theme::quiet,
                     .width = width - 24});
  }
  ImGui::End();
  ImGui::PopStyleVar(2);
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
  panels.words_at({.at = {ImGui::GetWindowWidth() - 12, 14},
                   .text = title,
                   .size = 13,
                   .colour = theme::quiet,
                   .anchor = {1, 0.5},
                   .width = 440});
  ImGui::EndMainMenuBar();
}

void tool_bar(Panels& panels, const Frame& frame) {
  struct Button {
    Tool tool;
    const char* label;
    const char* tip;
  };
  constexpr std::array<Button, 6> buttons{
      {{Tool::select, "Select", "Select and drag tokens, and open doors (Esc)"},
       {Tool::add, "Add", "Add tokens (F2)"},
       {Tool::draw, "Draw", "Draw walls, doors, windows and solids (F3)"},
       {Tool::erase, "Erase", "Erase walls and tokens (F4)"},
       {Tool::ruler, "Ruler", "Measure (F5)"},
       {Tool::sight, "Sight", "What a token sees (F6)"}}};
  const MapEditor& editor = panels.editor;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {12, 6});
  Panels::begin("tools", frame, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  for (const Button& button : buttons) {
    if (Panels::toggle(button.label, editor.tool() == button.tool))
      panels.in_editor([tool = button.tool](MapEditor& open) { open.take_tool(tool); });
    Panels::tip(button.tip);
    ImGui::SameLine(0, button.tool == Tool::sight ? 18.0F : 4.0F);
  }
  const bool casting = editor.tool() == Tool::cast;
  const bool narrow = frame.size().x() < (editor.shown().map->storeys.size() > 1 ? 1385 : 1195);
  if (Panels::toggle(narrow ? "Spell…" : "Spell or feature…", casting && editor.aiming.feature)) {
    panels.later([](Workspace& open) {
      open.editor().take_tool(Tool::select);
      open.search("");
    });
  }
  Panels::tip("Or just start typing its name");
  for (std::size_t i = 0; i < shape_words.size(); ++i) {
    const auto shape = static_cast<ShapeKind>(i);
    ImGui::SameLine(0, 4);
    const std::string name = captioned(shape_words[i]);
    const std::string label = narrow ? std::to_string(i + 1) : fmt::format("{} {}", i + 1, name);
    if (Panels::toggle(label.c_str(),
                       casting && !editor.aiming.feature && editor.aiming.bare.shape == shape)) {
      panels.in_editor([shape](MapEditor& open) { open.take_shape(shape); });
    }
    if (narrow) Panels::tip(name.c_str());
  }
  int snap = static_cast<int>(editor.snap);
  ImGui::SameLine(0, 18);
  ImGui::SetNextItemWidth(160);
  if (ImGui::Combo("##snap", &snap, "Snap to the grid\0Snap to corners\0Snap to centres\0No snapping\0")) {
    panels.in_editor([snap](MapEditor& open) { open.snap = static_cast<Snap>(snap); });
  }
  ImGui::SameLine(0, 18);
  if (Panels::toggle("Lab", panels.state.lab.open)) panels.state.lab.open = !panels.state.lab.open;
  Panels::tip("Measure a spell's cells, targets and damage against Fireball");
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
    if (ImGui::Button(label)) panels.in_editor([to](MapEditor& open) { open.go_to(to); });
    ImGui::EndDisabled();
    Panels::tip(tip);
    ImGui::SameLine();
  };
  step("←", position > 0, position - 1, "Look one step back (Left)");
  step("→", position < count, position + 1, "Play the next step (Right)");
  ImGui::TextColored(gui_colour(position < count ? theme::accent : theme::quiet), "Step %zu of %zu", position,
                     count);
  const std::string& status = editor.notice.empty() ? panels.workspace.status : editor.notice;
  panels.words_at({.at = {stepper, frame.middle().y()},
                   .text = status.empty() ? editor.hint() : status,
                   .size = 14,
                   .colour = editor.notice.empty() ? theme::text : theme::warning,
                   .anchor = {0, 0.5},
                   .width = frame.size().x() - stepper - 12});
  ImGui::End();
}

void map_notices(Panels& panels, const Frame& map) {
  if (panels.workspace.palette) palette_window(panels, *panels.workspace.palette, map);
  const std::optional<std::string>& fault = panels.editor.document.fault();
  if (!fault) return;
  ImGui::SetNextWindowPos(gui_point({map.low.x(), map.high.y()}), 0, {0, 1});
  ImGui::SetNextWindowSize(gui_point({map.size().x(), 0}));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, gui_colour(theme::warning));
  ImGui::Begin("fault", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  panels.words("The file has an error, so this is its last good state.", theme::ink, 1, 14, true);
  panels.words(*fault, theme::ink, 4);
  ImGui::End();
  ImGui::PopStyleColor();
}

}  // namespace areacast::render
