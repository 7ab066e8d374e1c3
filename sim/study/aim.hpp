// The best placement of an area, and how good the others are.
//
// What the use leaves open is searched: `at`, if the feature has a range, and the direction, if its shape has
// one. The candidates are:
//
//   origins     each point of the half-cell lattice that is in range, where the area comes into being
//               unmoved, up to `highest_burst` over the tallest token
//   directions  each whole degree, and the line to each token
//   auras       each token
//
// Of those that score the same, the first has the fewest friends, then is nearest to ground level, then is on
// the map, then has the fewest bystanders, and then is the most nearly centred on its intended targets.
#pragma once

#include <stop_token>

#include "sim/rules/encounter.hpp"

namespace areacast {

/// How far above the tallest token origins are tried: 150 ft.
inline constexpr Coord highest_burst = 30 * cell_steps;

enum class Goal {
  damage,   ///< expected damage, each target's capped at its hit points
  targets,  ///< how many are caught
  drops,    ///< how many are expected to drop
};

struct AimOptions {
  Goal goal = Goal::damage;      ///< a feature that does no damage always counts targets
  std::vector<TokenId> allowed;  ///< may be caught, and count neither for nor against
  bool allow_friends = false;    ///< every friend may be caught, but not the user
  std::size_t runners_up = 3;
  std::stop_token stop;  ///< ends the search early, with an answer that is meaningless
};

struct Choice {
  step::Use use;  ///< with its `at`, `toward` or `heading`
  double score = 0;
  std::vector<TokenId> caught;  ///< the tokens that count toward the score
};

/// Whom a use is meant for: hostile tokens that are not down or, if it only does good, friends.
/// With no user, it is meant for every creature.
bool is_meant_for(const Encounter& encounter, const step::Use& use, TokenId token);

/// The goal that a use is scored by.
Goal goal_for(const step::Use& use, const AimOptions& options);

/// Whether a feature is meant for friends: it heals, or targets only friends.
bool does_good(const Feature& feature);
/// Whether the search for this use picks a point of the lattice.
bool seeks_origin(const step::Use& use);
/// Whether the search for this use picks a direction.
bool seeks_direction(const step::Use& use);

/// The best placement, then the runners-up; none if nothing can be caught safely. A runner-up is the best way
/// to catch a group that is not just a part of an earlier one. The feature has an area.
std::vector<Choice> best_placements(const Encounter& encounter, const step::Use& use,
                                    const AimOptions& options = {});

/// The scores of all safe placements that catch something. One of its lists is empty.
struct HeatMap {
  struct Spot {
    Point at;  ///< the best height over this spot of the lattice
    double score = 0;
  };
  struct Ray {
    double heading = 0;
    double score = 0;
  };
  std::vector<Spot> spots;  ///< if the origin is searched
  std::vector<Ray> rays;    ///< if only the direction is
  double best = 0;
};

HeatMap heat_map(const Encounter& encounter, const step::Use& use, const AimOptions& options = {});

}  // namespace areacast
