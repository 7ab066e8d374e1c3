#include "sim/rules/movement.hpp"

#include "geometry/polygon.hpp"
#include "geometry/space.hpp"
#include "sim/rules/doorways.hpp"
#include "sim/rules/effects.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

Point foot_of(const Body& body) { return raised(plan(body.anchor), body.elevation()); }

std::optional<Refusal> put(const Action& action, TokenId id, const Point& foot,
                           const std::optional<Plan>& came_from = std::nullopt) {
  Token& token = action[id];
  auto body = body_at(action.encounter, token.character->size, foot, came_from);
  if (auto* refusal = std::get_if<Refusal>(&body)) {
    refusal->token = id;
    return std::move(*refusal);
  }
  token.body = std::get<0>(std::move(body));
  // One that walked onto a wall keeps the side that it came from.
  token.foot = came_from ? raised(plan(token.body->anchor), foot.z()) : foot;
  return std::nullopt;
}

/// Takes a token along a way, through whatever is on it. It stops where it drops or is held fast.
void travel(const Action& action, TokenId id, Way& way, bool unwilling) {
  const Ruler ruler = action.encounter.rules->measures.ruler();
  const std::shared_ptr<const Body> start = action[id].body;
  const bool hazards = std::ranges::any_of(action.encounter.zones, [](const Zone& zone) {
    const std::vector<Occasion>& acts = zone.casting->feature().acts;
    return holds(acts, Occasion::enter) || holds(acts, Occasion::walk_in) || holds(acts, Occasion::move);
  });
  for (std::size_t i = 1; i < way.points.size(); ++i) {
    if (!hazards && i + 1 < way.points.size()) continue;
    put(action, id, way.points[i], plan(way.points[i - 1]));
    refresh_zones_for(action, id);
    act_on(action, id, Occasion::move);
    if (unwilling || i + 1 == way.points.size()) continue;
    if (action[id].is_down() || action[id].profile->is(State::immobile)) {
      way.points.resize(i + 1);
      way.length = walk(action.encounter.board, action.encounter.map->grid, *start, way.points.back(), ruler)
                       .value_or(way)
                       .length;
    }
  }
}

Plan spot_for(const Encounter& encounter, const step::Place& step) {
  const Token& token = encounter[step.token];
  if (!step.at) return plan(token.foot);
  if (const auto* cell = std::get_if<Cell>(&*step.at))
    return foot_in(encounter.map->grid, *cell, token.character->size);
  return std::get<Plan>(*step.at);
}

}  // namespace

std::variant<std::shared_ptr<const Body>, Refusal> body_at(const Encounter& encounter, Size size,
                                                           const Point& foot,
                                                           const std::optional<Plan>& came_from) {
  auto stood = stand(encounter.board, size, foot, came_from, encounter.map->grid.kind());
  if (const auto* fault = std::get_if<NoRoom>(&stood)) {
    return Refusal{.reason = Reason::no_room, .detail = encounter.name_of(fault->in)};
  }
  return std::make_shared<const Body>(std::get<Body>(std::move(stood)));
}

Length push_away(const Action& action, TokenId token, const Casting& casting, const PlacedArea* area) {
  const Encounter& encounter = action.encounter;
  const std::optional<TokenId> source = area != nullptr ? area->source : casting.by;
  if (!source && area == nullptr) return {};
  const Point from = source ? encounter[*source].body->anchor : area->area().origin;
  const Body& body = *encounter[token].body;
  const Plan direction = plan(body.anchor) - plan(from);
  if (direction.isZero()) return {};

  const Ruler ruler = encounter.rules->measures.ruler();
  const Point start = foot_of(body);
  const Point offset =
      pushed(encounter.board, encounter.map->grid, body, direction, casting.feature().push, ruler) - start;
  Way way{{start}, measure(offset, ruler)};
  const Coord strides = ceil_div(offset.cwiseAbs().maxCoeff(), cell_steps);
  for (Coord i = 1; i <= strides; ++i) way.points.emplace_back(start + offset * i / strides);
  travel(action, token, way, true);
  return way.length;
}

void board_changed(const Action& action, std::span<const Plan> points) {
  if (points.empty()) return;
  const Rect near = bounds_of(points).grown(cell_steps);
  for (const TokenId id : action.encounter.present()) {
    if (near.meets(plan(action[id].body->box))) put(action, id, Point{action[id].foot});
  }
  refresh_zones(action);
}

void perform(const Action& action, const step::Place& step) {
  const Point foot =
      raised(spot_for(action.encounter, step), step.elevation.value_or(action[step.token].foot.z()));
  if (auto refusal = put(action, step.token, foot)) return action.refuse(std::move(*refusal));
  refresh_zones_for(action, step.token);
}

void perform(const Action& action, const step::Move& step) {
  const Encounter& encounter = action.encounter;
  const TokenId id = step.to.token;
  const Token& token = encounter[id];
  if (!step.force && (token.is_down() || token.profile->is(State::immobile)))
    return action.refuse({Reason::cannot_act, id});

  const Body& body = *token.body;
  const Plan spot = spot_for(encounter, step.to);
  const bool flies = surface_below(encounter.board, body.anchor) < body.elevation();
  const Coord level =
      flies ? body.elevation() : with_height(encounter.board, spot, body.anchor.z()).z() - half_cell;
  const Point goal = raised(spot, step.to.elevation.value_or(level));
  if (auto stood = body_at(encounter, body.size, goal); std::holds_alternative<Refusal>(stood)) {
    std::get<Refusal>(stood).token = id;
    return action.refuse(std::get<Refusal>(std::move(stood)));
  }
  const Ruler ruler = encounter.rules->measures.ruler();
  std::optional<Way> way = walk(encounter.board, encounter.map->grid, body, goal, ruler);
  if (!way && step.force) way = Way{{foot_of(body), goal}, measure(Point{goal - foot_of(body)}, ruler)};
  if (!way) return action.refuse({Reason::no_way, id});
  happen_to(action, id, Ending::moves);
  travel(action, id, *way, step.force);
  action.outcome.way = std::move(way);
}

void perform(const Action& action, const step::Swing& step) {
  const std::vector<ObstructionId> ids = action.encounter.obstructions_named(step.obstruction);
  if (ids.empty()) return action.refuse({.reason = Reason::no_such_wall, .detail = step.obstruction});
  for (const ObstructionId id : ids) {
    action.encounter.board.set_open(id, step.open);
    board_changed(action, std::vector{action.encounter.board[id].points});
  }
}

void perform(const Action& action, const step::Draw& step) {
  Encounter& encounter = action.encounter;
  const Board before = encounter.board;
  const ObstructionId drawn = encounter.board.add(step.obstruction);
  for (const TokenId id : encounter.present()) {
    if (!step.obstruction.solid ||
        body_at(encounter, encounter[id].character->size, encounter[id].foot).index() == 0)
      continue;
    encounter.board = before;
    return action.refuse({.reason = Reason::no_room, .token = id, .detail = "the new solid"});
  }
  encounter.added_labels[drawn] = step.label;
  for (std::size_t index = 0; index < before.obstructions().size(); ++index) {
    const auto id = static_cast<ObstructionId>(index);
    const std::optional<Doorway> doorway = cut_doorway(before[id], step.obstruction);
    if (!doorway || before.is_open(id)) continue;
    if (std::ranges::any_of(encounter.zones, [&](const Zone& zone) { return zone.wall == id; })) continue;
    const ObstructionLabel label = encounter.label(id);
    encounter.board.remove(id);
    for (const Obstruction& piece : doorway->wall) encounter.added_labels[encounter.board.add(piece)] = label;
    for (const Obstruction& piece : doorway->opening)
      encounter.added_labels[encounter.board.add(piece)] = step.label;
  }
  board_changed(action, step.obstruction.points);
}

void perform(const Action& action, const step::Erase& step) {
  const std::vector<ObstructionId> ids = action.encounter.obstructions_named(step.obstruction);
  if (ids.empty()) return action.refuse({.reason = Reason::no_such_wall, .detail = step.obstruction});
  for (const ObstructionId id : ids) {
    const std::vector<Plan> points = action.encounter.board[id].points;
    action.encounter.board.remove(id);
    board_changed(action, points);
  }
}

}  // namespace areacast
