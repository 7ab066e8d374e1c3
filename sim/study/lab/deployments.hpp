// The groups that an area is tried against: five standard formations, and seeded fights on a map.
#pragma once

#include "sim/study/lab/lab.hpp"

namespace areacast {

/// Rank, column, cluster, scatter and melee, round the middle of the open field. Each has twelve foes.
std::vector<Deployment> standard_formations(const Grid& field);

/// Eight foes and three allies at random among the cells nearest on foot to a random one, and a caster with a
/// clear path to that one. A fight depends on the seed and its own number alone. There are none if the map
/// has no room for them.
std::vector<Deployment> fights_on(const BattleMap& map, Seed seed, std::size_t count);

}  // namespace areacast
