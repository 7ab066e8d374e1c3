// An upright slice through an area's origin, with the walls, roofs and tokens that heights decide about.
#pragma once

#include "render/scene/map/token_marks.hpp"

namespace areacast::render {

/// Fills `frame`. The slice runs along `direction`, seen from above, and from left to right on the page.
void draw_side_view(Drawing& drawing, const Stage& stage, const PlacedArea& area,
                    const Eigen::Vector2d& direction, std::span<const Badge> badges, const Frame& frame);

}  // namespace areacast::render
