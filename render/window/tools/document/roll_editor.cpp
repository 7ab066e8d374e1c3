#include "render/window/tools/document/roll_editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "render/window/tools/document/step_yaml.hpp"

namespace areacast::render {

std::string RolledUse::line(const Encounter& encounter) const {
  return fmt::format("use: {{{}{}}}", keys, rolls_yaml(rolls, encounter));
}

void RollEditor::open(RolledUse use) {
  use_ = std::move(use);
  revision_ = document_.revision();
}

void RollEditor::close_if_stale() {
  if (revision_ != document_.revision()) use_.reset();
}

bool RollEditor::drop_pending() {
  if (!is_pending()) return false;
  use_.reset();
  return true;
}

EditResult RollEditor::enter_rolls(const Rolls& rolls) {
  RolledUse changed = *use_;
  changed.rolls = rolls;
  if (!changed.pending) return correct(changed.line(document_.now()), changed);
  use_ = std::move(changed);
  return {};
}

bool RollEditor::can_enter_initiative() const {
  return document_.now().acting() && document_.can_amend() &&
         std::holds_alternative<step::Initiative>(document_.last_played().played.step.kind);
}

EditResult RollEditor::enter_initiative(TokenId token, Amount total) {
  Table<TokenId, EnteredRoll> entered = document_.last_played().played.step.rolls.initiative;
  entered[token] = {total, true};
  std::vector<std::string> rows;
  for (const auto& [id, roll] : entered)
    rows.push_back(fmt::format("{}: {{total: {}}}", token_yaml(id, document_.now()), roll.value));
  return correct(fmt::format("initiative: {{{}}}", fmt::join(rows, ", ")), std::nullopt);
}

EditResult RollEditor::undo() {
  return restore(done_.back().from).transform([&] {
    undone_.push_back(std::move(done_.back()));
    done_.pop_back();
  });
}

EditResult RollEditor::redo() {
  return restore(undone_.back().to).transform([&] {
    done_.push_back(std::move(undone_.back()));
    undone_.pop_back();
  });
}

bool RollEditor::is_current(const Version& version) const {
  return document_.can_amend() && !document_.can_redo() && document_.position() == version.position &&
         document_.last_played().line == version.line;
}

EditResult RollEditor::restore(const Version& version) {
  EditResult result = document_.amend(version.line);
  if (result) use_ = version.use;
  revision_ = document_.revision();
  return result;
}

EditResult RollEditor::correct(std::string line, std::optional<RolledUse> use) {
  const std::size_t position = document_.position();
  Correction correction{{position, document_.last_played().line, use_},
                        {position, std::move(line), std::move(use)}};
  return restore(correction.to).transform([&] {
    done_.push_back(std::move(correction));
    undone_.clear();
  });
}

}  // namespace areacast::render
