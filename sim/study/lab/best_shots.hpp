// What an area catches of a deployment at its best placement, and the damage that one foe takes.
#pragma once

#include "sim/study/lab/stencils.hpp"

namespace areacast {

struct Shot {
  Hits hits;
  Point stance;
  std::optional<step::Use> use;   ///< at the first point; none if no foe can be caught
  std::vector<PlacedArea> areas;  ///< one for each point that it is put at
  std::vector<TokenId> caught;
};

/// The placements that do the most damage, or catch the most foes if it does none. Neither catches the
/// caster, unless the area is from self.
struct BestShots {
  Shot sparing;  ///< catches no ally
  Shot regardless;
};

/// Searches as `best_placements` does, from each stance. An area that has a range and also a direction or a
/// reach of over 40 ft is kept level and on the ground. One with several origins takes the best for each in
/// turn.
class ShotFinder {
 public:
  /// `lab` and `subject` must outlive the finder.
  ShotFinder(const Lab& lab, const LabFeature& subject);

  bool keeps_to_ground() const { return stencils_.has_value(); }
  BestShots best_shots(const std::shared_ptr<const BattleMap>& map, const Deployment& deployment) const;

 private:
  BestShots at_one_point(const std::shared_ptr<const BattleMap>& map, const Deployment& deployment,
                         const step::Use& use) const;

  const Lab& lab_;
  const LabFeature& subject_;
  std::optional<Stencils> stencils_;
};

struct DamageOdds {
  Amount save_bonus = 0;
  double fail_chance = 1;
  Distribution damage;
};

/// For each of `bonuses`, the odds of whichever foe `shot` hurts most. If the shot has no `use`, they are
/// those of a foe with no cover in the main part of the area.
std::vector<DamageOdds> damage_odds(const Lab& lab, const Deployment& formation, const LabFeature& subject,
                                    const Shot& shot, const std::vector<Amount>& bonuses);

/// The least damage that is not exceeded with this chance.
Amount quantile(const Distribution& damage, double chance);

}  // namespace areacast
