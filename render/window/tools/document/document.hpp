// A scenario that is open: its script, the steps that the GM has added, and the state after each.
// Every change is one line of YAML, so the window can do nothing that `run` cannot replay.
#pragma once

#include <expected>

#include "render/window/tools/document/draft.hpp"
#include "sim/files/output/log.hpp"
#include "sim/files/scenario.hpp"
#include "sim/files/script/verdict.hpp"

namespace areacast::render {

/// The error says why a step was not added, in words for the GM.
using EditResult = std::expected<void, std::string>;

class Document {
 public:
  struct Entry {
    Node node;
    std::string line;  ///< empty for a step of the scenario's own
    bool saved = false;
    /// For a step of the scenario's own: how many items of the typed script have begun, its own included.
    std::size_t typed_after = 0;
    bool continues = false;  ///< the step belongs to the same `repeat` as the one before
    std::string say;
    Played played;
    std::optional<Encounter> after;
    std::vector<LogLine> log;
  };

  /// A document opens at the end of its script. Throws InputError.
  explicit Document(Draft draft);

  const Encounter& now() const { return state_after(position_); }
  const Library& library() const { return *scenario_.library; }
  const Scenario& scenario() const { return scenario_; }
  const std::vector<Entry>& entries() const { return entries_; }
  Draft draft() const;
  const std::filesystem::path& file() const { return draft_.file; }
  bool is_titled() const { return draft_.titled; }
  const std::filesystem::path& image() const { return draft_.image; }

  /// How many steps are played. Going back changes nothing; a step added there goes in at that place.
  std::size_t position() const { return position_; }
  void go_to(std::size_t position);
  /// The last step played. `position` must be above 0.
  const Entry& last_played() const { return entries_[position_ - 1]; }
  /// Changes whenever `now` does.
  std::uint64_t revision() const { return revision_; }

  /// What a line would do now. Throws InputError.
  Entry try_step(const std::string& line) const;
  Step read(const std::string& line) const;
  /// Adds a line. Nothing changes if the line is refused or does not parse, or if a later step would no
  /// longer parse.
  EditResult add_step(const std::string& line);
  /// Whether the last step played is the one that was added last.
  bool can_amend() const { return !done_.empty() && done_.back() + 1 == position_; }
  /// Puts `line` in place of the one that was added last.
  EditResult amend(const std::string& line);

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }
  void undo();
  void redo();

  bool has_unsaved_work() const;
  /// Writes the text with the added steps in it, having checked that it replays to the same state.
  /// Throws std::runtime_error, and then nothing is written.
  void save(const std::filesystem::path& file);

  /// Reads the file again if it, or one that it includes, has changed, and keeps the steps that are not yet
  /// saved. Returns whether anything changed. After an error the last good state stays.
  bool reload_if_changed();
  const std::optional<std::string>& file_error() const { return file_error_; }
  /// Puts the added steps on another scenario. Throws InputError, and then nothing changes.
  void rebase(std::string base);

 private:
  /// The file name that errors give for a line that the GM has added.
  static constexpr const char* added_step = "this step";

  static Node node_of(const std::string& line);
  /// A step's log, with a line for each `expect` that failed. A refused step has only its refusal.
  static std::vector<LogLine> log_of(const Verdict& verdict, const Encounter& after);
  const Encounter& state_after(std::size_t steps) const {
    return steps == 0 ? scenario_.start : *entries_[steps - 1].after;
  }
  void play_entry(Entry& entry, const Encounter& before) const;
  /// Puts `entry` at `index`, in place of `replaced` others, and replays the rest. Throws InputError.
  void change(std::size_t index, std::size_t replaced, std::optional<Entry> entry);
  std::vector<std::filesystem::file_time_type> file_times() const;
  void check_replay(const std::string& text, const std::filesystem::path& file) const;

  Draft draft_;  ///< without its added steps, which are in `entries_`
  Scenario scenario_;
  std::vector<Entry> entries_;
  std::size_t position_ = 0;
  std::uint64_t revision_ = 0;
  std::vector<std::size_t> done_;  ///< where each added step went in, the latest last
  std::vector<std::pair<std::size_t, Entry>> undone_;
  std::size_t saved_count_ = 0;  ///< of the added steps that are on disk
  bool rebased_ = false;         ///< since the last save
  std::vector<std::filesystem::file_time_type> times_;
  std::optional<std::string> file_error_;
};

}  // namespace areacast::render
