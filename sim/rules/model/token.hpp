// A token in play, and the lasting effects on it.
#pragma once

#include <tuple>
#include <utility>

#include "sim/rules/model/profile.hpp"
#include "sim/rules/model/sub_areas.hpp"

namespace areacast {

/// Later uses have higher ids.
enum class CastingId : std::uint32_t {};

/// One use of a feature, with all that it takes from its user fixed at that time.
struct Casting {
  CastingId id{};
  OwnedFeature owned;
  std::optional<TokenId> by;
  std::shared_ptr<const Profile> user;  ///< the user's profile then; empty if there is no user
  Dice dice;
  Amount levels_up = 0;
  Amount dc = 10;
  Amount attack_bonus = 0;
  std::vector<DamagePart> damage;
  std::optional<Expression> heal;
  Stats modifiers;
  std::tuple<Amount, double, Amount> potency;
  std::uint64_t turn = 0;  ///< `Encounter::turns` when it was cast
  std::optional<Moment> ends;
  std::vector<std::shared_ptr<const Casting>> sub_areas;  ///< one for each sub-area, with the same id

  const Feature& feature() const { return *owned.feature(); }
  StatLookup stats() const { return lookup_for(*user, owned); }
};
using CastingRef = std::shared_ptr<const Casting>;

inline const CastingRef& casting_in(const CastingRef& casting, SubAreaId sub_area) {
  return sub_area == SubAreaId::main ? casting : casting->sub_areas[std::to_underlying(sub_area) - 1];
}
const CastingRef& casting_in(CastingRef&& casting, SubAreaId sub_area) = delete;

struct Effect {
  CastingRef casting;
  bool while_inside = false;  ///< it holds only while the token is in the casting's area
  bool preferred = false;     ///< the GM chose it over other effects of its feature
  bool applies = true;        ///< of the token's effects of one feature, only one applies
};

/// The uses of one feature that are gone.
struct Spent {
  OwnedFeature owned;
  Amount count = 0;
  Seconds since{0};
};

struct Token {
  std::shared_ptr<const Character> character;
  std::shared_ptr<const Body> body;
  std::shared_ptr<const Profile> profile;
  Point foot = Point::Zero();  ///< where the middle of its base was put, before walls and solids moved it
  bool present = true;

  Amount wounds = 0;  ///< hit points lost
  Amount temp_hp = 0;
  std::vector<Condition> conditions;  ///< those that no effect gives
  std::vector<Effect> effects;
  std::vector<Word> auras;  ///< the names of the auras that the token is the source of
  Stats drained;            ///< stamina and the like that it has spent
  std::vector<Spent> spent;
  CastingRef concentrating;

  DiceKey key{};                                 ///< of its id
  Table<FeatureName, std::uint64_t> times_used;  ///< keys the dice of its uses
  std::uint64_t side_rolls = 0;                  ///< keys the dice that no step asked for
  Table<FeatureName, std::uint64_t> acted_on;    ///< the turn in which an area last acted on it

  const std::string& id() const { return character->id; }
  const std::string& name() const { return character->name; }
  std::optional<Amount> max_hp() const { return profile->max_hp; }
  std::optional<Amount> hp() const {
    const std::optional<Amount>& most = profile->max_hp;
    return most ? std::optional{std::max<Amount>(0, *most - wounds)} : std::nullopt;
  }
  bool is_down() const { return profile->max_hp && wounds >= *profile->max_hp; }
  /// Nothing for a feature with no limit.
  std::optional<Amount> uses_left(const OwnedFeature& owned) const;
};

}  // namespace areacast
