// The whole state of a fight. A copy is cheap, and is not touched by steps applied to the original.
#pragma once

#include <utility>

#include "sim/rules/outcome.hpp"
#include "sim/rules/state/index.hpp"
#include "sim/rules/state/wall_names.hpp"
#include "sim/rules/step.hpp"

namespace areacast {

class Memo;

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
  WallNames wall_names;
  std::vector<Token> tokens;  ///< with those that were removed
  std::vector<Zone> zones;
  TurnOrder order;
  Moment now;
  Dice dice;

  std::uint64_t turns = 1;  ///< counts every turn; outside a fight each step is one
  std::uint32_t castings = 0;
  Table<FeatureName, std::uint64_t> times_used;  ///< counts the uses that have no user, to key their dice
  Index index;
  std::vector<TokenId> dirty_users;  ///< changed since `recheck_zones` ran, so their auras may start or stop
  std::optional<Seconds> next_regain;  ///< no spent use comes back with time before this
  /// Set while one of many runs is played. Only the final state of such a run matters, so its outcomes hold
  /// their refusals and may lack all else.
  Memo* memo = nullptr;

  Encounter(std::shared_ptr<const BattleMap> battle_map, std::shared_ptr<const Rules> table_rules);

  /// A refused step changes nothing.
  Outcome apply(const Step& step);
  /// The same, reusing the memory of an `outcome` that has no refusal, results or events.
  void apply(const Step& step, Outcome& outcome);
  /// The same as applying a `preview` step.
  Outcome preview(const step::Use& use) const;

  const Token& operator[](TokenId id) const { return tokens[std::to_underlying(id)]; }
  Token& operator[](TokenId id) { return tokens[std::to_underlying(id)]; }
  /// For the steps: these three keep the index true. `add` takes a token that has its body.
  TokenId add(Token token);
  void set_body(TokenId id, std::shared_ptr<const Body> body);
  void set_character(TokenId id, std::shared_ptr<const Character> character);

  /// The tokens that are on the map.
  std::vector<TokenId> present() const;
  /// Those of them whose boxes meet `rect`, seen from above.
  std::vector<TokenId> present_in(const Rect& rect) const;
  /// The token on the map that has exactly this id.
  std::optional<TokenId> with_id(std::string_view id) const;
  /// The zone of a casting, or null.
  auto* zone_of(this auto& self, CastingId id) {
    const auto found = std::ranges::lower_bound(self.zones, id, {}, &Zone::id);
    return found != self.zones.end() && found->id == id ? &*found : nullptr;
  }
  /// The zone that conjured this wall, or null.
  const Zone* zone_with(ObstructionId wall) const;
  /// Whose turn it is, in a fight.
  std::optional<TokenId> acting() const;

  const ObstructionLabel& label(ObstructionId id) const { return wall_names.label(id); }
  std::string name_of(ObstructionId id) const { return wall_names.name_of(id); }
  /// Those on the board with this name: several walls may share one.
  std::vector<ObstructionId> obstructions_named(std::string_view name) const {
    return wall_names.find(name, board);
  }
};

}  // namespace areacast
