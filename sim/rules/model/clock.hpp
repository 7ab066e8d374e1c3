// Game time, and how long things last.
#pragma once

#include <chrono>
#include <string>

#include "sim/rules/model/names.hpp"

namespace areacast {

using Seconds = std::chrono::seconds;
inline constexpr Seconds round_length{6};

/// A place in a round's turn order; the lower goes first. Tokens that join a fight fit between others.
enum class TurnRank : std::uint64_t {};

/// The start of a round, and a turn in it.
struct Moment {
  Seconds time{0};
  TurnRank turn{};
  auto operator<=>(const Moment&) const = default;
};

/// Something that ends an effect. Those from `damaged` to `leaves` are about its target.
enum class EndTrigger {
  user_turn_starts,
  user_turn_ends,
  user_down,
  turn_starts,
  turn_ends,
  damaged,
  attacks,
  moves,
  down,
  leaves,  ///< the area that gave it
  short_rest,
  long_rest,
};

/// A duration with no time and no trigger is indefinite.
struct Duration {
  std::optional<Seconds> time;
  bool one_turn = false;  ///< it ends with the turn in which it began
  std::vector<EndTrigger> endings;
  std::vector<Word> cues;  ///< a `trigger` step with one of these words, or a condition of that name
};

/// For people: `1 minute`, `2 rounds`, `1 hour 30 minutes`.
std::string time_text(Seconds time);

}  // namespace areacast
