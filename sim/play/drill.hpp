// A script in which the dice change nothing but hit points, rehearsed once. Whom each use takes, with what
// cover, bonuses and defences, is then known, and a run only rolls and subtracts.
//
// Law: a run that a drill plays ends exactly as it does through the full rules, with the same dice.
#pragma once

#include "sim/play/order.hpp"
#include "sim/play/tally.hpp"
#include "sim/rules/checks.hpp"

namespace areacast {

/// A preview, a sight line or a sheet, which leaves the encounter as it is.
bool only_asks(const Step& step);

class Drill {
 public:
  /// Nothing if more than hit points may hang on the dice: a lasting effect, a push, a use after a recharge.
  static std::optional<Drill> of(const Encounter& start, std::span<const Order> script);

  struct Health {
    std::optional<Amount> hp;
    Amount most = 0;
    Amount temp_hp = 0;
  };
  /// Room for one run, which is kept to spare allocating it.
  struct State {
    std::vector<Health> health;
    std::vector<std::uint64_t> times_used;
    std::vector<Amount> rolled;
    std::vector<std::size_t> picked;
  };

  /// False if the run strays from the rehearsal, as when a token that is down is healed, or cannot walk.
  bool play(const Dice& dice, State& state, Aftermath& aftermath) const;

 private:
  struct Target {
    TokenId token{};
    std::string id;
    std::optional<AttackTerms> attack;
    std::optional<SaveTerms> save;
    std::array<SaveRule::Success, 2> share{};  ///< on a failure, and on a success
    std::vector<Defences> defences;            ///< for each part of the damage
  };
  /// Those that one way to take a step strikes.
  struct Option {
    std::optional<TokenId> pick;
    std::vector<Target> targets;
  };
  struct Beat {
    std::size_t step = 0;
    std::optional<TokenId> by;
    std::string by_id;
    bool forced = false;
    bool refused = false;
    bool walks = false;

    CastingRef casting;
    std::string feature;
    StatLookup stats;
    std::vector<Expression> doubled;  ///< the damage of a critical hit
    std::size_t counter = 0;          ///< its place in `times_used`
    bool costs = false;               ///< it spends a use or a stat

    std::optional<Pick::Rule> rule;
    std::size_t pick_count = 1;
    bool picks_the_down = false;
    std::vector<Option> options;  ///< one, or with a rule one for each token, nearest first
  };

  static Option option_of(const Encounter& scene, const step::Use& use, const Outcome& preview);
  bool rehearse_use(Encounter& scene, const Order& order, Beat& beat);
  static void pick(const Beat& beat, State& state);
  static bool strike(const Beat& beat, const Target& target, const Dice& dice, State& state);

  std::vector<Health> start_;
  Table<std::pair<FeatureName, std::optional<TokenId>>, std::size_t> counters_;
  std::vector<std::uint64_t> times_used_;
  std::vector<TokenId> awaiting_;  ///< those who have spent a use that comes back as the dice fall
  std::vector<Beat> beats_;
};

}  // namespace areacast
