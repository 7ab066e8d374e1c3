// What a tool does with the pointer and the keys, and what it draws.
#pragma once

#include "render/window/tools/editor/step_view.hpp"

namespace areacast::render {

class ToolContext;

/// A press of the left button, until its release.
struct Drag {
  Pixel from;
  Plan spot;           ///< `from`, on the map
  bool moved = false;  ///< the pointer has gone too far for a click
};

/// Where a tool's marks lie among the others on the GM's map, the lowest first.
enum class DrawPass { under_areas, over_areas, under_tokens, over_tokens };

/// What pointing at the map explains.
enum class Hover {
  nothing,
  map,          ///< doors, tokens, and what a wall shields from the shown area
  best_place,   ///< as `map` without doors, while the area stays where a search put it
  pinned_area,  ///< the lines from the area to any token or cell
};

/// An editor has one of each tool for its whole life, so a tool's settings last while another is in use. Only
/// the tool in use is called.
class Tool {
 public:
  explicit Tool(ToolContext& context) : context_(context) {}
  virtual ~Tool() = default;
  Tool(const Tool&) = delete;
  Tool& operator=(const Tool&) = delete;

  /// What the pointer does now, in a sentence.
  virtual std::string hint() const = 0;

  virtual void move(const Pixel& /*by*/) {}
  virtual void press(bool /*shift*/) {}
  virtual void release(const Drag& /*drag*/) {}
  /// Returns whether the tool has a use for the click, which otherwise acts as Esc.
  virtual bool right_click() { return false; }
  /// Enter.
  virtual void confirm() {}
  /// Esc. Returns whether there was unfinished work to drop.
  virtual bool cancel() { return false; }
  /// By default these act on the selected token.
  virtual void raise(int notches);
  virtual void resize(int notches);

  /// A tool has been chosen, perhaps this one again.
  virtual void deactivate() { cancel(); }
  /// The document has a new revision, in which some tokens may be gone.
  virtual void document_changed() {}
  /// The file has been read again, so no token's id holds. By default the select tool takes over.
  virtual void document_reloaded();

  /// The line that a click or a release would add. The map shows the state after that line.
  virtual std::optional<std::string> trial_line() const { return std::nullopt; }
  virtual std::optional<StepRequest> step_to_show() const { return std::nullopt; }
  virtual Hover hover() const { return Hover::nothing; }
  virtual void draw(Drawing& /*drawing*/, Stage& /*stage*/, DrawPass /*pass*/) {}
  /// Draws over everything while the pointer is on the map. Returns the text to show beside the pointer.
  virtual std::string draw_at_pointer(Drawing& /*drawing*/, const Stage& /*stage*/) const { return {}; }

 protected:
  ToolContext& context_;
};

}  // namespace areacast::render
