#include "sim/rules/movement.hpp"

#include "geometry/polygon.hpp"
#include "geometry/space.hpp"
#include "sim/rules/effects.hpp"
#include "sim/rules/memo.hpp"
#include "sim/rules/occasions.hpp"
#include "sim/rules/zones.hpp"

namespace areacast {
namespace {

constexpr std::size_t bytes_of_body = 1024;

Point foot_of(const Body& body) { return raised(plan(body.anchor), body.elevation()); }

std::optional<Refusal> put(const Action& action, TokenId id, const Point& foot,
                           const std::optional<Plan>& came_from = std::nullopt) {
  Token& token = action[id];
  auto body = body_at(action.encounter, token.character->size, foot, came_from);
  if (auto* refusal = std::get_if<Refusal>(&body)) {
    refusal->token = id;
    return std::move(*refusal);
  }
  set_body(action.encounter, id, std::get<0>(std::move(body)));
  // One that walked onto a wall keeps the side that it came from.
  token.foot = came_from ? raised(plan(token.body->anchor), foot.z()) : foot;
  return std::nullopt;
}

/// Takes a token along a way, through whatever is on it. It stops where it drops or is held fast.
void travel(const Action& action, TokenId id, Way& way, bool unwilling) {
  const Ruler ruler = action.encounter.rules->measures.ruler();
  const std::shared_ptr<const Body> start = action[id].body;
  const auto acts_on_moves = [](const Effect& effect) {
    return holds(effect.casting->feature().acts, Occasion::move);
  };
  const bool hazards = std::ranges::any_of(action.encounter.zones, &Zone::hazard) ||
                       std::ranges::any_of(action[id].effects, acts_on_moves);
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
  using Stood = std::variant<std::shared_ptr<const Body>, NoRoom>;
  const auto describe = [&](auto& key) { key(encounter.board.revision(), size, foot, came_from); };
  const auto make = [&]() -> Stood {
    auto stood = stand(encounter.board, size, foot, came_from, encounter.map->grid.kind());
    if (const auto* fault = std::get_if<NoRoom>(&stood)) return *fault;
    auto body = std::make_shared<const Body>(std::get<Body>(std::move(stood)));
    // All ways to one spot end in one body, so that what is known of it holds for them all.
    const auto by_anchor = [&](auto& key) { key(encounter.board.revision(), size, body->anchor); };
    return *recall(encounter.memo, by_anchor, [&] { return body; }, bytes_of_body);
  };
  const Recalled<Stood> stood = recall(encounter.memo, describe, make);
  if (const auto* fault = std::get_if<NoRoom>(&*stood))
    return Refusal{.reason = Reason::no_room, .detail = encounter.name_of(fault->in)};
  return std::get<0>(*stood);
}

void set_body(Encounter& encounter, TokenId id, std::shared_ptr<const Body> body) {
  Token& token = encounter[id];
  if (token.present) {
    encounter.index.crowd.erase(token.body->box.low.x(), id);
    encounter.index.crowd.add(body->box.low.x(), id);
  }
  token.body = std::move(body);
}

std::variant<Way, Refusal> way_for(const Encounter& encounter, const step::Move& step) {
  const TokenId id = step.to.token;
  const Body& body = *encounter[id].body;
  const Plan spot = spot_for(encounter, step.to);
  const auto describe = [&](auto& key) {
    key(encounter.board.revision(), encounter.rules, encounter[id].body, id, spot, step.to.elevation,
        step.force);
  };
  const auto make = [&]() -> std::variant<Way, Refusal> {
    const bool flies = surface_below(encounter.board, body.anchor) < body.elevation();
    const Coord level =
        flies ? body.elevation() : with_height(encounter.board, spot, body.anchor.z()).z() - half_cell;
    const Point goal = raised(spot, step.to.elevation.value_or(level));
    if (auto stood = body_at(encounter, body.size, goal); std::holds_alternative<Refusal>(stood)) {
      std::get<Refusal>(stood).token = id;
      return std::get<Refusal>(std::move(stood));
    }
    const Ruler ruler = encounter.rules->measures.ruler();
    if (std::optional<Way> way = walk(encounter.board, encounter.map->grid, body, goal, ruler))
      return std::move(*way);
    if (step.force) return Way{{foot_of(body), goal}, measure(Point{goal - foot_of(body)}, ruler)};
    return Refusal{Reason::no_way, id};
  };
  return *recall(encounter.memo, describe, make, bytes_of_body);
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
  const Length push = casting.feature().push;
  const auto describe = [&](auto& key) {
    key(encounter.board.revision(), encounter.rules, encounter[token].body, direction, push.steps);
  };
  const Point offset = *recall(encounter.memo, describe, [&] {
    return Point{pushed(encounter.board, encounter.map->grid, body, direction, push, ruler) - start};
  });
  Way way{{start}, measure(offset, ruler)};
  const Coord strides = ceil_div(offset.cwiseAbs().maxCoeff(), cell_steps);
  for (Coord i = 1; i <= strides; ++i) way.points.emplace_back(start + offset * i / strides);
  travel(action, token, way, true);
  return way.length;
}

void board_changed(const Action& action, std::span<const Plan> points) {
  if (points.empty()) return;
  const Rect near = bounds_of(points).grown(cell_steps);
  Rect changed = near;
  for (const TokenId id : action.encounter.present_in(near)) {
    put(action, id, Point{action[id].foot});
    changed = changed.joined(plan(action[id].body->box));
  }
  refresh_zones_in(action, changed);
}

void perform(const Action& action, const step::Place& step) {
  const Point foot =
      raised(spot_for(action.encounter, step), step.elevation.value_or(action[step.token].foot.z()));
  if (auto refusal = put(action, step.token, foot)) return action.refuse(std::move(*refusal));
  refresh_zones_for(action, step.token);
}

void perform(const Action& action, const step::Move& step) {
  const TokenId id = step.to.token;
  if (!step.force && (action[id].is_down() || action[id].profile->is(State::immobile)))
    return action.refuse({Reason::cannot_act, id});
  auto way = way_for(action.encounter, step);
  if (auto* refusal = std::get_if<Refusal>(&way)) return action.refuse(std::move(*refusal));
  Way& taken = action.outcome.way.emplace(std::get<Way>(std::move(way)));
  if (taken.points.front() == taken.points.back()) return;
  happen_to(action, id, Ending::moves);
  travel(action, id, taken, step.force);
}

}  // namespace areacast
