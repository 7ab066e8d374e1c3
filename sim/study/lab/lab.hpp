// The designer's lab: the conditions that features are compared under, and the tokens that they are tried on.
#pragma once

#include <utility>

#include "sim/rules/encounter.hpp"

namespace areacast {

/// A feature as it is cast in the lab. It has an area.
struct LabFeature {
  std::string label;
  step::Use use;               ///< with no user and no place
  std::size_t title_size = 0;  ///< the label is a title of this length, and then any changes after commas
};

struct Lab {
  std::shared_ptr<const Rules> rules;
  Scale scale;
  Amount caster_level = 5;
  Amount save_bonus = 2;                              ///< of the foes
  std::vector<Amount> save_bonuses{-1, 2, 5, 8, 11};  ///< the bonuses that damage is reported for

  std::shared_ptr<const BattleMap> map;  ///< if there are to be fights on one
  std::size_t fights = 20;
  Seed seed{};
};

/// The caster's save DC, for a feature that has none of its own.
inline constexpr Amount lab_dc = 15;
/// Against an attack, a foe's defence is this plus its save bonus.
inline constexpr Amount lab_defence = 13;

/// Where everybody stands. Each is medium, and each point is the middle of a base.
struct Deployment {
  std::string name;
  std::vector<Point> stances;  ///< where the caster may cast from, the farthest from the foes first
  std::vector<Point> foes;
  std::vector<Point> allies;
};

/// A deployment's tokens are the caster, then the foes, then the allies.
inline constexpr TokenId lab_caster{};
inline bool is_foe(const Deployment& deployment, TokenId token) {
  return token != lab_caster && std::to_underlying(token) <= deployment.foes.size();
}

/// What a placement catches of a deployment.
struct Hits {
  double foes = 0;
  double allies = 0;
  double damage = 0;  ///< expected, to all the foes

  Hits& operator+=(const Hits& more) {
    return *this = {foes + more.foes, allies + more.allies, damage + more.damage};
  }
};

/// Level ground with no walls, on the lab's grid.
std::shared_ptr<const BattleMap> open_field(const Lab& lab);
/// The cell in the middle of the open field.
inline constexpr Cell field_middle{256, 256};

/// An encounter with a deployment's tokens. The caster is in its first stance. The foes are what the feature
/// is meant for, so friends if it only does good, and have no hit points to run out of. Every point has room
/// for a token.
Encounter deployed(const Lab& lab, std::shared_ptr<const BattleMap> map, const Deployment& deployment,
                   const Feature& feature);
void set_save_bonus(Encounter& encounter, TokenId token, const Feature& feature, Amount bonus);

/// The subject's use, by the caster.
step::Use cast_in_lab(const LabFeature& subject);

}  // namespace areacast
