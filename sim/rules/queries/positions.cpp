#include "sim/rules/queries/positions.hpp"

#include "geometry/board/space.hpp"
#include "sim/rules/state/memo.hpp"

namespace areacast {
namespace {

constexpr std::size_t bytes_of_body = 1024;

}  // namespace

Plan spot_for(const Encounter& encounter, const step::Place& step) {
  const Token& token = encounter[step.token];
  if (!step.at) return plan(token.foot);
  if (const auto* cell = std::get_if<Cell>(&*step.at))
    return foot_in(encounter.map->grid, *cell, token.character->size);
  return std::get<Plan>(*step.at);
}

std::expected<std::shared_ptr<const Body>, Refusal> body_at(const Encounter& encounter, Size size,
                                                            const Point& foot,
                                                            const std::optional<Plan>& came_from) {
  const auto describe = [&](auto& key) { key(encounter.board.revision(), size, foot, came_from); };
  const auto share = [&](Body made) {
    // Every path to one spot ends in one body, so that what the memo knows of it holds for them all.
    auto body = std::make_shared<const Body>(std::move(made));
    const auto by_anchor = [&](auto& key) { key(encounter.board.revision(), size, body->anchor); };
    return *recall(encounter.memo, by_anchor, [&] { return body; }, bytes_of_body);
  };
  const auto stood = recall(encounter.memo, describe, [&] {
    return stand(encounter.board, size, foot, came_from, encounter.map->grid.kind()).transform(share);
  });
  return stood->transform_error([&](NoRoom fault) {
    return Refusal{.reason = Reason::no_room, .detail = encounter.name_of(fault.in)};
  });
}

std::expected<Path, Refusal> path_for(const Encounter& encounter, const step::Move& step) {
  const TokenId id = step.to.token;
  const Body& body = *encounter[id].body;
  const Plan spot = spot_for(encounter, step.to);
  const auto describe = [&](auto& key) {
    key(encounter.board.revision(), encounter.rules, encounter[id].body, id, spot, step.to.elevation,
        step.force);
  };
  const auto make = [&]() -> std::expected<Path, Refusal> {
    const bool flies = surface_below(encounter.board, body.anchor) < body.elevation();
    const Coord level =
        flies ? body.elevation() : with_height(encounter.board, spot, body.anchor.z()).z() - half_cell;
    const Point goal = raised(spot, step.to.elevation.value_or(level));
    if (auto stood = body_at(encounter, body.size, goal); !stood) {
      stood.error().token = id;
      return std::unexpected{std::move(stood.error())};
    }
    const Ruler ruler = encounter.rules->measures.ruler();
    if (std::optional<Path> path = walk(encounter.board, encounter.map->grid, body, goal, ruler))
      return std::move(*path);
    if (step.force) return Path{{body.foot(), goal}, measure(Point{goal - body.foot()}, ruler)};
    return std::unexpected{Refusal{Reason::no_way, id}};
  };
  return *recall(encounter.memo, describe, make, bytes_of_body);
}

}  // namespace areacast
