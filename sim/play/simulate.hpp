// Playing a script many times with fresh dice. The result does not depend on the number of threads.
#pragma once

#include "sim/play/placements.hpp"
#include "sim/play/tally.hpp"

namespace areacast {

/// The dice of one run. Playing the script with them replays it.
Dice dice_of(Seed seed, RunNumber run);

/// Plays the script through the full rules, and leaves `encounter` as it ends.
Aftermath play_through(Encounter& encounter, std::span<const Order> script, Placements* placements = nullptr);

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
