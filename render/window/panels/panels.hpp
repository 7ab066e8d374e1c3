// The bars, panels and dialogs round the map, and the widgets that they share.
#pragma once

#include "render/scene/core/theme.hpp"
#include "render/window/graphics/gui.hpp"
#include "render/window/graphics/texture_atlas.hpp"
#include "render/window/tools/lab_worker.hpp"
#include "render/window/tools/workspace.hpp"

namespace areacast::render {

struct Layout {
  Frame tools, roster, action, side_view, status, map;  ///< the lab takes the place of the roster
};

struct LabView {
  bool open = false;
  LabChoices choices;
  LabWorker worker;
  std::shared_ptr<const LabWorker::Page> uploaded;  ///< what the texture holds
  sf::Texture texture;
};

/// One choice of a list, and its label.
template <class Value>
struct Labelled {
  Value value;
  const char* label;
};

/// In the order in which Tab goes through them.
inline constexpr std::array<Labelled<Snap>, 4> snap_choices{{{Snap::grid, "Snap to the grid"},
                                                             {Snap::corners, "Snap to corners"},
                                                             {Snap::centres, "Snap to centres"},
                                                             {Snap::free, "No snapping"}}};

inline constexpr std::array ability_words{"str", "dex", "con", "int", "wis", "cha"};

/// A drop-down list. Returns the value that is picked in this frame.
template <class Value, std::size_t Count>
std::optional<Value> combo(const char* id, Value current, const std::array<Labelled<Value>, Count>& choices) {
  std::array<const char*, Count> labels{};
  int index = 0;
  for (std::size_t i = 0; i < Count; ++i) {
    labels[i] = choices[i].label;
    if (choices[i].value == current) index = static_cast<int>(i);
  }
  if (!ImGui::Combo(id, &index, labels.data(), static_cast<int>(Count))) return std::nullopt;
  return choices[index].value;
}

/// What the panels hold from frame to frame.
struct PanelState {
  Dialog shown_dialog = Dialog::none;  ///< in the last frame
  std::filesystem::path folder;        ///< of the file dialog
  std::vector<std::filesystem::path> listing;
  std::string file_name;
  std::filesystem::path to_replace;  ///< a file that the user has been warned of
  bool refocus = false;
  bool for_players = false;
  std::array<int, 2> new_size{30, 20};
  std::string_view new_grid = "square";
  std::string edited;  ///< the text of the field that is being typed in
  bool roster = true;
  bool side_view = true;
  LabView lab;
};

/// Panels only read. Their commands are run after the frame, so that nothing changes while they are drawn.
struct Panels {
  const Workspace& workspace;
  const MapEditor& editor;
  TextureAtlas& atlas;
  PanelState& state;
  std::vector<std::function<void(Workspace&)>> commands;
  std::optional<TokenId> hovered_row;  ///< the token whose row the pointer is on

  void defer(std::function<void(Workspace&)> command) { commands.push_back(std::move(command)); }
  void in_editor(std::function<void(MapEditor&)> command);
  /// Adds a line to the document.
  void add_step(std::string line);

  /// Opens a panel that fills `frame`; `ImGui::End` closes it.
  static void begin(const char* name, const Frame& frame, ImGuiWindowFlags flags = 0);
  static void heading(const char* text);
  static void note(const std::string& text, Colour colour = theme::quiet);
  /// Names the widget that follows, which fills the rest of the row.
  static void label(const char* text);
  /// Stays on this row if a button with this label fits there.
  static void same_line_if_fits(const char* button);
  static void tooltip(const char* text);
  static ImTextureID texture_id(const sf::Texture& texture);
  static bool toggle(const char* label, bool on, float width = 0);
  /// Text in any script, wrapped to the room that there is.
  void wrapped_text(const std::string& text, Colour colour = theme::text, int lines = 1, double size = 14,
                    bool bold = false, double width = 0);
  /// The same at a place, taking no room.
  void text_at(mark::Text text);
  /// A row that lights up under the pointer, with a token's colour and name. Returns whether it is clicked.
  bool token_row(const Stage& stage, TokenId id, bool whole_row, double width = 0);
  /// Returns what was typed, once the field is left.
  std::optional<std::string> field(const char* id, const std::string& value, float width,
                                   const char* hint = "");
  /// An empty or unreadable entry is an empty value.
  std::optional<std::optional<Amount>> number_field(const char* id, std::optional<Amount> value, float width);
  /// A labelled length, typed in any unit or stepped a cell at a time, of at least `least` steps.
  std::optional<Length> length_field(const char* name, Length value, Coord least);
};

void menu_bar(Panels& panels);
void tool_bar(Panels& panels, const Frame& frame);
void status_bar(Panels& panels, const Frame& frame);
/// Tokens in turn order, lingering areas and the log.
void roster_panel(Panels& panels, const Frame& frame);
void lab_panel(Panels& panels, const Frame& frame);

// The parts of the panel on the right.
void aiming_panel(Panels& panels);
void add_tool_panel(Panels& panels);
void draw_tool_panel(Panels& panels);
void align_tool_panel(Panels& panels);
void odds_panel(Panels& panels, const ShownStep& shown);
void rolls_panel(Panels& panels, const ShownStep& shown, const RolledUse& use);
void token_panel(Panels& panels, TokenId id);
void action_panel(Panels& panels, const Frame& frame);

/// The palette, and the banner for a file with an error, which lie over the map.
void map_notices(Panels& panels, const Frame& map);
void dialogs(Panels& panels);

}  // namespace areacast::render
