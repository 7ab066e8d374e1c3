// Everything that can be done to an encounter, or asked of it.
#pragma once

#include <variant>

#include "sim/rules/model/battle_map.hpp"
#include "sim/rules/model/rules.hpp"
#include "sim/rules/model/token.hpp"

namespace areacast {

/// A point, a spot that takes its height from what is under it, or a token's anchor.
using Where = std::variant<Point, Plan, TokenId>;

/// A d20 thrown at the table.
struct EnteredRoll {
  Amount value = 0;
  bool is_total = false;  ///< the bonuses are in it already
};

/// Dice thrown at the table, and the GM's rulings. What is left out is rolled.
struct Rolls {
  std::optional<Amount> damage;
  Table<DamageType, Amount> damage_by_type;
  Table<SubAreaId, Amount> damage_by_sub_area;
  std::optional<Amount> heal;
  Table<TokenId, EnteredRoll> saves;
  Table<TokenId, EnteredRoll> attacks;
  Table<TokenId, EnteredRoll> concentration;
  Table<TokenId, EnteredRoll> initiative;
  Table<TokenId, EnteredRoll> recharge;  ///< a d6
  Table<TokenId, bool> saved;            ///< overrules a save
  Table<TokenId, bool> hit;              ///< overrules an attack
  Table<TokenId, Amount> taken;          ///< overrules the damage that a token takes
};

namespace step {

struct Use {
  FeatureRef feature;  ///< a bare area is a feature with no name
  std::optional<TokenId> by;
  std::optional<Where> at;
  std::vector<Where> also_at;  ///< for an area that is put at several points
  std::optional<Where> toward;
  std::optional<double> heading;
  std::optional<Layer> layer;
  std::vector<Plan> path;  ///< of a wall, be it an area or conjured
  std::vector<TokenId> targets;
  std::vector<TokenId> willing;
  std::vector<TokenId> spare;
  std::vector<TokenId> advantage;  ///< the user on its attack, or a target on its save
  std::vector<TokenId> disadvantage;
  std::vector<FeatureRef> maneuvers;
  std::vector<Word> options;
  std::optional<Amount> level;
  std::optional<Amount> dc;
  Stat dc_ability;  ///< the user's choice for a maneuver
  std::optional<bool> include_origin;
  bool floating = false;
  bool force = false;
};
struct Preview {
  Use use;
};
struct Sight {
  TokenId from{};
  TokenId to{};
};
struct Show {
  TokenId token{};
};
/// `Place` puts a token somewhere, and `Move` walks it there.
struct Place {
  TokenId token{};
  std::optional<std::variant<Plan, Cell>> at;
  std::optional<Coord> elevation;
};
struct Move {
  Place to;
  bool force = false;
};
struct SetOpen {
  std::string obstruction;
  bool open = true;
};
struct Wait {
  Seconds time{0};
};
struct TakeRest {
  Rest length = Rest::short_rest;
  std::vector<TokenId> tokens;  ///< none means all
};
/// Changes what is written down for a token, and its state.
struct Set {
  TokenId token{};
  std::shared_ptr<const Character> character;
  std::vector<Stat> stats;        ///< those that are set; what was spent of them is restored
  std::vector<std::string> keys;  ///< for people
  std::optional<Amount> hp;
  std::optional<Amount> temp_hp;
  std::optional<std::vector<Condition>> conditions;
};
struct Add {
  std::vector<Token> tokens;  ///< with no bodies or profiles yet
};
struct Remove {
  TokenId token{};
};
/// Damage or healing from outside any feature.
struct DamageOrHeal {
  TokenId token{};
  std::vector<DamagePart> damage;
  std::optional<Expression> heal;
};
/// Selects lasting effects. A field that is empty matches every effect.
struct Lasting {
  FeatureRef feature;
  std::optional<TokenId> by;
  std::optional<TokenId> token;
};
struct End {
  Lasting which;
};
struct Prefer {
  Lasting which;
};
/// Moves a lingering area.
struct Shift {
  Lasting which;
  std::optional<Where> at;
  std::optional<Where> toward;
  std::optional<double> heading;
  bool force = false;
};
struct Trigger {
  Word cue;
  std::optional<TokenId> token;
};
struct Initiative {
  bool over = false;  ///< ends the fight instead
};
/// Ends the turn and starts the next one, or goes on until that of `token`.
struct Next {
  std::optional<TokenId> token;
};
struct Draw {
  Obstruction obstruction;
  ObstructionLabel label;
};
struct Erase {
  std::string obstruction;
};
struct ChangeRules {
  std::shared_ptr<const Rules> rules;
};

}  // namespace step

struct Step {
  using Kind = std::variant<step::Use, step::Preview, step::Sight, step::Show, step::Place, step::Move,
                            step::SetOpen, step::Wait, step::TakeRest, step::Set, step::Add, step::Remove,
                            step::DamageOrHeal, step::End, step::Prefer, step::Shift, step::Trigger,
                            step::Initiative, step::Next, step::Draw, step::Erase, step::ChangeRules>;

  Kind kind;
  Rolls rolls;

  /// What a `use` or a `preview` asks for.
  const step::Use* use() const {
    const auto* preview = std::get_if<step::Preview>(&kind);
    return preview != nullptr ? &preview->use : std::get_if<step::Use>(&kind);
  }
};

}  // namespace areacast
