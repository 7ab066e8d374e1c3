// What a casting does to its targets: attacks, saves, damage, healing, conditions and pushes.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>

#include "sim/rules/queries/checks.hpp"
#include "sim/rules/steps/step_context.hpp"

namespace areacast::steps {

/// One casting as it strikes, with its damage rolled once for all targets.
class Strike {
 public:
  /// The strikes whose effects reach a target, beyond their damage.
  using Landed = std::array<const Strike*, 2>;
  /// The damage of each type, before any save.
  using Rolled = Table<DamageType, Amount, boost::container::small_vector<std::pair<DamageType, Amount>, 4>>;

  /// The arguments outlive the strike. `use` and `area` may be null. For a maneuver, `leader` is the casting
  /// that it enhances; damage that is entered counts once for the two.
  Strike(const StepContext& context, const CastingRef& casting, Dice dice, const step::Use* use,
         const PlacedArea* area, const Casting* leader = nullptr);

  /// Rolls the attack and the save, and works out the damage, but changes nothing, so that one target's
  /// result cannot affect another's rolls. `maneuver` is added on a hit.
  Landed roll(Result& result, const Strike* maneuver = nullptr) const;
  void apply(Result& result, const Landed& landed) const;
  const Rolled& rolled() const { return rolled_; }

 private:
  Rolled roll_damage(bool critical) const;
  std::optional<bool> roll_save(Result& result) const;
  bool roll_attack(Result& result, const Strike* maneuver) const;
  /// Adds to the result's damage. Returns whether a feat reduced the damage to 0.
  bool add_damage(Result& result, std::optional<bool> saved) const;
  void apply_traits(Result& result) const;

  StepContext context_;
  const CastingRef& casting_;
  Dice dice_;
  const step::Use* use_;
  const PlacedArea* area_;
  const Casting* leader_;
  Rolled rolled_;
};

/// Whether a single entered total will do: the token takes all parts of the damage alike.
bool takes_one_total(const Casting& casting, const Casting* maneuver, const Profile& target);

/// Takes the die or the ruling that was entered, or else rolls.
SaveRoll make_save(const SaveTerms& terms, const Dice& dice, std::optional<EnteredRoll> entered,
                   std::optional<bool> ruled);

void perform(const StepContext& context, const step::DamageOrHeal& step);

}  // namespace areacast::steps
