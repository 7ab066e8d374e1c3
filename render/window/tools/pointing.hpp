// What the pointer means on the map: where it snaps, and what it is over.
#pragma once

#include "render/scene/map/stage.hpp"

namespace areacast::render {

/// `grid` takes corners and centres alike, whichever is nearer.
enum class Snap { grid, corners, centres, free };

Plan snapped(const Grid& grid, const Plan& spot, Snap snap);

/// `target` at height `z`, or a point just short of it if a wall is on it or between it and `pointer`. So an
/// origin is on the side of a wall that the pointer is on.
Plan on_side_of(const Board& board, const Plan& pointer, const Plan& target, Coord z);

/// The middle of the footprint of a token that is dropped at `spot`.
Plan snapped_foot(const Grid& grid, const Plan& spot, Size size, Snap snap);

/// The token on top at `spot`.
std::optional<TokenId> token_at(const Stage& stage, const Plan& spot);

/// The nearest obstruction within a few pixels of `spot`; with `openings`, only a door, window or curtain.
std::optional<ObstructionId> obstruction_at(const Stage& stage, const Plan& spot, bool openings);

/// The nearest corner of an obstruction within a few pixels, so that a new wall joins it with no gap.
std::optional<Plan> joint_at(const Stage& stage, const Plan& spot);

}  // namespace areacast::render
