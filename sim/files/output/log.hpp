// Outcomes in words that a GM can read aloud.
#pragma once

#include "sim/files/output/phrases.hpp"
#include "sim/play/order.hpp"

namespace areacast {

struct LogLine {
  enum class Tone { heading, plain, harm, safe, aside, refusal };
  Tone tone = Tone::plain;
  std::string subject;  ///< the token that the line is about, if it is one of a list
  std::string text;
};

/// A heading, then the details. `after` is the encounter as the step left it.
std::vector<LogLine> narrate(const Played& played, const Encounter& after);

}  // namespace areacast
