// The names by which a step refers to tokens, places, walls and features.
#pragma once

#include "sim/files/definitions/library.hpp"
#include "sim/files/yaml/fields.hpp"
#include "sim/rules/encounter.hpp"

namespace areacast {

struct References {
  const Library& library;
  const Encounter& encounter;

  const Scale& scale() const { return encounter.map->scale; }

  /// Finds a token by its id as written, or else by its id in any letter case, or else by its name.
  std::optional<TokenId> find_token(std::string_view text) const;
  TokenId token(const Node& node) const;
  std::vector<TokenId> tokens(const Node& node) const;

  Where where(const Node& node) const;
  /// Where a token is put: its north-west cell, or the middle of its footprint, on the map.
  step::Place stand(const Node& at, const Fields& beside) const;
  /// `elevation`, counted from the `floor` that is named, or else from the ground.
  std::optional<Coord> elevation(const Fields& fields) const;
  double heading(const Node& node) const;

  /// `user` may have the feature under a longer name: `breath` finds its `young_red_dragon_fire_breath`.
  FeatureRef feature(const Node& node, std::optional<TokenId> user) const;
  std::string obstruction(const Node& node) const;
};

}  // namespace areacast
