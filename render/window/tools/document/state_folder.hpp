// What lasts from one run of the window to the next: recent files, and autosaved work.
#pragma once

#include "render/window/tools/document/draft.hpp"

namespace areacast::render {

class StateFolder {
 public:
  /// `$XDG_STATE_HOME/areacast`, or the same under `~/.local/state`.
  static std::filesystem::path usual_folder();

  explicit StateFolder(std::filesystem::path folder);
  ~StateFolder();
  StateFolder(const StateFolder&) = delete;
  StateFolder& operator=(const StateFolder&) = delete;

  /// Writes this window's unsaved work. Throws std::runtime_error on failure.
  void autosave(const Draft& draft);
  void discard_autosave();

  struct RecoverableDraft {
    std::filesystem::path record;
    Draft draft;
  };
  /// The work of windows that ended without saving or discarding it, the latest first.
  std::vector<RecoverableDraft> recoverable_drafts() const;
  static void discard(const RecoverableDraft& recoverable);

  /// The latest first.
  std::vector<std::filesystem::path> recent_files() const;
  void note_recent(const std::filesystem::path& file) const;

 private:
  std::filesystem::path folder_;
  std::filesystem::path record_;
  int lock_ = -1;  ///< held while this window lives, so that no other window offers to recover its work
};

}  // namespace areacast::render
