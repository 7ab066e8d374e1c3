#include "render/window/window.hpp"

#include <thread>

#include "render/window/display.hpp"
#include "render/window/screen.hpp"

namespace areacast {

bool has_display() { return display_density().has_value(); }

int run_window(const WindowOptions& options) {
  using namespace std::chrono_literals;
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
      options, Keeping::usual_folder(), {side(1600, desktop.width), side(900, desktop.height)}, *density};
  // SFML can wait on only one window, and with no time limit, so this looks for events, less often at rest.
  auto last_change = std::chrono::steady_clock::now();
  while (!screen.workspace().finished) {
    const auto start = std::chrono::steady_clock::now();
    if (screen.poll()) {
      screen.prepare();
      screen.present();
      last_change = start;
    }
    std::this_thread::sleep_until(start + (start - last_change < 2s ? 8ms : 40ms));
  }
  return 0;
}

}  // namespace areacast
