// What the pointer means on the map: where it snaps, and what it is over.
#pragma once

#include "render/scene/map/stage.hpp"

namespace areacast::render {

/// `grid` takes corners and centres alike, whichever is nearer.
enum class Snap { grid, corners, centres, free };

struct Pointer {
  Plan spot = Plan::Zero();
  std::optional<TokenId> token;  ///< under the pointer
  Coord floor = 0;               ///< the bottom of the storey that is shown
  Snap snap = Snap::grid;
};

Plan snapped(const Grid& grid, const Plan& spot, Snap snap);

/// Keeps an origin on the pointer's side of a wall. Returns `target`, or a spot just short of any wall that
/// at height `z` lies on `target` or between `target` and `pointer`.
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
