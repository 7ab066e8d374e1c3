// A line of a script, which becomes a concrete step only when it is played.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

struct Order {
  Step step;
};

struct Played {
  Step step;  ///< as it was applied
  Outcome outcome;
};

Played play(Encounter& encounter, const Order& order);

}  // namespace areacast
