// Saves, attacks and damage as pure functions of the dice. Rolling, table rolls and exact odds share them.
#pragma once

#include <algorithm>

#include "sim/rules/encounter.hpp"

namespace areacast {

inline constexpr int d20 = 20;

/// The chance that the die that counts shows `face`.
double chance_of(int face, Advantage advantage);
Amount roll_d20(Dice dice, Advantage advantage);

/// Whether the token has advantage or disadvantage on a roll with no ability or feature to it.
Advantage advantage_on(const Profile& profile, RollKind::Of roll);

struct SaveTerms {
  Stat ability;
  Amount bonus = 0;
  Amount dc = 0;
  Advantage advantage = Advantage::none;
  bool auto_fails = false;  ///< it fails whatever is rolled

  const Expression* extra = nullptr;  ///< dice thrown with the d20, such as a blessing's

  /// `boost` is what `extra` came to.
  SaveRoll with(EnteredRoll roll, Amount boost = 0) const;
};

/// `use` may be null, for a save that comes later.
SaveTerms save_terms(const Encounter& encounter, const Casting& casting, const Result& target,
                     const step::Use* use);
SaveTerms concentration_terms(const Token& token, Amount damage);

struct AttackTerms {
  Amount bonus = 0;
  Amount defence = 0;
  Amount critical_from = d20;
  Advantage advantage = Advantage::none;
  bool hits_are_critical = false;

  const Expression* extra = nullptr;  ///< dice thrown with the d20

  /// `boost` is what `extra` came to, and what a maneuver adds.
  AttackRoll with(EnteredRoll roll, Amount boost) const;
};

AttackTerms attack_terms(const Encounter& encounter, const Casting& casting, const Result& target,
                         const step::Use* use);

/// How much of the damage a token takes for its save, before its defences.
SaveRule::Success share_for(const Feature& feature, const Profile& target, std::optional<bool> saved);

struct Defences {
  bool resists = false;
  bool vulnerable = false;
  bool immune = false;

  bool operator==(const Defences&) const = default;
  /// Halves for a save, halves for resistance and doubles for vulnerability, rounding down at each step.
  Amount reduce(Amount damage, SaveRule::Success share) const;
};

/// `feature` may be null.
Defences defences_of(const Traits& target, DamageType type, const Feature* feature);

inline bool deals(const std::vector<DamagePart>& damage, DamageType type) {
  return std::ranges::contains(damage, type, &DamagePart::type);
}

/// Whether the token is immune to one of the feature's tags, and so to all of it.
bool is_immune_to(const Profile& target, const Feature& feature);

}  // namespace areacast
