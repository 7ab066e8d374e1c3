// What an area catches of a deployment at its best placement, and the damage that one foe takes.
#pragma once

#include "sim/study/lab.hpp"

namespace areacast {

struct Haul {
  double foes = 0;
  double allies = 0;
  double damage = 0;  ///< expected, to all the foes
};

struct Shot {
  Haul haul;
  Point stance;
  std::optional<step::Use> use;  ///< none if no foe can be caught
  std::optional<PlacedArea> area;
  std::vector<TokenId> caught;
};

/// The placements that do the most damage, or catch the most foes if it does none. Neither catches the
/// caster, unless the area is from self.
struct BestShots {
  Shot sparing;  ///< it catches no ally
  Shot regardless;
};

BestShots best_shots(const Lab& lab, const std::shared_ptr<const BattleMap>& map,
                     const Deployment& deployment, const Entrant& entrant);

struct DamageOdds {
  Amount save_bonus = 0;
  double fail_chance = 1;
  Distribution damage;
};

/// For each of `bonuses`, the odds of whichever foe `shot` hurts most. If it has no use, they are those of a
/// foe with no cover in the main part of the area.
std::vector<DamageOdds> damage_odds(const Lab& lab, const Deployment& formation, const Entrant& entrant,
                                    const Shot& shot, const std::vector<Amount>& bonuses);

/// The least damage that is not exceeded with this chance.
Amount quantile(const Distribution& damage, double chance);

}  // namespace areacast
