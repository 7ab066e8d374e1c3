// What many runs came to. It holds whole counts, so tallies add up the same in any order.
#pragma once

#include <map>

#include "sim/rules/model/names.hpp"

namespace areacast {

/// Runs count from 1.
enum class RunNumber : std::uint64_t {};

/// A figure from a sample, with its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// How often something happened, and the first run in which it did.
struct Occurrence {
  std::uint64_t count = 0;
  std::optional<RunNumber> first;

  void note(RunNumber run) { add({1, run}); }
  void add(const Occurrence& other);
  /// With Wilson's interval, which holds for rare things too.
  Estimate chance(std::uint64_t runs) const;
  bool operator==(const Occurrence&) const = default;
};

/// How one run ended.
struct RunResult {
  std::vector<std::optional<Amount>> hp;  ///< of each token
  std::vector<std::size_t> refused;       ///< the steps that were refused, and were not just idle
  bool operator==(const RunResult&) const = default;
};

struct Tally {
  struct OfToken {
    std::map<Amount, std::uint64_t> hp;  ///< the runs that ended with each amount; empty if it has none
    Occurrence down;

    /// With the normal interval, kept within what was seen.
    Estimate mean_hp() const;
    bool operator==(const OfToken&) const = default;
  };
  struct OfTeam {
    Team team;
    std::vector<TokenId> members;  ///< its creatures that have hit points
    Occurrence any_down;
    Occurrence all_down;
    bool operator==(const OfTeam&) const = default;
  };

  std::uint64_t runs = 0;
  std::vector<OfToken> tokens;
  std::vector<OfTeam> teams;
  std::map<std::size_t, Occurrence> refusals;  ///< by step

  void note(RunNumber run, const RunResult& result);
  /// The other has the same tokens and teams.
  void add(const Tally& other);
  bool operator==(const Tally&) const = default;
};

}  // namespace areacast
