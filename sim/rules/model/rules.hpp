// The choices that a table makes.
#pragma once

#include "geometry/placement.hpp"
#include "sim/rules/model/feature.hpp"

namespace areacast {

enum class FeatRule { per_level, points };

struct Rules {
  Measures measures;
  bool cover = true;  ///< it adds to Dexterity saves and to defences
  Length earshot = feet(120);
  FeatRule feats = FeatRule::per_level;
  bool no_damage_no_condition = false;  ///< when a feat brings the damage to 0
  Table<Condition, Traits> conditions;
  Table<std::pair<Team, Team>, Attitude> attitudes;  ///< of the first team toward the second
};

}  // namespace areacast
