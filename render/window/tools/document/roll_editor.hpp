// The table's own dice, typed over those of the last step. Each correction is undone on its own.
#pragma once

#include "render/window/tools/document/document.hpp"

namespace areacast::render {

/// A use whose rolls the GM can still change.
struct RolledUse {
  std::string title;
  std::string keys;  ///< of its `use` step, without the rolls
  Rolls rolls;
  bool pending = false;  ///< the use is not yet in the document

  std::string line(const Encounter& encounter) const;
};

class RollEditor {
 public:
  explicit RollEditor(Document& document) : document_(document) {}

  /// Null if no use is open.
  const RolledUse* use() const { return use_ ? &*use_ : nullptr; }
  bool is_pending() const { return use_ && use_->pending; }
  /// Opens a use that is pending, or that is the last step played.
  void open(RolledUse use);
  /// Closes the open use if anything but a correction has changed the document.
  void close_if_stale();
  /// Returns whether there was a pending use to drop.
  bool drop_pending();

  /// Replaces the dice of the open use, which must exist.
  EditResult enter_rolls(const Rolls& rolls);
  /// Whether the last step is the GM's own roll of initiative, whose totals can still be typed over.
  bool can_enter_initiative() const;
  EditResult enter_initiative(TokenId token, Amount total);

  /// Whether the next thing to undo, or to redo, is a correction and not a whole step.
  bool can_undo() const { return !done_.empty() && is_current(done_.back().to); }
  bool can_redo() const { return !undone_.empty() && is_current(undone_.back().from); }
  EditResult undo();
  EditResult redo();
  void clear_redo() { undone_.clear(); }

 private:
  /// A step before or after a correction.
  struct Version {
    std::size_t position = 0;
    std::string line;
    std::optional<RolledUse> use;
  };
  struct Correction {
    Version from;
    Version to;
  };

  /// Whether `version` is the step that was added last, and no step waits to be redone.
  bool is_current(const Version& version) const;
  /// Puts `version` in place of the step that was added last.
  EditResult restore(const Version& version);
  EditResult correct(std::string line, std::optional<RolledUse> use);

  Document& document_;
  std::optional<RolledUse> use_;
  std::uint64_t revision_ = 0;    ///< of the document that `use_` belongs to
  std::vector<Correction> done_;  ///< the latest last
  std::vector<Correction> undone_;
};

}  // namespace areacast::render
