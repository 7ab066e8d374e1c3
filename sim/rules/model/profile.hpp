// A token's numbers and qualities as they stand, with its features, effects and conditions counted in.
#pragma once

#include <algorithm>

#include "sim/rules/model/character.hpp"
#include "sim/rules/model/rules.hpp"

namespace areacast {

struct Token;

/// One term of a stat.
struct Contribution {
  Stat stat;
  Amount amount = 0;
  std::string from;  ///< for people
};

struct Profile {
  Stats stats;          ///< those given, modified or derived
  Stats ability_names;  ///< `dex`, `dex_mod` and `dex_score` for each ability
  /// With every condition that holds. Its modifiers are only the dice that are thrown with each d20.
  Traits traits;
  Traits from_feats;                 ///< the part of `traits` that feats give
  std::vector<OwnedFeature> lapsed;  ///< features whose prerequisites are not met
  std::optional<Amount> max_hp;
  bool depends_on_hp = false;  ///< one of the token's features tests its hit points

  std::optional<Amount> find(Stat stat) const;
  /// A stat, or an ability's modifier, or else the stat's default: 0 for most.
  Amount operator[](Stat stat) const;
  bool is(State state) const { return std::ranges::contains(traits.states, state); }
  bool has_lapsed(const OwnedFeature& owned) const;
  /// Whether a sense reaches this far.
  bool senses(Perception sense, Length distance) const;
};

/// Whether a modifier is dice to throw with each save or attack, rather than a number.
bool is_thrown_each_time(Stat stat, const Expression& amount);

/// Works a profile out. If `ledger` is given, it gets the terms of every stat.
Profile profile_of(const Token& token, const Rules& rules, std::vector<Contribution>* ledger = nullptr);

/// The first of `tests` that fails. In these, an ability is its score, a feature is its tier, and any other
/// word is 1 if the token has it: a tag, a training, an item, a condition, a race or class, or an aura.
const Expression* first_unmet(const std::vector<Expression>& tests, const Token& token,
                              const Profile& profile);

/// The spellcasting feature that a token casts with: the first whose focus it holds, or else the first.
const OwnedFeature* spellcasting_of(const Character& character, const Profile& profile);

/// Stats as a feature's expressions see them: with `tier`, and 1 for each option chosen.
StatLookup lookup_for(const Profile& profile, const OwnedFeature& owned);

}  // namespace areacast
