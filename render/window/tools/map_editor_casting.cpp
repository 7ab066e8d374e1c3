// From a preview to applied rolls, and the working out of what is on show.
#include <fmt/format.h>
#include <algorithm>

#include "render/window/tools/map_editor.hpp"
#include "render/window/tools/phrases.hpp"

namespace areacast::render {
namespace {

std::string use_line(const Resolution& resolution, const Encounter& encounter) {
  return fmt::format("use: {{{}{}}}", resolution.keys, rolls_phrase(resolution.rolls, encounter));
}

}  // namespace

void MapEditor::refresh() {
  if (seen_revision_ != document.revision()) {
    seen_revision_ = document.revision();
    trial_.reset();
    const std::vector<TokenId> present = document.now().present();
    const auto is_gone = [&](TokenId token) { return !std::ranges::contains(present, token); };
    if (selected && is_gone(*selected)) selected.reset();
    if (drag_ && drag_->token && is_gone(*drag_->token)) drag_.reset();
    if (aim_ && aim_->token && is_gone(*aim_->token)) aim_->token.reset();
    std::erase_if(aiming.picked, is_gone);
    std::erase_if(aiming.spared, is_gone);
    listed.reset();
    if (resolution_ && resolution_->revision != document.revision()) resolution_.reset();
  }
  const std::optional<std::string> line = trial_line();
  if (!line) {
    trial_.reset();
  } else if (!trial_ || trial_->line != *line) {
    try {
      trial_ = document.attempt(*line);
    } catch (const InputError&) {
      trial_.reset();  // the click says why
    }
  }
  refresh_showing();
}

std::string MapEditor::choice_source() const {
  return fmt::format("{} {}", document.revision(), choice_keys(aiming, selected, document.now()));
}

void MapEditor::advise() {
  if (is_advised()) {
    advice_->chosen = (advice_->chosen + 1) % advice_->places.size();
    return;
  }
  if (is_searching() && advice_->places.empty() && advice_->source == choice_source()) return;
  if (tool_ != Tool::cast || aiming.area() == nullptr) {
    notice = "Pick a spell or a shape with an area first.";
    return;
  }
  step::Use open;
  try {
    open = *document.read("aim: {" + choice_keys(aiming, selected, document.now()) + "}").use();
  } catch (const InputError& error) {
    notice = error.message();
    return;
  }
  aiming.pins.clear();
  advice_ = Advice{choice_source(), {document.now(), open}};
}

bool MapEditor::collect_advice() {
  if (!is_searching()) return false;
  if (tool_ != Tool::cast || advice_->source != choice_source()) {
    advice_.reset();
  } else if (auto places = advice_->search.take_places()) {
    advice_->places = std::move(*places);
    pinned = pinned || !advice_->places.empty();
    if (!advice_->places.empty()) return true;
    notice = "There is no place where it catches a foe and no friend.";
    advice_.reset();
  } else if (auto heat = advice_->search.take_heat()) {
    advice_->heat = std::move(*heat);
  } else {
    return false;
  }
  return true;
}

std::optional<std::string> MapEditor::use_keys() const {
  if (is_advised()) return choice_keys(aiming, selected, document.now()) + advice_->places[advice_->chosen];
  if (!aim_) return std::nullopt;
  Pointer aim = *aim_;
  aim.floor = storey().bottom;
  const std::optional<std::string> keys = pointer_keys(aiming, selected, aim, document.now());
  return keys ? std::optional{choice_keys(aiming, selected, document.now()) + *keys} : std::nullopt;
}

void MapEditor::refresh_showing() {
  ShownStep next;
  std::string line;
  if (resolution_ && resolution_->pending) {
    next.kind = ShownStep::Kind::pending;
    line = use_line(*resolution_, document.now());
  } else if (const std::optional<std::string> keys = tool_ == Tool::cast ? use_keys() : std::nullopt) {
    line = "preview: {" + *keys + "}";
  } else if (tool_ == Tool::select && !trial_ && document.position() > 0 &&
             dismissed_ != document.revision()) {
    next.kind = ShownStep::Kind::played;
  } else {
    showing_.reset();
    return;
  }
  next.source = fmt::format("{} {} {} {}", document.revision(), floor, layer ? layer->index : -1, line);
  if (showing_ && showing_->source == next.source) return;
  try {
    if (next.kind == ShownStep::Kind::preview) {
      next.played.step = document.read(line);
      next.played.outcome = document.now().preview(*next.played.step.use());
    } else {
      next.played =
          line.empty() ? document.entries()[document.position() - 1].played : document.attempt(line).played;
    }
  } catch (const InputError& error) {
    next.refusal = error.message();
  }
  show(std::move(next), document.now());
}

void MapEditor::show(ShownStep showing, const Encounter& encounter) {
  const Outcome& outcome = showing.played.outcome;
  const step::Use* use = showing.played.step.use();
  if (outcome.refusal) showing.refusal = refusal_text(*outcome.refusal, encounter);
  if (use != nullptr && showing.refusal.empty()) {
    if (std::holds_alternative<step::Preview>(showing.played.step.kind)) {
      // A target's odds change with its cover, but not otherwise with where the area is.
      const std::string source = showing.kind == ShownStep::Kind::preview ? choice_source() : showing.source;
      if (std::exchange(odds_source_, source) != source) odds_.clear();
      for (const Result& result : outcome.results) {
        auto found = odds_.find({result.token, result.cover, result.sub_area});
        if (found == odds_.end())
          found = odds_
                      .emplace(std::tuple{result.token, result.cover, result.sub_area},
                               odds_of(encounter, *use, outcome, result))
                      .first;
        showing.odds.push_back(found->second);
      }
    }
    showing.badges = badges_of(encounter, *use, outcome, showing.odds);
    if (outcome.area) {
      showing.layer = layer.value_or(layer_on(stage(), *outcome.area));
      const Detail detail = showing.kind == ShownStep::Kind::preview ? Detail::quick : Detail::fine;
      showing.figure = figure_of(*outcome.area, encounter.map->grid, showing.layer, detail);
    }
  }
  showing_ = std::move(showing);
}

void MapEditor::cast(bool shift) {
  const Plan spot = snapped(document.now().map->grid, pointer().spot, snap);
  if (!is_advised() && aiming.wants_more(spot, shift)) {
    if (aiming.pins.empty() || aiming.pins.back() != spot) aiming.pins.push_back(spot);
    return;
  }
  if (shift && aiming.area() == nullptr && aim_->token) {
    if (std::erase(aiming.picked, *aim_->token) == 0) aiming.picked.push_back(*aim_->token);
    return;
  }
  const std::optional<std::string> keys = use_keys();
  if (!keys) return;
  Resolution resolution{aiming.title(document.now().map->scale), *keys};
  refresh();
  if (!showing_ || !showing_->refusal.empty()) return;
  resolution.pending = ask_before_applying || shift;
  if (!resolution.pending && !act(use_line(resolution, document.now()))) {
    notice += " 'Allow it', on the right, overrules this.";
    return;
  }
  cast_from_ = pixel_;
  take_tool(Tool::select);
  resolution.revision = document.revision();
  resolution_ = std::move(resolution);
}

void MapEditor::enter_rolls(const Rolls& rolls) {
  if (!resolution_) return;
  Resolution changed = *resolution_;
  changed.rolls = rolls;
  if (changed.pending) {
    resolution_ = std::move(changed);
  } else {
    correct(use_line(changed, document.now()), changed);
  }
}

void MapEditor::confirm() {
  if (resolution_ && resolution_->pending) {
    Resolution applied = *resolution_;
    if (!act(use_line(applied, document.now()))) return;
    applied.pending = false;
    applied.revision = document.revision();
    resolution_ = std::move(applied);
  } else if (tool_ == Tool::cast) {
    cast(false);
  } else if (tool_ == Tool::draw) {
    if (building == WallKind::solid && corners_.size() > 1) build(corners_);
    corners_.clear();
  }
}

}  // namespace areacast::render
