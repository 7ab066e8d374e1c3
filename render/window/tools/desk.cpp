// The desk's commands, and the working out of what is on show.
#include "render/window/tools/desk.hpp"

#include <fmt/format.h>

#include "geometry/lines.hpp"
#include "render/window/tools/phrases.hpp"

namespace areacast {
namespace {

std::string use_line(const Resolution& resolution, const Encounter& encounter) {
  return fmt::format("use: {{{}{}}}", resolution.keys, rolls_phrase(resolution.rolls, encounter));
}

}  // namespace

std::string casting_keys(const Casting& casting, const Encounter& encounter) {
  return "feature: " + yaml_scalar(casting.feature().name.text()) +
         (casting.by ? ", by: " + token_phrase(*casting.by, encounter) : "");
}

Desk::Desk(Document opened, Medium& medium) : document(std::move(opened)), medium_(&medium) {
  const BattleMap& map = *document.now().map;
  go_to(document.position());
  if (map.shown_storey) floor = map.storeys[*map.shown_storey].bottom;
}

void Desk::reopened(const std::string& selected_id, const FeatureRef& held) {
  selected.reset();
  drag_.reset();
  for (const TokenId id : document.now().present()) {
    if (document.now()[id].id() == selected_id) selected = id;
  }
  aiming.picked.clear();
  aiming.spared.clear();
  if (aim_) aim_->token.reset();
  if (held && document.library().has(Library::Shelf::features, held->name.text())) {
    aiming.feature = document.library().feature(held->name.text());
  } else if (held || tool_ != Tool::cast) {
    take_tool(Tool::select);
  }
}

void Desk::refresh() {
  if (seen_revision_ != document.revision()) {
    seen_revision_ = document.revision();
    trial_.reset();
    const std::vector<TokenId> present = document.now().present();
    const auto is_gone = [&](TokenId token) { return !holds(present, token); };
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

std::optional<std::string> Desk::use_keys() const {
  if (!aim_) return std::nullopt;
  Pointer aim = *aim_;
  aim.floor = storey().bottom;
  const std::optional<std::string> keys = pointer_keys(aiming, selected, aim, document.now());
  return keys ? std::optional{choice_keys(aiming, selected, document.now()) + *keys} : std::nullopt;
}

void Desk::refresh_showing() {
  Showing next;
  std::string line;
  if (resolution_ && resolution_->pending) {
    next.kind = Showing::Kind::pending;
    line = use_line(*resolution_, document.now());
  } else if (const std::optional<std::string> keys = tool_ == Tool::cast ? use_keys() : std::nullopt) {
    line = "preview: {" + *keys + "}";
  } else if (tool_ == Tool::select && !trial_ && document.position() > 0 &&
             dismissed_ != document.revision()) {
    next.kind = Showing::Kind::played;
  } else {
    showing_.reset();
    return;
  }
  next.source = fmt::format("{} {} {} {}", document.revision(), floor, layer ? layer->index : -1, line);
  if (showing_ && showing_->source == next.source) return;
  try {
    if (next.kind == Showing::Kind::preview) {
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

void Desk::show(Showing showing, const Encounter& encounter) {
  const Outcome& outcome = showing.played.outcome;
  const step::Use* use = showing.played.step.use();
  if (outcome.refusal) showing.refusal = refusal_text(*outcome.refusal, encounter);
  if (use != nullptr && showing.refusal.empty()) {
    if (std::holds_alternative<step::Preview>(showing.played.step.action)) {
      // A target's odds change with its cover, but not otherwise with where the area is.
      std::string source = showing.source;
      if (showing.kind == Showing::Kind::preview)
        source = fmt::format("{} {}", document.revision(), choice_keys(aiming, selected, encounter));
      if (std::exchange(odds_source_, source) != source) odds_.clear();
      for (const Result& result : outcome.results) {
        auto found = odds_.find({result.token, result.cover});
        if (found == odds_.end())
          found =
              odds_.emplace(std::pair{result.token, result.cover}, odds_of(encounter, *use, outcome, result))
                  .first;
        showing.odds.push_back(found->second);
      }
    }
    showing.badges = badges_of(encounter, *use, outcome, showing.odds);
    if (outcome.area) {
      showing.layer = layer.value_or(layer_on(stage(), *outcome.area));
      const Detail detail = showing.kind == Showing::Kind::preview ? Detail::quick : Detail::fine;
      showing.figure = figure_of(*outcome.area, encounter.map->grid, showing.layer, detail);
    }
  }
  showing_ = std::move(showing);
}

bool Desk::act(const std::string& line) {
  const std::optional<std::string> why = document.act(line);
  notice = why.value_or("");
  refresh();
  return !why;
}

void Desk::take_tool(Tool tool) {
  tool_ = tool;
  pinned = false;
  layer.reset();
  drag_.reset();
  corners_.clear();
  notice.clear();
  if (resolution_ && resolution_->pending) resolution_.reset();
  aim_ = pointer();
  if (!over_map_) {
    // An area that is chosen from a panel shows at once, near its user.
    aim_->spot = selected ? Plan{plan(document.now()[*selected].body->anchor) + Plan{cell_steps, 0}}
                          : camera.spot(camera.frame.middle());
    aim_->token.reset();
  }
}

void Desk::take_feature(FeatureRef feature) {
  aiming = {.feature = std::move(feature)};
  const Known* known = selected ? document.now()[*selected].character->known(aiming.feature->name) : nullptr;
  if (!aiming.feature->options.empty() && (known == nullptr || known->options.empty())) {
    aiming.option = aiming.feature->options.front().front();
  }
  take_tool(Tool::cast);
}

void Desk::take_shape(ShapeKind shape) {
  aiming = Aiming::at_shape(shape, document.now().map->scale);
  take_tool(Tool::cast);
}

void Desk::take_zone(const Zone& zone) {
  zone_keys_ = casting_keys(*zone.casting, document.now());
  take_tool(Tool::shift);
}

void Desk::select(std::optional<TokenId> token) {
  selected = token;
  if (token) floor = document.now()[*token].body->anchor.z();
}

void Desk::turn(int notches) {
  aiming.heading = ((aiming.heading.value_or(0) + 15 * notches) % 360 + 360) % 360;
}

void Desk::tilt(int notches) {
  if (aiming.has_direction()) aiming.tilt = std::clamp(aiming.tilt + 15 * notches, -90, 90);
}

void Desk::raise(int notches) {
  if (tool_ == Tool::cast) {
    if (aiming.is_from_self(selected.has_value())) tilt(notches);
    aiming.raise = std::max<Coord>(0, aiming.raise + notches * cell_steps);
  } else if (selected) {
    lift_to(std::max<Coord>(0, document.now()[*selected].body->elevation() + notches * cell_steps));
  }
}

void Desk::lift_to(Coord height) {
  const Encounter& now = document.now();
  if (!selected || height == now[*selected].body->elevation()) return;
  act(fmt::format("place: {{token: {}, elevation: {}}}", token_phrase(*selected, now),
                  feet_phrase(height, now.map->scale)));
  select(selected);
}

void Desk::climb(int storeys) {
  const std::vector<Storey>& all = document.now().map->storeys;
  const std::ptrdiff_t index =
      std::ranges::find(all, storey().bottom, &Storey::bottom) - all.begin() + storeys;
  if (index >= 0 && index < std::ssize(all)) floor = all[index].bottom;
}

void Desk::go_to(std::size_t position) {
  take_tool(Tool::select);
  document.go_to(position);
  if (document.now().acting()) select(document.now().acting());
  if (document.position() == 0) return;
  const Outcome& outcome = document.entries()[document.position() - 1].played.outcome;
  if (outcome.area) floor = outcome.area->layer().centre();
}

void Desk::resize(int notches) {
  if (tool_ == Tool::cast) {
    aiming.bare.size.steps = std::max(cell_steps, aiming.bare.size.steps + notches * cell_steps);
  } else if (selected) {
    const int size = static_cast<int>(document.now()[*selected].body->size) + notches;
    if (size < 0 || size > static_cast<int>(Size::gargantuan)) return;
    act(fmt::format("set: {{token: {}, size: {}}}", token_phrase(*selected, document.now()),
                    size_word(static_cast<Size>(size))));
  }
}

void Desk::cast(bool shift) {
  if (aiming.area() == nullptr && aiming.feature->wall && !aiming.wall_start) {
    aiming.wall_start = snapped(document.now().map->grid, pointer().spot, snap);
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
  if (!resolution.pending && !act(use_line(resolution, document.now()))) return;
  take_tool(Tool::select);
  resolution.revision = document.revision();
  resolution_ = std::move(resolution);
}

void Desk::enter_rolls(const Rolls& rolls) {
  if (!resolution_) return;
  Resolution changed = *resolution_;
  changed.rolls = rolls;
  if (!changed.pending) {
    notice = document.amend(use_line(changed, document.now())).value_or("");
    changed.revision = resolution_->revision = document.revision();
    if (!notice.empty()) return;
  }
  resolution_ = std::move(changed);
}

void Desk::confirm() {
  if (resolution_ && resolution_->pending) {
    Resolution applied = *resolution_;
    if (!act(use_line(applied, document.now()))) return;
    applied.pending = false;
    applied.revision = document.revision();
    resolution_ = std::move(applied);
  } else if (tool_ == Tool::cast) {
    cast(false);
  } else if (tool_ == Tool::draw) {
    if (building == Building::solid && corners_.size() > 1) build(corners_);
    corners_.clear();
  }
}

void Desk::cancel() {
  notice.clear();
  if (resolution_ && resolution_->pending) {
    resolution_.reset();
  } else if (drag_ || !corners_.empty()) {
    drag_.reset();
    corners_.clear();
  } else if (tool_ != Tool::select) {
    take_tool(Tool::select);
  } else if (!showing_ || showing_->played.step.use() == nullptr) {
    selected.reset();
  }
  dismissed_ = document.revision();
}

void Desk::next_turn() {
  take_tool(Tool::select);
  if (act(document.now().acting() ? "next: turn" : "initiative: roll")) select(document.now().acting());
}

void Desk::remove() {
  if (selected) act("remove: " + token_phrase(*selected, document.now()));
}

void Desk::duplicate() {
  if (!selected) return;
  const Encounter& now = document.now();
  const Token& token = now[*selected];
  const Grid& grid = now.map->grid;
  const Coord width = std::max(cell_steps, width_of(token.body->size).steps);
  // The nearest place that is free and on this side of the walls; failing that, on top of it.
  Plan foot = plan(token.foot);
  Coord least = std::numeric_limits<Coord>::max();
  for (int place = 48; place >= 0; --place) {
    const Plan spot = snapped_foot(grid, plan(token.foot) + Plan{place % 7 - 3, place / 7 - 3} * width,
                                   token.body->size, snap);
    const Point anchor = raised(spot, token.body->anchor.z());
    const Coord distance = (spot - plan(token.foot)).squaredNorm();
    const auto is_in_way = [&](const Token& other) {
      return other.present && other.body->box.meets(Box::around(anchor, width / 3));
    };
    if (distance >= least || std::ranges::any_of(now.tokens, is_in_way) ||
        is_blocked(now.board, token.body->anchor, anchor))
      continue;
    least = distance;
    foot = spot;
  }
  if (act(fmt::format("add: {{{}, copy: {}, at: {}, elevation: {}}}", naming_keys(token.name(), now),
                      token_phrase(*selected, now), foot_phrase(foot, token.body->size, now),
                      feet_phrase(token.foot.z(), now.map->scale)))) {
    selected = document.now().present().back();
  }
}

}  // namespace areacast
