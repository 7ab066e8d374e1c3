// What came of a step. It holds ids and numbers; names, odds and cells are worked out when a view asks.
#pragma once

#include "geometry/paths.hpp"
#include "sim/rules/model/token.hpp"
#include "sim/rules/state/placed_area.hpp"

namespace areacast {

enum class Reason {
  // The user.
  cannot_act,
  not_known,
  prerequisite,
  one_maneuver,
  not_trained,
  level_too_high,
  no_weapon,
  no_stamina,
  no_focus,
  no_uses,
  // The targets.
  too_many_targets,
  wrong_kind,
  wrong_attitude,
  wrong_consent,
  out_of_range,
  no_clear_path,
  not_seen,
  not_heard,
  undetected,
  // The place.
  origin_obstructed,
  no_direction,
  too_long,
  no_room,
  no_way,
  // The step.
  no_such_effect,
  no_such_wall,
  damage_by_type,
  no_placement,
};

struct Refusal {
  Reason reason{};
  std::optional<TokenId> token;  ///< the one that it is about
  FeatureRef feature;
  std::string detail;  ///< what is lacking: a prerequisite, an item, a stat
  std::optional<Length> distance;
  std::optional<Length> limit;
  std::optional<TokenId> user;
};

enum class Advantage { none, advantage, disadvantage };

struct SaveRoll {
  std::optional<Amount> roll;  ///< none when a total was entered, or it fails outright
  std::optional<Amount> total;
  Amount dc = 0;
  bool success = false;
  Stat ability;
  Advantage advantage = Advantage::none;
};

struct AttackRoll {
  std::optional<Amount> roll;
  Amount total = 0;
  Amount defence = 0;
  bool hit = false;
  bool critical = false;
  Advantage advantage = Advantage::none;
};

/// What happened to one token. A preview gives only the first three.
struct Result {
  TokenId token{};
  Cover cover = Cover::none;
  SubAreaId sub_area = SubAreaId::main;
  std::optional<AttackRoll> attack;
  std::optional<SaveRoll> save;
  std::optional<Amount> damage;
  bool resisted = false;
  bool immune = false;
  bool vulnerable = false;
  std::optional<Amount> healed;
  std::optional<Amount> temp_hp;
  std::optional<Amount> hp;  ///< afterwards
  bool dropped = false;
  bool gained_effect = false;
  std::vector<Condition> conditions;  ///< gained
  std::optional<Length> pushed;
};

/// Something that followed from a step.
struct Event {
  enum class Kind {
    round_starts,
    turn_starts,
    area_acts,      ///< with `result`
    repeated_save,  ///< with `result.save`
    concentration,  ///< with `result.save`
    effect_ends,    ///< on `token`
    casting_ends,   ///< everywhere
    enters,         ///< a zone whose traits apply to the token from now on
    leaves,
    recharge,  ///< `amount` is the d6, and `result.gained_effect` whether it was enough
    uses_back,
  };
  Kind kind{};
  std::optional<TokenId> token;
  FeatureRef feature;
  std::optional<TokenId> by;
  Result result;
  Amount amount = 0;  ///< or the number of the round
};

struct SightReport {
  bool visible = false;
  bool clear_path = false;
  bool audible = false;
  Cover cover = Cover::none;
  Length distance;
};

struct Outcome {
  std::optional<Refusal> refusal;
  CastingRef casting;
  CastingRef maneuver;
  std::optional<PlacedArea> area;
  std::vector<Result> results;  ///< one for each target
  std::vector<TokenId> shielded;
  std::vector<TokenId> spared;
  Table<DamageType, Amount> rolled;  ///< the damage, before any save
  std::optional<SightReport> sight;
  std::optional<Path> path;
  std::optional<ObstructionId> drawn;
  std::vector<Event> events;
};

}  // namespace areacast
