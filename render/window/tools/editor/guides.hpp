// The lines and distances that tools show while the GM drags or draws.
#pragma once

#include "render/scene/map/stage.hpp"

namespace areacast::render {

/// A line with a dot at each end, dashed if it is `blocked`.
void draw_guide(Drawing& drawing, const Polyline& line, bool blocked = false);

/// A level distance by the table's rule for diagonals, such as `25 ft`.
std::string distance_text(const Plan& from, const Plan& to, const Encounter& encounter);

}  // namespace areacast::render
