// One step while it is being applied. The rules that change an encounter work through this.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

struct Action {
  Encounter& encounter;
  const Rolls& rolls;
  Outcome& outcome;

  Token& operator[](TokenId id) const { return encounter[id]; }
  void refuse(Refusal refusal) const { outcome = {.refusal = std::move(refusal)}; }
  void note(Event::Kind kind, std::optional<TokenId> token, const Casting& casting,
            Result result = {}) const {
    outcome.events.push_back({kind, token, casting.known.feature(), casting.by, std::move(result)});
  }
  /// Dice for a roll that no step asked for. Each token has its own stream of these.
  Dice side_dice(TokenId id) const {
    return encounter.dice.branch("side").branch(encounter[id].id()).branch(encounter[id].side_rolls++);
  }
  /// For what follows from the step, which the dice entered with it are not about.
  Action unscripted() const {
    static const Rolls none;
    return {encounter, none, outcome};
  }
};

}  // namespace areacast
