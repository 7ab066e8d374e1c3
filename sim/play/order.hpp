// A line of a script, which becomes a concrete step only when it is played.
#pragma once

#include "sim/study/aim.hpp"

namespace areacast {

/// A target that is chosen by rule, among those that the use is meant for and can take.
struct TargetPick {
  enum class Rule { nearest, weakest };
  enum class As { targets, at, toward };
  Rule rule = Rule::nearest;
  As as = As::targets;
};

struct Order {
  Step step;
  std::optional<AimOptions> aim;   ///< of a `use` or a `preview` whose place is the best one
  std::optional<TargetPick> pick;  ///< of those, or of a `move` toward a foe
};

struct Played {
  Step step;  ///< as it was applied
  Outcome outcome;
  Goal goal = Goal::damage;     ///< of the choices
  std::vector<Choice> choices;  ///< of an order that aims: the one taken, then the runners-up
  /// The step was refused for a reason that is normal in a fight: its token cannot act, or has no target
  /// left.
  bool idle = false;
};

Played play(Encounter& encounter, const Order& order);

/// Plays an order in one of many runs, reusing the memory of `outcome`.
/// Returns whether it was refused, and not just idle.
bool is_refused_in_play(Encounter& encounter, const Order& order, Outcome& outcome);

}  // namespace areacast
