// Where a token would stand, and the path that it would walk.
#pragma once

#include <expected>

#include "sim/rules/encounter.hpp"

namespace areacast {

/// The spot that a step puts the middle of its token's base on.
Plan spot_for(const Encounter& encounter, const step::Place& step);

/// The body of a token whose base is put at `foot`. It is refused if a solid leaves it no room.
std::expected<std::shared_ptr<const Body>, Refusal> body_at(
    const Encounter& encounter, Size size, const Point& foot,
    const std::optional<Plan>& came_from = std::nullopt);

/// How the token would walk to a spot. A flyer keeps its height, and any other token follows the floor.
std::expected<Path, Refusal> path_for(const Encounter& encounter, const step::Move& step);

}  // namespace areacast
