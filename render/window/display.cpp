#include "render/window/display.hpp"

#if !defined(__APPLE__) && !defined(_WIN32)
#include <X11/Xlib.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace areacast::render {
namespace {

double number(const char* text) { return text != nullptr ? std::strtod(text, nullptr) : 0; }

std::optional<double> desktop_density() {
#if defined(__APPLE__) || defined(_WIN32)
  return 1;
#else
  // The connection is kept, because a bare X server resets when its last client leaves.
  static Display* const display = XOpenDisplay(nullptr);
  if (display == nullptr) return std::nullopt;
  return number(XGetDefault(display, "Xft", "dpi")) / 96;
#endif
}

}  // namespace

std::optional<double> display_density() {
  const std::optional<double> usual = desktop_density();
  if (!usual) return std::nullopt;
  const double asked = number(std::getenv("AREACAST_SCALE"));
  const double density = asked > 0 ? asked : *usual;
  return density > 1 ? std::min(4.0, std::round(density * 4) / 4) : 1;
}

}  // namespace areacast::render
