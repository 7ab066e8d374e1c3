#include "sim/rules/steps/movement.hpp"

#include <algorithm>

#include "geometry/core/polygon.hpp"
#include "sim/rules/queries/positions.hpp"
#include "sim/rules/state/memo.hpp"
#include "sim/rules/steps/effects.hpp"
#include "sim/rules/steps/triggers.hpp"
#include "sim/rules/steps/zones.hpp"

namespace areacast::steps {
namespace {

std::optional<Refusal> put(const StepContext& context, TokenId id, const Point& foot,
                           const std::optional<Plan>& came_from = std::nullopt) {
  Token& token = context[id];
  auto body = body_at(context.encounter, token.character->size, foot, came_from);
  if (!body) {
    body.error().token = id;
    return std::move(body.error());
  }
  context.encounter.set_body(id, std::move(*body));
  // A token that walked onto a wall stays on the side that it came from.
  token.foot = came_from ? raised(plan(token.body->anchor), foot.z()) : foot;
  return std::nullopt;
}

/// Moves a token along a path, through any zones. Unless it is `unwilling`, it stops where it drops or is
/// immobile.
void travel(const StepContext& context, TokenId id, Path& path, bool unwilling) {
  const Ruler ruler = context.encounter.rules->measures.ruler();
  const std::shared_ptr<const Body> start = context[id].body;
  const auto acts_on_moves = [](const Effect& effect) {
    return std::ranges::contains(effect.casting->feature().acts, AreaTrigger::move);
  };
  const bool hazards = std::ranges::any_of(context.encounter.zones, &Zone::hazard) ||
                       std::ranges::any_of(context[id].effects, acts_on_moves);
  for (std::size_t i = 1; i < path.points.size(); ++i) {
    if (!hazards && i + 1 < path.points.size()) continue;
    put(context, id, path.points[i], plan(path.points[i - 1]));
    refresh_zones_for(context, id);
    fire_triggers_on(context, id, AreaTrigger::move);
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

}  // namespace

Length push_away(const StepContext& context, TokenId token, const Casting& casting, const PlacedArea* area) {
  const Encounter& encounter = context.encounter;
  const std::optional<TokenId> source = area != nullptr ? area->source : casting.by;
  if (!source && area == nullptr) return {};
  const Point from = source ? encounter[*source].body->anchor : area->area().origin;
  const Body& body = *encounter[token].body;
  const Plan direction = plan(body.anchor) - plan(from);
  if (direction.isZero()) return {};

  const Ruler ruler = encounter.rules->measures.ruler();
  const Point start = body.foot();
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
  if (!path) return context.refuse(std::move(path.error()));
  Path& taken = context.outcome.path.emplace(std::move(*path));
  if (taken.points.front() == taken.points.back()) return;
  end_effects_on(context, id, EndTrigger::moves);
  travel(context, id, taken, step.force);
}

}  // namespace areacast::steps
