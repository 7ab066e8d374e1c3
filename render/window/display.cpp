#include "render/window/display.hpp"

#include <X11/Xlib.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace areacast {

std::optional<double> display_density() {
  // The connection is kept, because a bare X server resets when its last client leaves.
  static Display* const display = XOpenDisplay(nullptr);
  if (display == nullptr) return std::nullopt;
  const auto number = [](const char* text) { return text != nullptr ? std::strtod(text, nullptr) : 0; };
  const double asked = number(std::getenv("AREACAST_SCALE"));
  const double density = asked > 0 ? asked : number(XGetDefault(display, "Xft", "dpi")) / 96;
  return density > 1 ? std::min(4.0, std::round(density * 4) / 4) : 1;
}

}  // namespace areacast
