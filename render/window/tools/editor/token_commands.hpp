// Commands on the selected token. Each adds one step, or does nothing if no token is selected.
#pragma once

#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

/// The smallest first.
inline constexpr std::array token_sizes{Size::tiny,  Size::small, Size::medium,
                                        Size::large, Size::huge,  Size::gargantuan};

void set_selected_elevation(ToolContext& context, Coord height);
/// A notch is a cell.
void raise_selected(ToolContext& context, int notches);
/// A notch is a size.
void resize_selected(ToolContext& context, int notches);
void remove_selected(ToolContext& context);
/// Selects the copy.
void duplicate_selected(ToolContext& context);

}  // namespace areacast::render
