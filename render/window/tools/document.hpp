// A scenario that is open: its script, the steps that the GM has added, and the state after each.
// Every change is one line of YAML, so the window can do nothing that `run` cannot replay.
#pragma once

#include "render/window/tools/draft.hpp"
#include "sim/files/output/log.hpp"
#include "sim/files/scenario.hpp"

namespace areacast::render {

class Document {
 public:
  struct Entry {
    Node node;
    std::string line;  ///< empty for a step of the scenario's own
    bool saved = false;
    std::size_t typed_after =
        0;                   ///< of a step of the scenario's own: how many of its lines are begun by then
    bool continues = false;  ///< it comes of the same `repeat` as the step before it
    std::string say;
    Played played;
    std::optional<Encounter> after;
    std::vector<LogLine> log;
  };

  /// It opens at the end of its script. Throws InputError.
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
  /// Changes whenever `now` does.
  std::uint64_t revision() const { return revision_; }

  /// What a line would do now. Throws InputError.
  Entry attempt(const std::string& line) const;
  Step read(const std::string& line) const;
  /// Adds a line. If it is refused or does not read, or a later step would no longer read, nothing changes
  /// and it returns why.
  std::optional<std::string> act(const std::string& line);
  /// Whether the last step played is the one that was added last.
  bool can_amend() const { return !done_.empty() && done_.back() + 1 == position_; }
  /// Puts `line` in place of the one that was added last.
  std::optional<std::string> amend(const std::string& line);

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }
  void undo();
  void redo();

  bool has_unsaved_work() const;
  /// Writes the text with the added steps in it, having checked that it replays to the same state.
  /// Throws std::runtime_error, and then nothing is written.
  void save(const std::filesystem::path& file);

  /// Reads the file again if it, or one that it includes, has changed, and keeps the steps that are not yet
  /// saved. Returns whether anything changed. After a fault the last good state stays.
  bool reload_if_changed();
  const std::optional<std::string>& fault() const { return fault_; }
  /// Puts the added steps on another scenario. Throws InputError, and then nothing changes.
  void rebase(std::string base);

 private:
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
  std::optional<std::string> fault_;
};

}  // namespace areacast::render
