// Plays a scenario's script, as a log or as JSON, and draws its picture.
#pragma once

#include "cli/commands.hpp"
#include "sim/files/script/verdict.hpp"

namespace areacast::cli {

/// A step that has an `expect` or a mismatch.
struct CheckedStep {
  std::string name;
  std::vector<Mismatch> mismatches;
};

/// The seed that `--seed` gives: a number, or `random`.
Seed seed_from(const std::string& text);

struct PlaybackResult {
  std::vector<CheckedStep> checks;
  std::size_t refusals = 0;
};

/// With `playback.json`, it prints one line.
PlaybackResult play_back(const Scenario& scenario, const Playback& playback);

std::size_t count_failed(const std::vector<CheckedStep>& checks);

}  // namespace areacast::cli
