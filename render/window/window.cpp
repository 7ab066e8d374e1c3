#include "render/window/window.hpp"

#include "render/window/display.hpp"
#include "render/window/screen.hpp"

namespace areacast::render {

bool has_display() { return display_density().has_value(); }

int run_window(const WindowOptions& options) {
  const std::optional<double> density = display_density();
  if (!density) {
    throw std::runtime_error(
        "there is no display to open a window on; 'areacast run FILE --picture OUT.png' needs none");
  }
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  const auto side = [&](double wanted, unsigned most) {
    return static_cast<unsigned>(std::min(wanted * *density, most * 0.9));
  };
  Screen screen{
      options, StateFolder::usual_folder(), {side(1600, desktop.width), side(900, desktop.height)}, *density};
  while (!screen.workspace().finished) screen.tick();
  return 0;
}

}  // namespace areacast::render
