// Playing a script many times with fresh dice. The result does not depend on the number of threads.
#pragma once

#include "sim/play/order.hpp"
#include "sim/play/tally.hpp"
#include "sim/rules/state/memo.hpp"

namespace areacast {

/// The dice of one run. Playing the script with them replays it.
Dice dice_of(Seed seed, RunNumber run);

/// Plays one run after another on one thread, and caches what does not depend on the dice.
class Runner {
 public:
  /// The script outlives it.
  Runner(Encounter start, std::span<const Order> script);

  /// The result and `end()` are valid until the next run.
  const RunResult& play(const Dice& dice);
  const Encounter& end() const { return encounter_; }

 private:
  Memo memo_;
  Encounter start_;
  Encounter encounter_;
  std::span<const Order> script_;
  Outcome outcome_;
  RunResult result_;
};

struct Batch {
  Seed seed{};
  std::uint64_t runs = 1;
  unsigned threads = 1;
  /// Told the number of runs done, about ten times a second, on the calling thread.
  std::function<void(std::uint64_t)> progress;
};

struct Simulation {
  Tally tally;
  Encounter first_end;  ///< as run 1 left it, for the names of the tokens
};

Simulation simulate(const Encounter& start, std::span<const Order> script, const Batch& batch);

}  // namespace areacast
