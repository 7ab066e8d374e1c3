// All that a GM's work consists of, as plain data, and its keeping against a crash.
#pragma once

#include "render/window/tools/splice.hpp"

namespace areacast::render {

struct Draft {
  /// Where it is saved. An untitled draft has a name here too, which its paths are relative to.
  std::filesystem::path file;
  bool titled = false;
  std::string base;     ///< the scenario as it was opened
  std::string on_disk;  ///< what the file held when it was last read or written
  std::optional<Seed> seed;
  std::filesystem::path image;  ///< set while `base` is only a plain image, whose grid can be lined up

  struct Added {
    Insertion step;
    bool saved = false;  ///< `on_disk` holds it
  };
  std::vector<Added> added;  ///< in the order in which they are played
};

/// A scenario, or an untitled one on a map or an image. Throws InputError if the file cannot be read.
Draft draft_of_file(const std::filesystem::path& file);
Draft draft_of_text(const std::string& name, std::string text);
Draft blank_draft(int columns, int rows, std::string_view grid);

/// The text of a scenario on a plain image. `offset` is the pixel at the grid's north-west corner.
std::string scenario_for_image(const std::filesystem::path& image, double pixels_per_cell, double offset_x,
                               double offset_y);

/// The folder that lasts from one run to the next: recent files, and work that was not saved.
class StateFolder {
 public:
  /// `$XDG_STATE_HOME/areacast`, or the same under `~/.local/state`.
  static std::filesystem::path usual_folder();

  explicit StateFolder(std::filesystem::path folder);
  ~StateFolder();
  StateFolder(const StateFolder&) = delete;
  StateFolder& operator=(const StateFolder&) = delete;

  /// Keeps this window's unsaved work. Throws std::runtime_error if it cannot.
  void keep(const Draft& draft);
  void forget();

  struct Orphan {
    std::filesystem::path record;
    Draft draft;
  };
  /// The work of windows that ended without saving or discarding it, the latest first.
  std::vector<Orphan> orphans() const;
  static void discard(const Orphan& orphan);

  /// The latest first.
  std::vector<std::filesystem::path> recent_files() const;
  void note_recent(const std::filesystem::path& file) const;

 private:
  std::filesystem::path folder_;
  std::filesystem::path record_;
  int lock_ = -1;  ///< held while this window lives, which is how others know that its work is no orphan
};

}  // namespace areacast::render
