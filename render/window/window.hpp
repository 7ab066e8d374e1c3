// The window that a GM runs a fight in.
#pragma once

#include "render/window/tools/options.hpp"

namespace areacast::render {

/// Whether there is a display to open a window on.
bool has_display();

/// Returns the exit status once the window is closed. A `file` that cannot be read is an InputError, and
/// having no display is a std::runtime_error that says so.
int run_window(const WindowOptions& options);

}  // namespace areacast::render
