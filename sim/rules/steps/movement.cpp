#include "sim/rules/steps/movement.hpp"

#include "geometry/board/space.hpp"
#include "geometry/core/polygon.hpp"
#include "sim/rules/state/memo.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/triggers.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast {
namespace {

constexpr std::size_t bytes_of_body = 1024;

Point foot_of(const Body& body) { return raised(plan(body.anchor), body.elevation()); }

std::optional<Refusal> put(const StepContext& context, TokenId id, const Point& foot,
                           const std::optional<Plan>& came_from = std::nullopt) {
  Token& token = context[id];
  auto body = body_at(context.encounter, token.character->size, foot, came_from);
  if (auto* refusal = std::get_if<Refusal>(&body)) {
    refusal->token = id;
    return std::move(*refusal);
  }
  set_body(context.encounter, id, std::get<0>(std::move(body)));
  // One that walked onto a wall keeps the side that it came from.
  token.foot = came_from ? raised(plan(token.body->anchor), foot.z()) : foot;
  return std::nullopt;
}

/// Takes a token along a path, through whatever is on it. It stops where it drops or is held fast.
void travel(const StepContext& context, TokenId id, Path& path, bool unwilling) {
  const Ruler ruler = context.encounter.rules->measures.ruler();
  const std::shared_ptr<const Body> start = context[id].body;
  const auto acts_on_moves = [](const Effect& effect) {
    return holds(effect.casting->feature().acts, AreaTrigger::move);
  };
  const bool hazards = std::ranges::any_of(context.encounter.zones, &Zone::hazard) ||
                       std::ranges::any_of(context[id].effects, acts_on_moves);
  for (std::size_t i = 1; i < path.points.size(); ++i) {
    if (!hazards && i + 1 < path.points.size()) continue;
    put(context, id, path.points[i], plan(path.points[i - 1]));
    refresh_zones_for(context, id);
    act_on(context, id, AreaTrigger::move);
    if (unwilling || i + 1 == path.points.size()) continue;
    if (context[id].is_down() || context[id].profile->is(State::immobile)) {
      path.points.resize(i + 1);
      path.length =
          walk(context.encounter.board, context.encounter.map->grid, *start, path.points.back(), ruler)
              .value_or(path)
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
    // All paths to one spot end in one body, so that what is known of it holds for them all.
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

std::variant<Path, Refusal> path_for(const Encounter& encounter, const step::Move& step) {
  const TokenId id = step.to.token;
  const Body& body = *encounter[id].body;
  const Plan spot = spot_for(encounter, step.to);
  const auto describe = [&](auto& key) {
    key(encounter.board.revision(), encounter.rules, encounter[id].body, id, spot, step.to.elevation,
        step.force);
  };
  const auto make = [&]() -> std::variant<Path, Refusal> {
    const bool flies = surface_below(encounter.board, body.anchor) < body.elevation();
    const Coord level =
        flies ? body.elevation() : with_height(encounter.board, spot, body.anchor.z()).z() - half_cell;
    const Point goal = raised(spot, step.to.elevation.value_or(level));
    if (auto stood = body_at(encounter, body.size, goal); std::holds_alternative<Refusal>(stood)) {
      std::get<Refusal>(stood).token = id;
      return std::get<Refusal>(std::move(stood));
    }
    const Ruler ruler = encounter.rules->measures.ruler();
    if (std::optional<Path> path = walk(encounter.board, encounter.map->grid, body, goal, ruler))
      return std::move(*path);
    if (step.force) return Path{{foot_of(body), goal}, measure(Point{goal - foot_of(body)}, ruler)};
    return Refusal{Reason::no_way, id};
  };
  return *recall(encounter.memo, describe, make, bytes_of_body);
}

Length push_away(const StepContext& context, TokenId token, const Casting& casting, const PlacedArea* area) {
  const Encounter& encounter = context.encounter;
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
  Path path{{start}, measure(offset, ruler)};
  const Coord strides = ceil_div(offset.cwiseAbs().maxCoeff(), cell_steps);
  for (Coord i = 1; i <= strides; ++i) path.points.emplace_back(start + offset * i / strides);
  travel(context, token, path, true);
  return path.length;
}

void board_changed(const StepContext& context, std::span<const Plan> points) {
  if (points.empty()) return;
  const Rect near = bounds_of(points).grown(cell_steps);
  Rect changed = near;
  for (const TokenId id : context.encounter.present_in(near)) {
    put(context, id, Point{context[id].foot});
    changed = changed.joined(plan(context[id].body->box));
  }
  refresh_zones_in(context, changed);
}

void perform(const StepContext& context, const step::Place& step) {
  const Point foot =
      raised(spot_for(context.encounter, step), step.elevation.value_or(context[step.token].foot.z()));
  if (auto refusal = put(context, step.token, foot)) return context.refuse(std::move(*refusal));
  refresh_zones_for(context, step.token);
}

void perform(const StepContext& context, const step::Move& step) {
  const TokenId id = step.to.token;
  if (!step.force && (context[id].is_down() || context[id].profile->is(State::immobile)))
    return context.refuse({Reason::cannot_act, id});
  auto path = path_for(context.encounter, step);
  if (auto* refusal = std::get_if<Refusal>(&path)) return context.refuse(std::move(*refusal));
  Path& taken = context.outcome.path.emplace(std::get<Path>(std::move(path)));
  if (taken.points.front() == taken.points.back()) return;
  end_effects_on(context, id, EndTrigger::moves);
  travel(context, id, taken, step.force);
}

}  // namespace areacast
