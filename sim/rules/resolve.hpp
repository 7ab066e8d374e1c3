// What a casting does to those it takes: attacks, saves, damage, healing, conditions and pushes.
#pragma once

#include "sim/rules/action.hpp"
#include "sim/rules/checks.hpp"

namespace areacast {

/// One casting as it strikes, with its damage rolled once for all targets.
class Blow {
 public:
  /// `use` and `area` may be null. Entered damage is for this blow only if `takes_entered`.
  Blow(const Action& action, CastingRef casting, Dice dice, const step::Use* use, const PlacedArea* area,
       bool takes_entered = true);

  /// Rolls the attack and the save, and applies what follows. `maneuver` goes with it where it hits.
  void strike(Result& result, Blow* maneuver = nullptr);
  /// The damage of each type, before any save.
  Table<DamageType, Amount> rolled(bool critical = false) const;

 private:
  std::optional<bool> roll_save(Result& result) const;
  bool roll_attack(Result& result, const Blow* maneuver) const;
  /// Adds to the result's damage. Says whether a feat took it all away.
  bool add_damage(Result& result, std::optional<bool> saved) const;
  void influence(Result& result) const;

  Action action_;
  CastingRef casting_;
  Dice dice_;
  const step::Use* use_;
  const PlacedArea* area_;
  bool takes_entered_;
  Table<DamageType, Amount> rolled_;
};

/// Whether a single entered total will do: the token treats all of the casting's damage types alike.
bool takes_one_total(const Casting& casting, const Profile& target);

/// Uses the die or the ruling entered for `token`, or else rolls.
SaveRoll make_save(const SaveTerms& terms, const Dice& dice, std::optional<EnteredRoll> entered,
                   std::optional<bool> ruled);

void perform(const Action& action, const step::Harm& step);

}  // namespace areacast
