// A hall with a gate, open in an editor with no window.
#pragma once

#include <algorithm>

#include "render/window/tools/workspace.hpp"
#include "tests/render/scratch_folder.hpp"

namespace areacast::render {

inline constexpr const char* hall = R"(
map:
  size: [20, 14]
  walls:
    - {points: [[60, 0], [60, 30]]}
    - {points: [[60, 30], [60, 35]], kind: door, id: gate}
    - {points: [[60, 35], [60, 70]]}
features:
  fireball: {range: 60, area: {shape: sphere, radius: 20}, save: {ability: dex, dc: 15, success: half}, damage: 8d6 fire}
  fire_bolt: {range: 120, attack: {against: ac, bonus: 5}, damage: 1d10 fire}
  ward: {range: self, area: {shape: aura, radius: 10}, duration: 1 minute, conditions: [warded]}
  cloud: {range: 120, area: {shape: sphere, radius: 5}, duration: 1 minute, lingers: true, moves: 60}
creatures:
  ogre: {size: large, hp: 59}
tokens:
  - {id: mage, at: B2, hp: 20, team: party}
  - {id: squire, at: H6, hp: 50, team: party}
  - {id: near, at: K7, hp: 50, team: monsters}
  - {id: behind, at: M7, hp: 50, team: monsters}
)";
inline constexpr TokenId mage{0}, squire{1}, near{2}, behind{3};

/// Works the editor as a GM would. Places are in feet.
struct Gm {
  explicit Gm(const std::optional<std::filesystem::path>& file = std::nullopt)
      : workspace({.file = file, .examples = {{"hall", hall}}}, folder.path, painter, painter) {
    editor().camera = {{{0, 0}, {1000, 700}}, {0, 0}, 50};
  }
  MapEditor& editor() { return workspace.editor(); }
  const Encounter& now() { return editor().document.now(); }
  std::string last_line() { return editor().document.entries().back().line; }
  void point(double x, double y) {
    editor().move(Pixel{x, y} * 10);
    editor().refresh();
  }
  void click(double x, double y, bool shift = false) {
    point(x, y);
    editor().press(shift);
    editor().release();
    editor().refresh();
  }
  void drag(double x, double y, double to_x, double to_y) {
    point(x, y);
    editor().press();
    point(to_x, to_y);
    editor().release();
  }
  void type(const std::string& letters) {
    workspace.search(letters);
    workspace.choose(0);
  }
  /// Whether the map shows exactly this text.
  bool reads(std::string_view text) {
    editor().refresh();
    return std::ranges::any_of(editor().overlay().marks, [&](const Mark& drawn) {
      const auto* label = std::get_if<mark::Text>(&drawn);
      return label != nullptr && label->text == text;
    });
  }

  ScratchFolder folder;
  Painter painter;
  Workspace workspace;
};

}  // namespace areacast::render
