#include "render/window/tools/document.hpp"

#include <fmt/format.h>

#include "render/export/whole_file.hpp"
#include "sim/files/definitions/includes.hpp"
#include "sim/files/script/read_order.hpp"
#include "sim/files/script/verdict.hpp"

namespace areacast::render {
namespace {

namespace fs = std::filesystem;

std::uint64_t next_revision() {
  static std::uint64_t last = 0;
  return ++last;
}

/// What errors call a line that the GM has added.
constexpr const char* added_step = "this step";

Node node_of(const std::string& line) { return Node::parse("{" + line + "}", added_step); }

std::string seed_text(const std::string& text, const fs::path& file) {
  const std::optional<Node::Entry> entry = top_entry(Node::parse(text, file.string()), "seed");
  return entry && entry->value.is_scalar() ? entry->value.text() : "";
}

/// With what the step's `expect` wanted and did not get. A refusal speaks for itself.
std::vector<LogLine> log_of(const Verdict& verdict, const Encounter& after) {
  std::vector<LogLine> log = narrate(verdict.played, after);
  if (verdict.played.outcome.refusal) return log;
  for (const auto& [source, path, wanted, got] : verdict.mismatches) {
    log.push_back({LogLine::Tone::refusal, "",
                   fmt::format("The script expects {} to be {}, but it is {}.", path, wanted, got)});
  }
  return log;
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
  // An editor that missed the last save writes the script as it was before, and those steps are kept.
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
  std::erase_if(draft.added, [](const Draft::Added& added) { return added.saved; });  // the file's own, now
}

bool same_log(const std::vector<LogLine>& a, const std::vector<LogLine>& b) {
  return std::ranges::equal(
      a, b, [](const LogLine& x, const LogLine& y) { return x.subject == y.subject && x.text == y.text; });
}

}  // namespace

Document::Document(Draft draft)
    : draft_(std::move(draft)),
      scenario_(parse_scenario(draft_.base, draft_.file)),
      revision_(next_revision()) {
  if (draft_.seed) scenario_.start.dice = Dice{*draft_.seed};
  const std::optional<Node::Entry> script =
      top_entry(Node::parse(draft_.base, draft_.file.string()), "script");
  const std::vector<Node> typed = script ? script->value.items() : std::vector<Node>{};
  const std::vector<Draft::Added> added = std::exchange(draft_.added, {});
  auto next = added.begin();
  for (std::size_t count = 0; count <= typed.size(); ++count) {
    for (; next != added.end() && std::min(next->step.after, typed.size()) == count; ++next) {
      done_.push_back(entries_.size());
      entries_.push_back({node_of(next->step.line), next->step.line, next->saved});
      saved_count_ += next->saved ? 1 : 0;
    }
    if (count == typed.size()) break;
    bool continues = false;
    for (const Node& node : unrolled(typed[count])) {
      entries_.push_back(
          {.node = node, .typed_after = count + 1, .continues = std::exchange(continues, true)});
    }
  }
  for (Entry& entry : entries_) play_entry(entry, state_after(position_++));
}

Draft Document::draft() const {
  Draft whole = draft_;
  whole.seed = draft_.seed.value_or(scenario_.seed);
  std::size_t typed = 0;
  for (const Entry& entry : entries_) {
    if (entry.line.empty()) {
      typed = entry.typed_after;
    } else {
      whole.added.push_back({{typed, entry.line}, entry.saved});
    }
  }
  return whole;
}

void Document::go_to(std::size_t position) {
  position_ = std::min(position, entries_.size());
  revision_ = next_revision();
}

void Document::play_entry(Entry& entry, const Encounter& before) const {
  const ScriptLine line = read_line(entry.node, library(), before);
  entry.say = line.say;
  Verdict verdict = play_line(entry.after.emplace(before), line);
  entry.log = log_of(verdict, *entry.after);
  entry.played = std::move(verdict.played);
}

Step Document::read(const std::string& line) const {
  return read_line(node_of(line), library(), now()).order.step;
}

Document::Entry Document::attempt(const std::string& line) const {
  Entry entry{node_of(line), line};
  play_entry(entry, now());
  return entry;
}

void Document::change(std::size_t index, std::size_t replaced, std::optional<Entry> entry) {
  std::vector<Entry> rest(entries_.begin() + static_cast<std::ptrdiff_t>(index + replaced), entries_.end());
  const std::size_t position = index + (entry ? 1 : 0);
  if (entry) rest.insert(rest.begin(), std::move(*entry));
  for (std::size_t i = 0; i < rest.size(); ++i)
    play_entry(rest[i], i == 0 ? state_after(index) : *rest[i - 1].after);
  entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index), entries_.end());
  std::ranges::move(rest, std::back_inserter(entries_));
  go_to(position);
}

std::optional<std::string> Document::act(const std::string& line) {
  if (position_ < entries_.size() && entries_[position_].continues) {
    return "This is in the middle of a 'repeat'. Step to its end first.";
  }
  const char* lead = "";
  try {
    Entry entry = attempt(line);
    if (entry.played.outcome.refusal) return refusal_text(*entry.played.outcome.refusal, now());
    lead = "A later step of the script would break: ";
    change(position_, 0, std::move(entry));
  } catch (const InputError& error) {
    return lead + error.message();
  }
  done_.push_back(position_ - 1);
  undone_.clear();
  return std::nullopt;
}

std::optional<std::string> Document::amend(const std::string& line) {
  undo();
  std::optional<std::string> why = act(line);
  if (why) redo();
  return why;
}

void Document::undo() {
  if (done_.empty()) return;
  const std::size_t index = done_.back();
  Entry entry = entries_[index];
  change(index, 1, std::nullopt);
  undone_.emplace_back(index, std::move(entry));
  if (fault_) times_.clear();  // the step may have been what the file could not take
  done_.pop_back();
}

void Document::redo() {
  if (undone_.empty()) return;
  change(undone_.back().first, 0, undone_.back().second);
  done_.push_back(undone_.back().first);
  undone_.pop_back();
}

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
  if (same_file && fault_) {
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
  fault_.reset();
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
    return std::exchange(fault_, std::nullopt).has_value();  // a save brings it back
  try {
    Draft changed = draft();
    const std::string text = read_file(draft_.file, scenario_bytes_limit);
    if (text != changed.on_disk) {
      follow_file(changed, text);
    } else if (!fault_ && (old_times.empty() || std::equal(times_.begin() + 1, times_.end(),
                                                           old_times.begin() + 1, old_times.end()))) {
      return false;
    }
    const std::size_t place =
        position_ < entries_.size() ? position_ : std::numeric_limits<std::size_t>::max();
    *this = Document{std::move(changed)};
    go_to(place);
    times_ = file_times();
  } catch (const InputError& error) {
    fault_ = error.source().file == added_step
                 ? "a step that is not saved no longer fits it (" + error.message() + "); undo that step"
                 : error.what();
  }
  return true;
}

}  // namespace areacast::render
