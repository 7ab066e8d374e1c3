#include "render/window/tools/editor/step_view.hpp"

#include <fmt/format.h>

namespace areacast::render {
namespace {

std::string cache_key(const StepRequest& request, const Document& document, Coord floor) {
  return fmt::format("{} {} {} {}", document.revision(), floor, request.layer ? request.layer->index : -1,
                     request.line);
}

ShownStep play_request(const StepRequest& request, const Document& document) {
  ShownStep shown{.kind = request.kind};
  try {
    switch (request.kind) {
      case ShownStep::Kind::preview:
        shown.played.step = document.read(request.line);
        shown.played.outcome = document.now().preview(*shown.played.step.use());
        break;
      case ShownStep::Kind::pending: shown.played = document.try_step(request.line).played; break;
      case ShownStep::Kind::played: shown.played = document.last_played().played; break;
    }
  } catch (const InputError& error) {
    shown.refusal = error.message();
  }
  if (const auto& refusal = shown.played.outcome.refusal)
    shown.refusal = refusal_text(*refusal, document.now());
  return shown;
}

}  // namespace

bool StepView::shows(const StepRequest& request, const Document& document, Coord floor) const {
  return step_ && step_key_ == cache_key(request, document, floor);
}

void StepView::show(const StepRequest& request, const Document& document, Coord floor, const Stage& stage) {
  std::string key = cache_key(request, document, floor);
  ShownStep shown = play_request(request, document);
  const Encounter& now = document.now();
  const Outcome& outcome = shown.played.outcome;
  if (const step::Use* use = shown.played.step.use(); use != nullptr && shown.refusal.empty()) {
    if (std::holds_alternative<step::Preview>(shown.played.step.kind))
      shown.odds = odds_for(shown.played, now, request.odds_key.value_or(key));
    shown.badges = badges_of(now, *use, outcome, shown.odds);
    if (outcome.area) {
      shown.layer = request.layer.value_or(layer_on(stage, *outcome.area));
      const Detail detail = shown.kind == ShownStep::Kind::preview ? Detail::quick : Detail::fine;
      shown.figure = figure_of(*outcome.area, now.map->grid, shown.layer, detail);
    }
  }
  step_ = std::move(shown);
  step_key_ = std::move(key);
}

std::vector<Odds> StepView::odds_for(const Played& played, const Encounter& encounter,
                                     const std::string& key) {
  if (std::exchange(odds_key_, key) != key) odds_.clear();
  std::vector<Odds> odds;
  for (const Result& result : played.outcome.results) {
    const std::tuple target{result.token, result.cover, result.sub_area};
    if (!odds_.contains(target))
      odds_.emplace(target, odds_of(encounter, *played.step.use(), played.outcome, result));
    odds.push_back(odds_.at(target));
  }
  return odds;
}

}  // namespace areacast::render
