// The whole state of a fight. A copy is cheap, and is not touched by steps applied to the original.
#pragma once

#include "sim/rules/outcome.hpp"
#include "sim/rules/step.hpp"

namespace areacast {

/// An area, or a conjured wall, that stays on the map.
struct Zone {
  CastingRef casting;
  std::shared_ptr<const step::Use> use;    ///< how it was asked for
  std::shared_ptr<const PlacedArea> area;  ///< none for a wall
  std::optional<ObstructionId> wall;
  std::shared_ptr<const Body> follows;  ///< the source's body that a moving area was last placed on
  std::vector<TokenId> inside;          ///< those that it affects, in order
  Table<TokenId, SectionSet> sections;  ///< which of them hold each of those, if the area has any
  bool dormant = false;                 ///< an aura that is always on, while its source cannot keep it up
};

struct TurnOrder {
  struct Place {
    TokenId token{};
    Amount total = 0;
    TurnRank rank{};
  };
  std::vector<Place> places;  ///< empty outside a fight
  Amount round = 0;
};

/// Read any of it; change it only through `apply`.
struct Encounter {
  std::shared_ptr<const BattleMap> map;  ///< as it was loaded; `board` has the obstructions as they stand
  std::shared_ptr<const Rules> rules;
  Board board;
  Table<ObstructionId, ObstructionLabel> added_labels;
  std::vector<Token> tokens;  ///< with those that were removed
  std::vector<Zone> zones;
  TurnOrder order;
  Moment now;
  Dice dice;

  std::uint64_t turns = 1;  ///< counts every turn; outside a fight each step is one
  std::uint32_t castings = 0;
  Table<std::pair<FeatureName, std::optional<TokenId>>, std::uint64_t> times_used;  ///< keys the dice

  Encounter(std::shared_ptr<const BattleMap> battle_map, std::shared_ptr<const Rules> table_rules);

  /// A refused step changes nothing.
  Outcome apply(const Step& step);
  /// The same as applying a `preview` step.
  Outcome preview(const step::Use& use) const;

  const Token& operator[](TokenId id) const { return tokens[static_cast<std::size_t>(id)]; }
  Token& operator[](TokenId id) { return tokens[static_cast<std::size_t>(id)]; }
  /// The tokens that are on the map.
  std::vector<TokenId> present() const;
  /// Whose turn it is, in a fight.
  std::optional<TokenId> acting() const;

  const ObstructionLabel& label(ObstructionId id) const;
  /// Its label's id, or else a name such as `wall12` from its place in the list.
  std::string name_of(ObstructionId id) const;
  /// Those with this name: several walls may share one.
  std::vector<ObstructionId> obstructions_named(std::string_view name) const;
};

}  // namespace areacast
