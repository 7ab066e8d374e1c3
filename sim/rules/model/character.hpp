// A token's sheet, which only a `set` step changes.
#pragma once

#include "sim/rules/model/feature.hpp"

namespace areacast {

/// A feature that a token has.
struct OwnedFeature {
  FeatureRef base;
  Amount tier = 1;
  std::vector<Word> options;
  bool trained = false;     ///< a talent gained in downtime
  bool needs_hand = false;  ///< a natural weapon that takes a free hand

  const FeatureRef& feature() const { return base->tiers.empty() ? base : base->tiers[tier - 1]; }
  Word choice() const { return options.empty() ? Word{} : options.front(); }
};

struct Character {
  std::string id;    ///< as written; steps and results use it
  std::string name;  ///< for people; the id, unless one is given
  TokenKind kind = TokenKind::creature;
  Size size = Size::medium;
  Team team;
  std::optional<bool> willing;
  Table<Word, Attitude> attitudes;  ///< toward a token, a team, or all `others`
  bool hidden = false;              ///< from the players' window

  std::optional<Amount> level;
  std::optional<Amount> max_hp;  ///< a token with none takes damage but never drops
  Stats abilities;               ///< scores
  Stats stats;
  Stats saves;  ///< whole bonuses
  Length reach{cell_steps};
  std::optional<Length> speed;
  Traits nature;  ///< its own defences and senses; no modifiers or conditions

  std::vector<Word> tags;
  std::vector<Word> race;         ///< race and subrace
  std::vector<Word> class_names;  ///< class and subclass
  std::vector<Word> training;
  std::vector<Word> equipped;
  std::vector<OwnedFeature> features;
  bool lists_features = false;  ///< the token can use only `features`

  /// Whether one of `items` is equipped. It is true for an empty list.
  bool wields(const std::vector<Word>& items) const { return items.empty() || holds_any(equipped, items); }
  const OwnedFeature* owned(FeatureName feature) const {
    for (const OwnedFeature& entry : features) {
      if (entry.base->name == feature) return &entry;
    }
    return nullptr;
  }
};

}  // namespace areacast
