// A spell, a feat, a breath weapon and a designer's idea are all this one record.
#pragma once

#include <memory>

#include "geometry/placement.hpp"
#include "sim/rules/model/clock.hpp"
#include "sim/rules/model/traits.hpp"

namespace areacast {

enum class FeatureType { other, trait, feat, talent, maneuver, spellcasting, spell };
enum class Attitude { friendly, indifferent, hostile };
enum class TokenKind { creature, object };
enum class Rest { short_rest, long_rest };

struct Range {
  enum class Kind { unlimited, self, reach, length };
  Kind kind = Kind::unlimited;
  Length length;
  std::optional<Length> normal;  ///< an attack beyond this has disadvantage
};

/// Whom a feature may target. An empty list sets no limit.
struct TargetRule {
  std::optional<TokenKind> kind;
  std::vector<Attitude> attitudes;
  std::optional<bool> willing;
  bool needs_sight = false;    ///< the user sees the target
  bool needs_hearing = false;  ///< the target hears the user
  std::optional<Amount> count;
  std::optional<bool> self;  ///< may the user be a target; by default yes, unless an attitude is named
  bool point_seen = false;
  std::vector<Word> tags;  ///< the target has one of these
  Word aura;               ///< the target is in the user's aura of this name
};

/// A moment at which a lingering area or a lasting effect acts.
/// A token may `enter` because the area moved; to `walk_in`, it is the token that moves.
enum class AreaTrigger { appear, enter, walk_in, move, turn_start, turn_end };

struct SaveRule {
  enum class Success { none, half, full };  ///< the damage taken on a success
  Stat ability;                             ///< empty for a plain d20
  std::optional<Expression> dc;
  Success success = Success::none;
  std::optional<AreaTrigger> repeat;  ///< when the target may try again, to end the effect
};

struct AttackRule {
  Stat against;
  std::optional<Expression> bonus;
};

struct Uses {
  Word pool;  ///< features with one pool share their uses; by default it is the feature's name
  Expression count{1};
  std::optional<Rest> rest;      ///< the shortest rest that brings them all back
  std::optional<Seconds> after;  ///< they all come back this long after the first is spent
  std::optional<int> recharge;   ///< they come back on this or more on a d6, as each turn starts
};

/// What each level above the feature's own adds.
struct Upcast {
  std::vector<DamagePart> damage;
  std::optional<Expression> heal;
  Amount targets = 0;
  Length size;
};

/// What stops sight in a lingering area. Some senses see through darkness.
enum class Obscurement { none, fog, darkness };

/// A wall that a feature raises along a path.
struct ConjuredWall {
  Length length;
  Length height;
  Senses stops = stopped_by(ObstructionKind::wall);
};

struct Feature;
using FeatureRef = std::shared_ptr<const Feature>;

/// A part of an area where the feature does something else; see `sub_areas.hpp`.
struct SubArea {
  std::string name;
  std::shared_ptr<const Form> form;  ///< none if it has the area's own shape
  FeatureRef does;                   ///< the feature with this sub-area's damage, save and timing
  bool own_damage = false;
};

struct Feature {
  FeatureName name;
  std::string title;  ///< for people
  std::string note;   ///< what is left to the GM, said whenever it is used
  FeatureType type = FeatureType::other;
  std::optional<Amount> level;
  std::vector<Word> tags;

  // Gaining it.
  std::vector<Expression> prerequisites;
  std::vector<Word> offered_by;            ///< the races or classes whose lists hold it; none means all
  std::vector<std::vector<Word>> options;  ///< one is chosen from each list
  bool repeatable = false;                 ///< it may be taken again with another option
  bool repeat_options = false;             ///< it may be taken again with the same option
  Amount points = 1;                       ///< feat points for this tier alone
  std::vector<FeatureRef> tiers;           ///< the feature at each tier, if it has tiers

  // Using it.
  std::vector<Expression> only_while;  ///< tested like prerequisites, but not when a build is checked
  std::optional<Uses> uses;
  Table<Stat, Amount> spends;
  std::vector<Word> weapons;  ///< one of these is equipped
  std::vector<Word> focuses;  ///< of a spellcasting feature
  Stat ability;               ///< of a spellcasting feature
  bool natural = false;       ///< a natural weapon
  bool always = false;        ///< an aura that is on from the start

  // Where it goes.
  Range range;
  TargetRule target;
  std::optional<AreaSpec> area;
  std::vector<SubArea> sub_areas;
  Word aura_name;
  bool ignores_cover = false;  ///< all but total cover
  bool spreads = false;        ///< round corners
  std::optional<Expression> spares;
  std::optional<ConjuredWall> wall;

  // What it does.
  std::optional<AttackRule> attack;
  std::optional<Expression> attack_boost;  ///< a maneuver adds this to the attack that it is part of
  std::optional<SaveRule> save;
  std::vector<DamagePart> damage;
  std::optional<Expression> heal;
  std::optional<Expression> temp_hp;
  Length push;
  std::vector<Condition> removes;
  Traits traits;
  Upcast upcast;

  // How long.
  std::optional<Duration> duration;  ///< none is instantaneous
  bool concentration = false;
  bool lingers = false;
  std::vector<AreaTrigger> acts{AreaTrigger::appear};
  Obscurement obscures = Obscurement::none;
  std::optional<Length> moves;  ///< how far a `shift` step may take it
  std::optional<Expression> potency;

  bool is_aura() const { return area && area->shape == ShapeKind::aura; }
  bool stays_on_map() const { return wall || (area && (lingers || (is_aura() && duration))); }
  bool does_damage() const {
    return !damage.empty() ||
           std::ranges::any_of(sub_areas, [](const SubArea& in) { return in.does->does_damage(); });
  }
  bool is_harmful() const { return attack || save || does_damage(); }
  /// Whether the feature's traits apply to its owner without any use.
  bool is_passive() const {
    return !duration && !area && !wall && !is_harmful() && !heal && !temp_hp && !uses &&
           range.kind == Range::Kind::unlimited && type != FeatureType::maneuver &&
           type != FeatureType::spell;
  }
};

}  // namespace areacast
