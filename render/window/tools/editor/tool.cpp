#include "render/window/tools/editor/tool.hpp"

#include "render/window/tools/editor/token_commands.hpp"

namespace areacast::render {

void Tool::raise(int notches) { raise_selected(context_, notches); }

void Tool::resize(int notches) { resize_selected(context_, notches); }

void Tool::document_reloaded() { context_.use_default_tool(); }

}  // namespace areacast::render
