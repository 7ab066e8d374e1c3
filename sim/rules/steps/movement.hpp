// Tokens on the board: standing, walking and being pushed, and the board changing round them.
#pragma once

#include <span>

#include "sim/rules/steps/step_context.hpp"

namespace areacast {

/// The body of a token whose base is put at `foot`; a refusal if a solid leaves it no room.
std::variant<std::shared_ptr<const Body>, Refusal> body_at(
    const Encounter& encounter, Size size, const Point& foot,
    const std::optional<Plan>& came_from = std::nullopt);

void set_body(Encounter& encounter, TokenId id, std::shared_ptr<const Body> body);

/// How the token would walk to a spot, staying as high as it is unless it has a floor to follow.
std::variant<Path, Refusal> path_for(const Encounter& encounter, const step::Move& step);

/// Pushes a token straight away from the casting's origin or user. Gives how far it went.
Length push_away(const StepContext& context, TokenId token, const Casting& casting, const PlacedArea* area);

/// Stands the tokens near an obstruction with these points again, and brings the zones up to date.
void board_changed(const StepContext& context, std::span<const Plan> points);

void perform(const StepContext& context, const step::Place& step);
void perform(const StepContext& context, const step::Move& step);

}  // namespace areacast
