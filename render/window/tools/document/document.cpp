#include "render/window/tools/document/document.hpp"

#include <fmt/format.h>

#include "sim/files/script/read_order.hpp"

namespace areacast::render {
namespace {

std::uint64_t next_revision() {
  static std::uint64_t last = 0;
  return ++last;
}

}  // namespace

Node Document::node_of(const std::string& line) { return Node::parse("{" + line + "}", added_step); }

std::vector<LogLine> Document::log_of(const Verdict& verdict, const Encounter& after) {
  std::vector<LogLine> log = narrate(verdict.played, after);
  if (verdict.played.outcome.refusal) return log;
  for (const auto& [source, path, wanted, got] : verdict.mismatches) {
    log.push_back({LogLine::Tone::refusal, "",
                   fmt::format("The script expects {} to be {}, but it is {}.", path, wanted, got)});
  }
  return log;
}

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

Document::Entry Document::try_step(const std::string& line) const {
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

EditResult Document::add_step(const std::string& line) {
  if (position_ < entries_.size() && entries_[position_].continues) {
    return std::unexpected{"This is in the middle of a 'repeat'. Step to its end first."};
  }
  const char* lead = "";
  try {
    Entry entry = try_step(line);
    if (entry.played.outcome.refusal)
      return std::unexpected{refusal_text(*entry.played.outcome.refusal, now())};
    lead = "A later step of the script would break: ";
    change(position_, 0, std::move(entry));
  } catch (const InputError& error) {
    return std::unexpected{lead + error.message()};
  }
  done_.push_back(position_ - 1);
  undone_.clear();
  return {};
}

EditResult Document::amend(const std::string& line) {
  undo();
  EditResult result = add_step(line);
  if (!result) redo();
  return result;
}

void Document::undo() {
  if (done_.empty()) return;
  const std::size_t index = done_.back();
  Entry entry = entries_[index];
  change(index, 1, std::nullopt);
  undone_.emplace_back(index, std::move(entry));
  if (file_error_) times_.clear();  // the step may have been what the file could not take
  done_.pop_back();
}

void Document::redo() {
  if (undone_.empty()) return;
  change(undone_.back().first, 0, undone_.back().second);
  done_.push_back(undone_.back().first);
  undone_.pop_back();
}

}  // namespace areacast::render
