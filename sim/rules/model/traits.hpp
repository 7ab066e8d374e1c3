// What a feature, a condition or a stat block gives a token: modifiers, defences, advantage and senses.
#pragma once

#include "geometry/core/lattice.hpp"
#include "sim/dice/expression.hpp"
#include "sim/rules/model/names.hpp"

namespace areacast {

/// A kind of d20 roll, for advantage and for failing outright.
struct RollKind {
  enum class Of {
    save,
    attack,
    attack_against,
    near_attack_against,
    far_attack_against,
    initiative,
    concentration
  };
  Of of = Of::save;
  Stat ability;  ///< only saves of this ability
  Word tag;      ///< only saves against a feature with this tag
};

/// Ways to perceive, each out to a distance.
enum class Perception { blindsight, truesight, tremorsense, darkvision, devils_sight, see_invisible };

/// Plain facts about a token.
enum class State { blind, deaf, unseen, incapacitated, immobile, helpless };

struct Traits {
  Table<Stat, Expression> modifiers;
  std::vector<Condition> conditions;
  std::vector<DamageType> resist;
  std::vector<DamageType> vulnerable;
  std::vector<Word> immune;  ///< damage types, conditions and tags alike
  /// Damage of these types is resisted, or ignored, only from a feature with none of the `bypassed_by` tags.
  std::vector<DamageType> bypassable;
  std::vector<Word> bypassed_by;
  std::vector<RollKind> advantage;
  std::vector<RollKind> disadvantage;
  std::vector<RollKind> fails;
  std::vector<Stat> evasion;  ///< a save for half with one of these abilities gives none, and a failure half
  Table<Perception, Length> senses;
  std::vector<State> states;

  bool empty() const;
  /// Whether it has nothing but conditions.
  bool only_conditions() const;
  /// Adds all but the modifiers of `other`. The damage type `chosen` stands for `choice`.
  void absorb(const Traits& other, Word choice = {});
};

/// In a feature with options, this damage type stands for the option chosen.
inline DamageType chosen_type() {
  static const DamageType type{"chosen"};
  return type;
}
/// In `resist`, this stands for every type.
inline DamageType every_type() {
  static const DamageType type{"all"};
  return type;
}

}  // namespace areacast
