// Saving a document, and following changes to its files.
#include <fmt/format.h>

#include "render/export/whole_file.hpp"
#include "render/window/tools/document/document.hpp"
#include "sim/files/definitions/includes.hpp"

namespace areacast::render {
namespace {

namespace fs = std::filesystem;

std::string seed_text(const std::string& text, const fs::path& file) {
  const std::optional<Node::Entry> entry = top_entry(Node::parse(text, file.string()), "seed");
  return entry && entry->value.is_scalar() ? entry->value.text() : "";
}

std::size_t lines_of_script(const std::string& text, const fs::path& file) {
  const std::optional<Node::Entry> script = top_entry(Node::parse(text, file.string()), "script");
  return script ? script->value.items().size() : 0;
}

/// Puts a draft's added steps on the text that its file now has.
void follow_file(Draft& draft, const std::string& text) {
  const std::size_t lines = lines_of_script(text, draft.file);
  const auto is_in_text = [&](const Draft::Added& added) {
    return added.saved && text.contains(added.step.line);
  };
  // A text editor that missed the last save writes the older script back. The steps it lacks are kept.
  const bool is_stale =
      lines == lines_of_script(draft.base, draft.file) && std::ranges::none_of(draft.added, is_in_text);
  const bool keeps_places = lines == lines_of_script(draft.on_disk, draft.file);
  if (seed_text(text, draft.file) != seed_text(is_stale ? draft.base : draft.on_disk, draft.file))
    draft.seed.reset();
  draft.base = draft.on_disk = text;
  std::size_t saved_before = 0;
  for (Draft::Added& added : draft.added) {
    added.saved = added.saved && !is_stale;
    if (!is_stale)
      added.step.after =
          keeps_places ? added.step.after + saved_before : std::numeric_limits<std::size_t>::max();
    saved_before += added.saved ? 1 : 0;
  }
  std::erase_if(draft.added, [](const Draft::Added& added) { return added.saved; });  // the base holds them
}

bool same_log(const std::vector<LogLine>& a, const std::vector<LogLine>& b) {
  return std::ranges::equal(
      a, b, [](const LogLine& x, const LogLine& y) { return x.subject == y.subject && x.text == y.text; });
}

}  // namespace

bool Document::has_unsaved_work() const {
  const auto saved = static_cast<std::size_t>(std::ranges::count(entries_, true, &Entry::saved));
  return rebased_ || saved != done_.size() || saved != saved_count_;
}

void Document::check_replay(const std::string& text, const fs::path& file) const {
  Scenario replay = parse_scenario(text, file);
  std::size_t step = 0;
  for (; step < std::min(replay.script.size(), entries_.size()); ++step) {
    const Verdict verdict = play_line(replay.start, replay.script[step]);
    if (!same_log(log_of(verdict, replay.start), entries_[step].log)) break;
  }
  if (step == entries_.size() && step == replay.script.size()) return;
  throw std::runtime_error(
      fmt::format("step {} would replay differently; has a file that the scenario uses changed?", step + 1));
}

void Document::save(const fs::path& file) {
  const fs::path target = fs::absolute(file).lexically_normal();
  const bool same_file = draft_.titled && target == draft_.file;
  refuse_overwriting(target, std::span{scenario_.files}.subspan(1));
  if (same_file) reload_if_changed();
  if (same_file && file_error_) {
    throw std::runtime_error(
        "the file has changed on disk and has an error. Mend it, or save under another name.");
  }
  const Draft whole = draft();
  std::string base = whole.base;
  if (target.parent_path() != whole.file.parent_path()) {
    base = with_paths_moved(std::move(base), whole.file.parent_path(), target.parent_path());
  }
  std::vector<Insertion> steps;
  steps.reserve(whole.added.size());
  for (const Draft::Added& added : whole.added) steps.push_back(added.step);
  const std::string text = with_steps(with_seed(base, *whole.seed), steps);
  check_replay(text, target);
  write_whole_file(target, text);

  draft_ = {.file = target, .titled = true, .base = std::move(base), .on_disk = text, .seed = whole.seed};
  for (Entry& entry : entries_) entry.saved = !entry.line.empty();
  for (auto& entry : undone_) entry.second.saved = false;
  saved_count_ = done_.size();
  rebased_ = false;
  file_error_.reset();
  times_ = file_times();
}

std::vector<fs::file_time_type> Document::file_times() const {
  std::error_code ignored;
  std::vector times{fs::last_write_time(draft_.file, ignored)};
  for (std::size_t i = 1; i < scenario_.files.size(); ++i)
    times.push_back(fs::last_write_time(scenario_.files[i], ignored));
  return times;
}

void Document::rebase(std::string base) {
  Draft changed = draft();
  changed.base = std::move(base);
  *this = Document{std::move(changed)};
  rebased_ = true;
}

bool Document::reload_if_changed() {
  if (!draft_.titled) return false;
  const std::vector<fs::file_time_type> old_times = std::exchange(times_, file_times());
  if (old_times == times_) return false;
  std::error_code ignored;
  if (!fs::exists(draft_.file, ignored))
    return std::exchange(file_error_, std::nullopt).has_value();  // a save restores the file
  try {
    Draft changed = draft();
    const std::string text = read_file(draft_.file, scenario_bytes_limit);
    if (text != changed.on_disk) {
      follow_file(changed, text);
    } else if (!file_error_ && (old_times.empty() || std::equal(times_.begin() + 1, times_.end(),
                                                                old_times.begin() + 1, old_times.end()))) {
      return false;
    }
    const std::size_t place =
        position_ < entries_.size() ? position_ : std::numeric_limits<std::size_t>::max();
    *this = Document{std::move(changed)};
    go_to(place);
    times_ = file_times();
  } catch (const InputError& error) {
    file_error_ = error.source().file == added_step
                      ? "a step that is not saved no longer fits it (" + error.message() + "); undo that step"
                      : error.what();
  }
  return true;
}

}  // namespace areacast::render
