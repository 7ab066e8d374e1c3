// The desk's commands.
#include "render/window/tools/map_editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "geometry/lines.hpp"
#include "render/window/tools/phrases.hpp"

namespace areacast::render {

std::string casting_keys(const Casting& casting, const Encounter& encounter) {
  return "feature: " + yaml_scalar(casting.feature().name.text()) +
         (casting.by ? ", by: " + token_phrase(*casting.by, encounter) : "");
}

MapEditor::MapEditor(Document opened, Medium& medium) : document(std::move(opened)), medium_(&medium) {
  const BattleMap& map = *document.now().map;
  go_to(document.position());
  if (map.shown_storey) floor = map.storeys[*map.shown_storey].bottom;
}

void MapEditor::reopened(const std::string& selected_id, const FeatureRef& held) {
  selected.reset();
  drag_.reset();
  for (const TokenId id : document.now().present()) {
    if (document.now()[id].id() == selected_id) selected = id;
  }
  aiming.picked.clear();
  aiming.spared.clear();
  if (aim_) aim_->token.reset();
  if (held && document.library().has(Library::Category::features, held->name.text())) {
    aiming.feature = document.library().feature(held->name.text());
  } else if (held || tool_ != Tool::cast) {
    take_tool(Tool::select);
  }
}

bool MapEditor::act(const std::string& line) {
  const std::optional<std::string> why = document.act(line);
  notice = why.value_or("");
  if (!why) uncorrected_.clear();
  refresh();
  return !why;
}

void MapEditor::take_tool(Tool tool) {
  tool_ = tool;
  pinned = false;
  advice_.reset();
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

void MapEditor::take_feature(FeatureRef feature) {
  aiming = {.feature = std::move(feature)};
  const OwnedFeature* owned =
      selected ? document.now()[*selected].character->owned(aiming.feature->name) : nullptr;
  if (!aiming.feature->options.empty() && (owned == nullptr || owned->options.empty())) {
    aiming.option = aiming.feature->options.front().front();
  }
  take_tool(Tool::cast);
}

void MapEditor::take_shape(ShapeKind shape) {
  aiming = Aiming::at_shape(shape, document.now().map->scale);
  take_tool(Tool::cast);
}

void MapEditor::take_zone(const Zone& zone) {
  zone_keys_ = casting_keys(*zone.casting, document.now());
  take_tool(Tool::shift);
}

void MapEditor::select(std::optional<TokenId> token) {
  selected = token;
  if (token) floor = document.now()[*token].body->anchor.z();
}

void MapEditor::turn(int notches) {
  aiming.heading = ((aiming.heading.value_or(0) + 15 * notches) % 360 + 360) % 360;
}

void MapEditor::tilt(int notches) {
  if (aiming.has_direction()) aiming.tilt = std::clamp(aiming.tilt + 15 * notches, -90, 90);
}

void MapEditor::raise(int notches) {
  if (tool_ == Tool::cast) {
    if (aiming.is_from_self(selected.has_value())) tilt(notches);
    aiming.raise = std::max<Coord>(0, aiming.raise + notches * cell_steps);
  } else if (selected) {
    lift_to(std::max<Coord>(0, document.now()[*selected].body->elevation() + notches * cell_steps));
  }
}

void MapEditor::lift_to(Coord height) {
  const Encounter& now = document.now();
  if (!selected || height == now[*selected].body->elevation()) return;
  act(fmt::format("place: {{token: {}, elevation: {}}}", token_phrase(*selected, now),
                  feet_phrase(height, now.map->scale)));
  select(selected);
}

void MapEditor::climb(int storeys) {
  const std::vector<Storey>& all = document.now().map->storeys;
  const std::ptrdiff_t index =
      std::ranges::find(all, storey().bottom, &Storey::bottom) - all.begin() + storeys;
  if (index >= 0 && index < std::ssize(all)) floor = all[index].bottom;
}

void MapEditor::go_to(std::size_t position) {
  take_tool(Tool::select);
  document.go_to(position);
  if (document.now().acting()) select(document.now().acting());
  if (document.position() == 0) return;
  const Outcome& outcome = document.entries()[document.position() - 1].played.outcome;
  if (outcome.area) floor = outcome.area->layer().centre();
}

void MapEditor::resize(int notches) {
  if (tool_ == Tool::cast) {
    aiming.bare.size.steps = std::max(cell_steps, aiming.bare.size.steps + notches * cell_steps);
  } else if (selected) {
    const int size = static_cast<int>(document.now()[*selected].body->size) + notches;
    if (size < 0 || size > static_cast<int>(Size::gargantuan)) return;
    act(fmt::format("set: {{token: {}, size: {}}}", token_phrase(*selected, document.now()),
                    size_word(static_cast<Size>(size))));
  }
}

void MapEditor::cancel() {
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

bool MapEditor::can_enter_initiative() const {
  if (!document.now().acting() || !document.can_amend()) return false;
  return std::holds_alternative<step::Initiative>(
      document.entries()[document.position() - 1].played.step.kind);
}

void MapEditor::enter_initiative(TokenId token, Amount total) {
  if (!can_enter_initiative()) return;
  Table<TokenId, EnteredRoll> entered =
      document.entries()[document.position() - 1].played.step.rolls.initiative;
  entered[token] = {total, true};
  std::vector<std::string> rows;
  for (const auto& [id, roll] : entered)
    rows.push_back(fmt::format("{}: {{total: {}}}", token_phrase(id, document.now()), roll.value));
  correct(fmt::format("initiative: {{{}}}", fmt::join(rows, ", ")), std::nullopt);
  select(document.now().acting());
}

void MapEditor::next_turn() {
  if (resolution_ && resolution_->pending) {
    notice = "Rolls are waiting: Enter applies them, and Esc drops them.";
    return;
  }
  take_tool(Tool::select);
  if (act(document.now().acting() ? "next: turn" : "initiative: roll")) select(document.now().acting());
}

void MapEditor::remove() {
  if (selected) act("remove: " + token_phrase(*selected, document.now()));
}

void MapEditor::duplicate() {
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

}  // namespace areacast::render
