#include "sim/files/script/verdict.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "sim/files/definitions/read_values.hpp"
#include "sim/files/output/log.hpp"

namespace areacast {

Verdict play_line(Encounter& encounter, const ScriptLine& line) {
  Verdict verdict{play(encounter, line.order)};
  if (line.expect) verdict.mismatches = mismatches(*line.expect, result_of(verdict.played, encounter));
  const std::optional<Refusal>& refusal = verdict.played.outcome.refusal;
  if (!refusal || (line.expect && value_in(*line.expect, "refused"))) return verdict;
  // The refusal is the cause of every other mismatch, so it stands for them.
  const bool had_to_act = std::holds_alternative<step::Use>(verdict.played.step.kind) && !verdict.played.idle;
  if (!verdict.mismatches.empty() || had_to_act) {
    verdict.mismatches = {
        {line.source, "refused", "nothing",
         fmt::format("{} ({})", code_of(refusal->reason), refusal_text(*refusal, encounter))}};
  }
  return verdict;
}

std::string mismatch_text(const Mismatch& mismatch) {
  if (mismatch.path == "refused" && mismatch.wanted == "nothing")
    return InputError{mismatch.source, "this step is refused: " + mismatch.got}.what();
  return InputError{mismatch.source,
                    fmt::format("{}: wanted {}, got {}", mismatch.path, mismatch.wanted, mismatch.got)}
      .what();
}

}  // namespace areacast
