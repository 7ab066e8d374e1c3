// Playing a line of a script, and judging it by its `expect`.
#pragma once

#include "sim/files/scenario.hpp"
#include "sim/files/script/expect.hpp"

namespace areacast {

struct Verdict {
  Played played;
  std::vector<Mismatch>
      mismatches;  ///< a refused `use` counts, unless its user was idle or the refusal expected
};

Verdict play_line(Encounter& encounter, const ScriptLine& line);

/// `FILE:LINE:COLUMN: path: wanted this, got that`
std::string mismatch_text(const Mismatch& mismatch);

}  // namespace areacast
