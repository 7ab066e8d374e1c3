#include "render/window/tools/casting/cast_tool.hpp"

#include <fmt/format.h>

namespace areacast::render {

void CastTool::aim_feature(FeatureRef feature) {
  aiming = {.feature = std::move(feature)};
  const std::optional<TokenId> user = context_.selected;
  const OwnedFeature* owned =
      user ? context_.document.now()[*user].character->owned(aiming.feature->name) : nullptr;
  if (!aiming.feature->options.empty() && (owned == nullptr || owned->options.empty())) {
    aiming.option = aiming.feature->options.front().front();
  }
  activate();
}

void CastTool::aim_shape(ShapeKind shape) {
  aiming = Aiming::at_shape(shape, context_.document.now().map->scale);
  activate();
}

void CastTool::activate() {
  context_.use_tool(*this);
  aim_ = context_.pointer();
  if (context_.mouse.over_map) return;
  // An area that is chosen from a panel shows at once, near its user.
  const std::optional<TokenId> user = context_.selected;
  aim_.spot = user ? Plan{plan(context_.document.now()[*user].body->anchor) + Plan{cell_steps, 0}}
                   : context_.camera.spot(context_.camera.frame.middle());
  aim_.token.reset();
}

void CastTool::deactivate() {
  pinned_ = false;
  best_.reset();
  layer.reset();
}

void CastTool::document_changed() {
  const auto is_gone = [&](TokenId token) { return context_.is_gone(token); };
  if (aim_.token && is_gone(*aim_.token)) aim_.token.reset();
  std::erase_if(aiming.picked, is_gone);
  std::erase_if(aiming.spared, is_gone);
}

void CastTool::document_reloaded() {
  aiming.picked.clear();
  aiming.spared.clear();
  aim_.token.reset();
  if (!aiming.feature) return;
  const Library& library = context_.document.library();
  const std::string name = aiming.feature->name.text();
  if (library.has(Library::Category::features, name)) {
    aiming.feature = library.feature(name);
  } else {
    context_.use_default_tool();
  }
}

void CastTool::move(const Pixel& /*by*/) {
  if (!pinned_) aim_ = context_.pointer();
}

void CastTool::press(bool shift) {
  context_.mouse.drag.reset();  // so that Esc leaves the tool even while the button is down
  cast(shift);
}

bool CastTool::right_click() {
  if (aiming.area() == nullptr) return false;
  pinned_ = !pinned_;
  best_.reset();
  move(Pixel::Zero());
  return true;
}

void CastTool::raise(int notches) {
  if (aiming.is_from_self(context_.selected.has_value())) aiming.tilt_by(notches);
  aiming.raise = std::max<Coord>(0, aiming.raise + notches * cell_steps);
}

void CastTool::resize(int notches) {
  aiming.bare.size.steps = std::max(cell_steps, aiming.bare.size.steps + notches * cell_steps);
}

std::string CastTool::cache_key() const {
  return fmt::format("{} {}", context_.document.revision(),
                     choice_keys(aiming, context_.selected, context_.document.now()));
}

std::optional<std::string> CastTool::use_keys() const {
  const Encounter& now = context_.document.now();
  Pointer aim = aim_;
  aim.floor = context_.storey().bottom;
  const std::optional<std::string> place = is_at_best_place()
                                               ? best_->search.places()[best_->chosen]
                                               : pointer_keys(aiming, context_.selected, aim, now);
  if (!place) return std::nullopt;
  return choice_keys(aiming, context_.selected, now) + *place;
}

std::optional<StepRequest> CastTool::step_to_show() const {
  const std::optional<std::string> keys = use_keys();
  if (!keys) return std::nullopt;
  return StepRequest{ShownStep::Kind::preview, "preview: {" + *keys + "}", layer, cache_key()};
}

void CastTool::cast(bool shift) {
  const Plan spot = context_.snapped_pointer();
  if (!is_at_best_place() && aiming.wants_more(spot, shift)) {
    if (aiming.clicked_points.empty() || aiming.clicked_points.back() != spot)
      aiming.clicked_points.push_back(spot);
    return;
  }
  if (shift && aiming.area() == nullptr && aim_.token) {
    if (std::erase(aiming.picked, *aim_.token) == 0) aiming.picked.push_back(*aim_.token);
    return;
  }
  const std::optional<std::string> keys = use_keys();
  if (!keys) return;
  RolledUse use{.title = aiming.title(context_.document.now().map->scale),
                .keys = *keys,
                .pending = ask_before_applying || shift};
  context_.refresh();
  if (context_.shown_step() == nullptr || !context_.shown_step()->refusal.empty()) return;
  if (!use.pending && !context_.add_step(use.line(context_.document.now()))) {
    context_.notice += " 'Allow it', on the right, overrules this.";
    return;
  }
  context_.mouse.cast_at = context_.mouse.at;
  context_.use_default_tool();
  context_.rolls.open(std::move(use));
}

bool CastTool::is_at_best_place() const {
  return pinned_ && best_ && !best_->search.places().empty() && best_->cache_key == cache_key();
}

void CastTool::find_best_place() {
  if (is_at_best_place()) {
    best_->chosen = (best_->chosen + 1) % best_->search.places().size();
    return;
  }
  if (is_searching() && best_->search.places().empty() && best_->cache_key == cache_key()) return;
  if (&context_.active_tool() != this || aiming.area() == nullptr) {
    context_.notice = "Pick a spell or a shape with an area first.";
    return;
  }
  const Document& document = context_.document;
  step::Use unplaced;
  try {
    unplaced = *document.read("aim: {" + choice_keys(aiming, context_.selected, document.now()) + "}").use();
  } catch (const InputError& error) {
    context_.notice = error.message();
    return;
  }
  aiming.clicked_points.clear();
  best_ = BestPlaces{cache_key(), {document.now(), unplaced}};
}

bool CastTool::collect_search() {
  if (!is_searching()) return false;
  if (best_->cache_key != cache_key()) {
    best_.reset();
    return true;
  }
  if (!best_->search.collect()) return false;
  if (best_->search.places().empty()) {
    context_.notice = "There is no place where it catches a foe and no friend.";
    best_.reset();
  } else {
    pinned_ = true;
  }
  return true;
}

}  // namespace areacast::render
