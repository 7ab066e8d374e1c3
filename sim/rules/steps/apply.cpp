// Applying a step: the one way in to the rules that change an encounter.
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/movement.hpp"
#include "sim/rules/steps/roster.hpp"
#include "sim/rules/steps/strike.hpp"
#include "sim/rules/steps/turns.hpp"
#include "sim/rules/steps/use.hpp"
#include "sim/rules/steps/walls.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast::steps {
namespace {

void perform(const StepContext& context, const step::Preview& step) {
  context.outcome = context.encounter.preview(step.use);
}

void perform(const StepContext& context, const step::Sight& step) {
  context.outcome.sight = sight_report(context.encounter, step.from, step.to);
}

void perform(const StepContext& /*context*/, const step::Show& /*step*/) {
}  // the views read the token itself

void perform_any(const StepContext& context, const Step& step) {
  std::visit([&](const auto& kind) { perform(context, kind); }, step.kind);
}

}  // namespace
}  // namespace areacast::steps

namespace areacast {

void Encounter::apply(const Step& step, Outcome& outcome) {
  const steps::StepContext context{*this, step.rolls, outcome};
  if (order.places.empty()) ++turns;
  steps::perform_any(context, step);
  if (!outcome.refusal) steps::recheck_zones(context);
}

Outcome Encounter::apply(const Step& step) {
  Outcome outcome;
  apply(step, outcome);
  return outcome;
}

}  // namespace areacast
