#include "sim/play/placements.hpp"

#include "sim/rules/casting.hpp"

namespace areacast {
namespace {

/// Whom it takes owes nothing to anyone's senses, stats or auras.
bool is_fixed(const Encounter& encounter, const step::Use& use) {
  if (!use.feature->area || (use.by && encounter[*use.by].profile->is(State::blind))) return false;
  const Known known = as_known(encounter, use, use.feature);
  const TargetRule& rule = known.feature()->target;
  return !known.feature()->spares && !rule.needs_sight && !rule.needs_hearing && !rule.point_seen &&
         rule.aura.empty();
}

}  // namespace

bool Placements::Entry::fits(const Encounter& encounter) const {
  const auto same = [](const Stance& then, const Token& now) {
    return then.present == now.present && then.character == now.character &&
           then.box.low == now.body->box.low && then.box.high == now.body->box.high;
  };
  return board == encounter.board.revision() && rules == encounter.rules &&
         std::ranges::equal(tokens, encounter.tokens, same);
}

const Outcome* Placements::find(const Encounter& encounter, const Order& order, std::size_t index) {
  const auto* use = std::get_if<step::Use>(&order.step.action);
  if (use == nullptr || order.aim || order.pick || !is_fixed(encounter, *use)) return nullptr;
  if (entries_.size() <= index) entries_.resize(index + 1);
  std::unique_ptr<Entry>& entry = entries_[index];
  if (!entry || !entry->fits(encounter)) {
    entry = std::make_unique<Entry>(
        Entry{encounter.board.revision(), encounter.rules, {}, encounter.preview(*use)});
    for (const Token& token : encounter.tokens)
      entry->tokens.push_back({token.present, token.character, token.body->box});
  }
  return entry->preview.refusal ? nullptr : &entry->preview;
}

}  // namespace areacast
