// One step while it is being applied. The rules that change an encounter work through this.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast::steps {

struct StepContext {
  Encounter& encounter;
  const Rolls& rolls;
  Outcome& outcome;

  Token& operator[](TokenId id) const { return encounter[id]; }
  /// A step is refused before it changes anything, its outcome included.
  void refuse(Refusal refusal) const { outcome.refusal = std::move(refusal); }
  /// Whether anyone will read more of the outcome than its refusal.
  bool records_outcome() const { return encounter.memo == nullptr; }
  void note(Event::Kind kind, std::optional<TokenId> token, const Casting& casting,
            const std::optional<SaveRoll>& save = std::nullopt) const {
    if (!records_outcome()) return;
    outcome.events.push_back({kind, token, casting.owned.feature(), casting.by});
    if (save) outcome.events.back().result = {.token = *token, .save = save};
  }
  /// Dice for a roll that no step asked for. Each token has its own stream of these.
  Dice side_dice(TokenId id) const {
    constexpr DiceKey side = dice_key("side");
    return encounter.dice.branch(side).branch(encounter[id].key).branch(encounter[id].side_rolls++);
  }
  /// For side effects, such as a push through a zone, to which the step's entered dice do not apply.
  StepContext without_entered_rolls() const {
    static const Rolls none;
    return {encounter, none, outcome};
  }
};

}  // namespace areacast::steps
