// The whole state of a fight. A copy is cheap, and is not touched by steps applied to the original.
#pragma once

#include <utility>

#include "sim/rules/outcome.hpp"
#include "sim/rules/state/sorted_pairs.hpp"
#include "sim/rules/step.hpp"

namespace areacast {

/// An area, or a conjured wall, that stays on the map.
struct Zone {
  CastingRef casting;
  std::shared_ptr<const step::Use> use;  ///< how it was asked for
  /// None for a wall. Its board is like the encounter's within `bounds`.
  std::shared_ptr<const PlacedArea> area;
  std::optional<ObstructionId> wall;
  std::shared_ptr<const Body> follows;   ///< the source's body that a moving area was last placed on
  std::vector<TokenId> inside;           ///< those that it affects, in order
  Table<TokenId, SubAreaSet> sub_areas;  ///< which of them hold each of those, if the area has any
  bool dormant = false;                  ///< an aura that is always on, while its source cannot keep it up

  CastingId id{};       ///< the casting's
  Rect bounds;          ///< no token or wall outside these matters to the area
  bool stale = false;   ///< the board has changed within them, and the area has yet to follow
  bool hazard = false;  ///< it acts on those who pass through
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

/// The same for all spellings of a name, with or without gaps between its words.
DiceKey name_key(std::string_view name);

/// Obstructions, by the `name_key` of their label's id.
using WallNames = SortedPairs<DiceKey, ObstructionId>;

/// What follows from the tokens and the zones, kept so that a step need not look through them all.
struct Index {
  SortedPairs<DiceKey, TokenId> named;  ///< by the `name_key` of each id and name that they have had
  SortedPairs<Coord, TokenId> crowd;    ///< those on the map, by the west side of their boxes

  WallNames added_names;
  std::vector<ObstructionId> conjured;  ///< every wall that a feature has raised, in order

  std::vector<CastingRef> lasting;  ///< with an effect, a zone or someone's concentration; the oldest first
  SortedPairs<CastingId, TokenId> holders;  ///< of their effects
  SortedPairs<Moment, CastingId> expiries;
  SortedPairs<TokenId, CastingId>
      users;                        ///< of those that may end, or lie dormant, for what befalls their user
  std::vector<CastingId> fleeting;  ///< those that end with the turn

  SortedPairs<TokenId, CastingId> members;  ///< the zones that each token is inside
  SortedPairs<TokenId, CastingId> sources;  ///< the zones that come out of it
  std::vector<CastingId> obscuring;
  std::vector<CastingId> restless;  ///< zones whose members may change while nothing moves
  std::vector<TokenId> stirred;     ///< `users` that have changed since the zones were last settled

  std::optional<Seconds> next_regain;  ///< no use comes back with time before this
};

/// Read any of it; change it only through `apply`.
struct Encounter {
  std::shared_ptr<const BattleMap> map;  ///< as it was loaded; `board` has the obstructions as they stand
  std::shared_ptr<const Rules> rules;
  Board board;
  std::shared_ptr<const WallNames> map_names;  ///< of the map's own obstructions
  std::vector<ObstructionLabel> added_labels;  ///< of those that came after them
  std::vector<Token> tokens;                   ///< with those that were removed
  std::vector<Zone> zones;
  TurnOrder order;
  Moment now;
  Dice dice;

  std::uint64_t turns = 1;  ///< counts every turn; outside a fight each step is one
  std::uint32_t castings = 0;
  Table<FeatureName, std::uint64_t> times_used;  ///< with no user; it keys the dice
  Index index;
  /// Set while one of many runs is played. Such a run is wanted for its end alone, so its outcomes have their
  /// refusals, and may lack the rest.
  Memo* memo = nullptr;

  Encounter(std::shared_ptr<const BattleMap> battle_map, std::shared_ptr<const Rules> table_rules);

  /// A refused step changes nothing.
  Outcome apply(const Step& step);
  /// The same into an `outcome` that has no refusal, results or events, but may have room for them.
  void apply(const Step& step, Outcome& outcome);
  /// The same as applying a `preview` step.
  Outcome preview(const step::Use& use) const;

  const Token& operator[](TokenId id) const { return tokens[static_cast<std::size_t>(id)]; }
  Token& operator[](TokenId id) { return tokens[static_cast<std::size_t>(id)]; }
  /// The tokens that are on the map.
  std::vector<TokenId> present() const;
  /// Those of them whose boxes meet `rect`, seen from above.
  std::vector<TokenId> present_in(const Rect& rect) const;
  /// The token on the map that has exactly this id.
  std::optional<TokenId> with_id(std::string_view id) const;
  /// Null if the casting has none, or no longer has.
  const Zone* zone_of(CastingId id) const;
  Zone* zone_of(CastingId id) { return const_cast<Zone*>(std::as_const(*this).zone_of(id)); }
  /// The one that has raised a wall, or null.
  const Zone* zone_with(ObstructionId wall) const;
  /// Whose turn it is, in a fight.
  std::optional<TokenId> acting() const;

  const ObstructionLabel& label(ObstructionId id) const;
  /// Gives the next obstruction that has no label its own.
  void add_label(const ObstructionLabel& label);
  /// Its label's id, or else a name such as `wall12` from its place in the list. Conjured walls take no
  /// place, so a script's names do not hang on whether a use succeeds.
  std::string name_of(ObstructionId id) const;
  /// Those with this name: several walls may share one.
  std::vector<ObstructionId> obstructions_named(std::string_view name) const;
};

}  // namespace areacast
