// All that the GM does at the map, with no window. The pointer and the keys go to the tool in use.
#pragma once

#include "render/window/tools/casting/cast_tool.hpp"
#include "render/window/tools/editor/map_drawing.hpp"
#include "render/window/tools/editor/token_commands.hpp"
#include "render/window/tools/map_tools/add_tool.hpp"
#include "render/window/tools/map_tools/align_tool.hpp"
#include "render/window/tools/map_tools/draw_tool.hpp"
#include "render/window/tools/map_tools/erase_tool.hpp"
#include "render/window/tools/map_tools/ruler_tool.hpp"
#include "render/window/tools/map_tools/select_tool.hpp"
#include "render/window/tools/map_tools/shift_tool.hpp"
#include "render/window/tools/map_tools/sight_tool.hpp"

namespace areacast::render {

/// One of each tool.
template <class... Tools>
struct Toolbox {
  /// Repeats the context once for each tool.
  template <class>
  using ContextFor = ToolContext&;

  explicit Toolbox(ToolContext& context) : all{static_cast<ContextFor<Tools>>(context)...} {}

  std::tuple<Tools...> all;
};

class MapEditor : public ToolContext {
 public:
  MapEditor(Document opened, PaintBackend& backend);
  ~MapEditor();

  template <class T>
  T& tool() {
    return std::get<T>(tools_.all);
  }
  template <class T>
  const T& tool() const {
    return std::get<T>(tools_.all);
  }
  template <class T>
  bool is_using() const {
    return &active_tool() == &tool<T>();
  }
  template <class T>
  void use() {
    use_tool(tool<T>());
  }

  /// What the pointer does now, in a sentence.
  std::string hint() const;

  // The pointer, in pixels. `shift` is that key.
  void move(const Pixel& pixel);
  void leave() { mouse.over_map = false; }
  void press(bool shift = false);
  void release();
  void right_click();
  /// Enter: applies pending rolls, or else goes to the tool.
  void confirm();
  /// Esc: drops one thing, in this order: pending rolls, the tool's unfinished work, the tool, the shown
  /// use, the selection.
  void cancel();

  void zoom(double notches, const Pixel& pivot);
  void fit();
  /// Shows the storey that is so many above this one.
  void change_storey(int storeys);

  /// Shows the state after so many steps.
  void go_to(std::size_t position);
  void next_turn();
  void enter_rolls(const Rolls& entered);
  void enter_initiative(TokenId token, Amount total);
  /// Drops pending rolls, or else takes back the last correction to a roll, or else the last step.
  void undo();
  void redo();
  bool can_redo() const { return document.can_redo() || rolls.can_redo(); }
  /// After the document is read again, finds the selected token by its id.
  void document_reloaded(const std::string& selected_id);

  // Drawings that lie over the backdrop.
  Drawing overlay() { return gm_overlay(*this, zones_); }
  Drawing overlay_for_players(const Camera& view) { return players_overlay(*this, view, zones_); }

 private:
  ZoneFigures zones_;
  /// A new tool is added to this list.
  Toolbox<SelectTool, CastTool, AddTool, DrawTool, EraseTool, RulerTool, SightTool, ShiftTool, AlignTool>
      tools_{*this};
};

}  // namespace areacast::render
