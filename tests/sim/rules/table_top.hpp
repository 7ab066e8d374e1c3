// An encounter that a test sets up in code, with no file or reader.
#pragma once

#include <doctest/doctest.h>

#include "sim/rules/encounter.hpp"

namespace areacast {

/// A feature with this name, as `define` fills it in.
FeatureRef make_feature(std::string_view name, auto define) {
  Feature feature{.name = FeatureName{name}, .title = std::string{name}};
  define(feature);
  return std::make_shared<const Feature>(std::move(feature));
}

inline Duration lasting_rounds(int count) { return {.time = count * round_length}; }

/// A wall from north to south across the whole map, so many feet east.
inline Obstruction wall_at(double x) {
  return {.points = {{feet(x).steps, 0}, {feet(x).steps, feet(100).steps}}};
}

/// A map of 20 by 20 cells. Every step checks that the index is true.
struct TableTop {
  Encounter encounter;

  explicit TableTop(std::vector<Obstruction> walls = {}, std::vector<ObstructionLabel> labels = {})
      : encounter(std::make_shared<const BattleMap>(
                      BattleMap{Grid{20, 20}, {}, std::move(walls), std::move(labels)}),
                  std::make_shared<const Rules>()) {}

  const Token& operator[](TokenId id) const { return encounter[id]; }
  Amount stat(TokenId id, std::string_view name) const { return (*encounter[id].profile)[Stat{name}]; }

  Outcome attempt(Step::Kind kind, Rolls rolls = {}) {
    Outcome outcome = encounter.apply({std::move(kind), std::move(rolls)});
    CHECK(encounter.index == Index{encounter.tokens, encounter.zones});
    return outcome;
  }
  /// The step is not refused.
  Outcome play(Step::Kind kind, Rolls rolls = {}) {
    Outcome outcome = attempt(std::move(kind), std::move(rolls));
    REQUIRE_FALSE(outcome.refusal);
    return outcome;
  }
  /// With 20 hit points, unless `character` has others.
  TokenId add(const std::string& id, std::string_view cell, Character character = {}) {
    character.id = character.name = id;
    character.max_hp = character.max_hp.value_or(20);
    const Point foot = raised(foot_in(encounter.map->grid, parse_cell(cell).value(), character.size), 0);
    const Token token{.character = std::make_shared<const Character>(std::move(character)), .foot = foot};
    return play(step::Add{{token}}).results.at(0).token;
  }
  Outcome hurt(TokenId id, Amount damage, Rolls rolls = {}) {
    return play(step::DamageOrHeal{id, {{Expression{damage}}}}, std::move(rolls));
  }
  Outcome put(TokenId id, std::string_view cell) { return play(step::Place{id, parse_cell(cell).value()}); }
};

/// One die entered for one token.
inline Table<TokenId, EnteredRoll> die_for(TokenId id, Amount face) {
  Table<TokenId, EnteredRoll> dice;
  dice[id] = {face};
  return dice;
}

}  // namespace areacast
