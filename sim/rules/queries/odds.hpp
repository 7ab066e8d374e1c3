// The exact odds of a use, from the same rules that rolled dice go through.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

struct Odds {
  double fail_chance = 1;  ///< that it is hit, if there is an attack, and fails the save, if there is one
  std::optional<double> hit_chance;
  Distribution damage;  ///< not capped at its hit points
  double drop_chance = 0;
};

/// For one of the results of `preview`, which is the outcome of previewing `use`.
Odds odds_of(const Encounter& encounter, const step::Use& use, const Outcome& preview, const Result& result);

}  // namespace areacast
