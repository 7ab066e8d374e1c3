// The open document and all that surrounds it: opening, saving, recovery, and the search for a feature.
#pragma once

#include <functional>

#include "render/export/painter.hpp"
#include "render/window/tools/document/state_folder.hpp"
#include "render/window/tools/document/step_yaml.hpp"
#include "render/window/tools/map_editor.hpp"
#include "render/window/tools/options.hpp"

namespace areacast::render {

/// What the window is asking about.
enum class Dialog {
  none,
  open,
  save_as,
  export_picture,
  export_lab,
  new_map,
  unsaved,
  recover,
  keys,
  message
};

/// A search by a few typed letters, among creatures for the `add` tool and among features otherwise.
struct Palette {
  struct Choice {
    std::string name;
    std::string title;
    std::string summary;
    FeatureRef feature;
  };
  std::string query;
  std::vector<Choice> choices;
  std::size_t chosen = 0;
};

class Workspace {
 public:
  /// Throws InputError if the file in `options` cannot be read.
  Workspace(WindowOptions options, const std::filesystem::path& state_path, Painter& painter,
            PaintBackend& backend);

  MapEditor& editor() { return *editor_; }
  const MapEditor& editor() const { return *editor_; }
  const std::vector<Example>& examples() const { return options_.examples; }
  const StateFolder& state_folder() const { return state_folder_; }
  const std::vector<StateFolder::RecoverableDraft>& recoverable_drafts() const { return recoverable_drafts_; }
  std::string title() const;

  Dialog dialog = Dialog::none;
  std::string message;  ///< of the `message` dialog
  std::string status;   ///< the last thing that went well, or a warning
  std::optional<Palette> palette;
  bool players_window = false;
  bool wants_fit = true;
  bool finished = false;

  /// Runs a command. A std::runtime_error from the command is shown in a dialog.
  void run_command(const std::function<void()>& command);
  /// Runs a command that leaves the document, having first asked about unsaved work.
  void leave_document(std::function<void()> command);
  /// Runs the command that is waiting. Saving does so too, and closing the dialog drops it.
  void run_waiting_command();
  void close_dialog();

  void open(Draft draft);
  void open_file(const std::filesystem::path& file);
  void recover(bool wanted);
  void save();
  void save_as(const std::filesystem::path& file);
  void export_picture(const std::filesystem::path& file, bool for_players);
  void export_drawing(const std::filesystem::path& file, const Drawing& drawing);
  void quit();

  void search(std::string query);
  void choose(std::size_t index);

  /// Writes unsaved work to the state folder, if it has changed.
  void autosave();
  /// Returns whether a file's change has changed what is shown.
  bool watch_files();

 private:
  WindowOptions options_;
  Painter& painter_;
  PaintBackend& backend_;
  StateFolder state_folder_;
  std::vector<StateFolder::RecoverableDraft> recoverable_drafts_;
  std::optional<MapEditor> editor_;
  std::function<void()> waiting_command_;  ///< the command that waits for the dialog about unsaved work
  std::uint64_t autosaved_revision_ = 0;
};

}  // namespace areacast::render
