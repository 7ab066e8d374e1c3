// The text beside the pointer, and the marks that go with it.
#pragma once

#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

/// Draws the tool's marks at the pointer and explains what the pointer is on. A warning takes the place of
/// the text.
void draw_tooltip(Drawing& drawing, Stage& stage, const ToolContext& context);

/// Whether the area stays put while the pointer moves.
inline bool is_area_pinned(Hover hover) { return hover == Hover::best_place || hover == Hover::pinned_area; }

}  // namespace areacast::render
