#include "render/window/panels/keys.hpp"

#include <SFML/System/Utf.hpp>

#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

using Key = sf::Keyboard;

Snap next_snap(Snap snap) {
  const std::size_t index =
      std::ranges::find(snap_choices, snap, &Labelled<Snap>::value) - snap_choices.begin();
  return snap_choices[(index + 1) % snap_choices.size()].value;
}

void palette_key(Workspace& workspace, Key::Key key) {
  Palette& palette = *workspace.palette;
  const std::size_t count = std::max<std::size_t>(1, palette.choices.size());
  if (key == Key::Down) palette.chosen = (palette.chosen + 1) % count;
  if (key == Key::Up) palette.chosen = (palette.chosen + count - 1) % count;
  if (key == Key::Enter) {
    workspace.choose(palette.chosen);
  } else if (key == Key::Escape || (key == Key::Backspace && palette.query.empty())) {
    workspace.palette.reset();
  } else if (key == Key::Backspace) {
    std::string query = palette.query;
    while ((static_cast<unsigned char>(query.back()) & 0xC0) == 0x80) query.pop_back();
    query.pop_back();
    workspace.search(query);
  }
}

void control_key(Workspace& workspace, const sf::Event::KeyEvent& key) {
  MapEditor& editor = workspace.editor();
  switch (key.code) {
    case Key::Z: key.shift ? editor.redo() : editor.undo(); break;
    case Key::Y: editor.redo(); break;
    case Key::D: duplicate_selected(editor); break;
    case Key::N: workspace.dialog = Dialog::new_map; break;
    case Key::O: workspace.dialog = Dialog::open; break;
    case Key::E: workspace.dialog = Dialog::export_picture; break;
    case Key::P: workspace.players_window = !workspace.players_window; break;
    case Key::Q: workspace.quit(); break;
    case Key::S:
      if (key.shift) workspace.dialog = Dialog::save_as;
      if (!key.shift) workspace.save();
      break;
    default: break;
  }
}

}  // namespace

std::span<const KeyHelp> key_help() {
  static constexpr std::array<KeyHelp, 29> help{{{"a to z", "find a spell, feature or creature"},
                                                 {"1 to 6", "a bare shape"},
                                                 {"0", "the best place, then the next"},
                                                 {"click", "roll and apply"},
                                                 {"Shift+click", "roll, and wait for Enter"},
                                                 {"right-click", "pin the area, to ask why"},
                                                 {"[ ]  Shift+wheel", "turn the area"},
                                                 {", .  Alt+wheel", "tilt it"},
                                                 {"PgUp PgDn  Ctrl+wheel", "raise it, or the token"},
                                                 {"+ −", "resize it, or the token"},
                                                 {"Tab", "change the snapping"},
                                                 {"Esc", "put it away"},
                                                 {"Space", "roll initiative; next turn"},
                                                 {"← →", "step through the script"},
                                                 {"↑ ↓", "change floors"},
                                                 {"wheel", "zoom"},
                                                 {"drag the floor", "pan (any button)"},
                                                 {"Home", "fit the map"},
                                                 {"F2 to F6", "add, draw, erase, ruler, sight"},
                                                 {"Ctrl+D", "duplicate the token"},
                                                 {"Delete", "remove the token"},
                                                 {"Ctrl+Z  Ctrl+Y", "undo, redo"},
                                                 {"Ctrl+N", "a blank map"},
                                                 {"Ctrl+O", "open"},
                                                 {"Ctrl+S", "save"},
                                                 {"Ctrl+E", "export a picture"},
                                                 {"Ctrl+P", "the players' window"},
                                                 {"Ctrl+Q", "quit"},
                                                 {"?", "this list"}}};
  return help;
}

void handle_text(Workspace& workspace, char32_t letter) {
  if (letter < ' ' || letter == 127) return;
  MapEditor& editor = workspace.editor();
  if (workspace.palette || letter > 127 || std::isalpha(static_cast<int>(letter)) != 0) {
    std::string query = workspace.palette ? workspace.palette->query : "";
    sf::Utf8::encode(letter, std::back_inserter(query));
    workspace.search(query);
    return;
  }
  if (letter >= '1' && letter <= '6') editor.tool<CastTool>().aim_shape(bare_shapes[letter - '1'].kind);
  if (letter == '[' || letter == ']') editor.tool<CastTool>().aiming.turn_by(letter == '[' ? -1 : 1);
  if (letter == ',' || letter == '.') editor.tool<CastTool>().aiming.tilt_by(letter == ',' ? -1 : 1);
  if (letter == '-' || letter == '+' || letter == '=') editor.active_tool().resize(letter == '-' ? -1 : 1);
  if (letter == ' ') editor.next_turn();
  if (letter == '0') editor.tool<CastTool>().find_best_place();
  if (letter == '?') workspace.dialog = Dialog::keys;
}

void handle_key(Workspace& workspace, const sf::Event::KeyEvent& key) {
  MapEditor& editor = workspace.editor();
  if (key.control) {
    control_key(workspace, key);
    return;
  }
  if (workspace.palette) {
    palette_key(workspace, key.code);
    return;
  }
  const std::size_t position = editor.document.position();
  switch (key.code) {
    case Key::Escape: editor.cancel(); break;
    case Key::Enter: editor.confirm(); break;
    case Key::Delete: remove_selected(editor); break;
    case Key::Tab:
      if (!key.alt) editor.snap = next_snap(editor.snap);
      break;
    case Key::PageUp: editor.active_tool().raise(1); break;
    case Key::PageDown: editor.active_tool().raise(-1); break;
    case Key::Left: editor.go_to(position > 0 ? position - 1 : 0); break;
    case Key::Right: editor.go_to(position + 1); break;
    case Key::Up: editor.change_storey(1); break;
    case Key::Down: editor.change_storey(-1); break;
    case Key::Home: workspace.wants_fit = true; break;
    case Key::F1: workspace.dialog = Dialog::keys; break;
    case Key::F2: editor.use<AddTool>(); break;
    case Key::F3: editor.use<DrawTool>(); break;
    case Key::F4: editor.use<EraseTool>(); break;
    case Key::F5: editor.use<RulerTool>(); break;
    case Key::F6: editor.use<SightTool>(); break;
    default: break;
  }
}

}  // namespace areacast::render
