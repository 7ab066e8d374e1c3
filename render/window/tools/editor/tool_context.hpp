// What all tools share: the document, the view, the selection and the pointer.
#pragma once

#include "render/window/tools/document/roll_editor.hpp"
#include "render/window/tools/editor/pointing.hpp"
#include "render/window/tools/editor/tool.hpp"

namespace areacast::render {

struct Mouse {
  Pixel at = Pixel::Zero();
  bool over_map = false;
  std::optional<Drag> drag;
  /// Where a use was cast, until the pointer leaves that place. Meanwhile no tooltip hides the results.
  std::optional<Pixel> cast_at;
};

class ToolContext {
 public:
  ToolContext(const ToolContext&) = delete;
  ToolContext& operator=(const ToolContext&) = delete;

  Document document;
  RollEditor rolls{document};
  Camera camera;
  Mouse mouse;
  Snap snap = Snap::grid;
  std::optional<TokenId> selected;
  std::optional<TokenId> hovered_row;  ///< the token whose row in a panel the pointer is on
  Coord floor = 0;                     ///< a height in the storey that is shown
  std::string notice;                  ///< why the last action did nothing

  Tool& active_tool() { return *active_tool_; }
  const Tool& active_tool() const { return *active_tool_; }
  /// Drops pending rolls, and the unfinished work of the tool in use.
  void use_tool(Tool& tool);
  void use_default_tool() { use_tool(*default_tool_); }

  /// Adds a line to the document, or else sets `notice`. Returns whether the line was added.
  bool add_step(const std::string& line);
  /// The same for the tool's trial line, if it has one.
  bool add_trial_line();
  /// Selects a token and shows its storey.
  void select(std::optional<TokenId> token);
  /// Stops showing the last step played, until the document changes.
  void dismiss_last_step() { dismissed_revision_ = document.revision(); }
  bool is_last_step_dismissed() const { return dismissed_revision_ == document.revision(); }

  /// Brings `trial`, `shown` and `shown_step` up to date.
  void refresh();
  /// The tool's trial line, played but not added. Null if there is none, or if the line does not parse.
  const Document::Entry* trial() const { return trial_ ? &*trial_ : nullptr; }
  /// The encounter with whatever is being dragged or placed where the pointer has it.
  const Encounter& shown() const { return trial_ ? *trial_->after : document.now(); }
  const ShownStep* shown_step() const { return step_view_.step(); }
  /// The area of the shown step, or null.
  const PlacedArea* shown_area() const;

  Storey storey() const { return storey_at(*document.now().map, floor); }
  Stage stage() const { return {shown(), camera, storey(), backend_}; }
  PaintBackend& backend() const { return backend_; }
  Pointer pointer() const;
  /// The pointer's spot, snapped. `on_grid` stands in for Snap::grid, for a tool that wants only corners or
  /// only centres.
  Plan snapped_pointer(Snap on_grid = Snap::grid) const;
  bool is_gone(TokenId token) const { return !std::ranges::contains(document.now().present(), token); }

 protected:
  ToolContext(Document opened, PaintBackend& backend) : document(std::move(opened)), backend_(backend) {}
  ~ToolContext() = default;

  /// Must be called before anything else.
  void set_default_tool(Tool& tool) { active_tool_ = default_tool_ = &tool; }

 private:
  void refresh_trial();
  void refresh_shown_step();

  PaintBackend& backend_;
  Tool* default_tool_ = nullptr;
  Tool* active_tool_ = nullptr;
  std::optional<Document::Entry> trial_;
  StepView step_view_;
  std::uint64_t refreshed_revision_ = 0;
  std::uint64_t dismissed_revision_ = 0;
};

}  // namespace areacast::render
