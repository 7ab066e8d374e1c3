// The editor's map as drawings, for the GM and for the players.
#pragma once

#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

/// The width in pixels of the band for the names of cells, above the map and left of it.
inline constexpr double names_margin = 20;

/// The floor and the walls, which change only with the board, the storey and the camera.
Drawing backdrop_drawing(const ToolContext& context, const Camera& view, bool for_players);
/// What lies over the backdrop. `zones` caches the outlines of lingering areas from one call to the next.
Drawing gm_overlay(ToolContext& context, ZoneFigures& zones);
Drawing players_overlay(ToolContext& context, const Camera& view, ZoneFigures& zones);
/// Empty if no area is shown.
Drawing side_view_drawing(const ToolContext& context, const Frame& frame);

}  // namespace areacast::render
