// Dear ImGui on an SFML window: its input, fonts and theme. What differs between ImGui's versions is here.
#pragma once

#include <imgui.h>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Window/Event.hpp>

#include "render/scene/core/drawing.hpp"

namespace areacast::render {

class Gui {
 public:
  /// A GL context has to be current. `density` is the screen's pixels for each of the layout's.
  explicit Gui(double density);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// A frame has to pass after each press and each release, or ImGui misses it.
  static void handle_event(const sf::Event& event, double density);
  void begin_frame(const Pixel& size, double seconds) const;
  static void draw(sf::RenderTarget& target);

 private:
  double density_;
};

inline ImVec4 gui_colour(Colour colour) {
  return ImColor{colour.red, colour.green, colour.blue, colour.alpha};
}
inline ImVec2 gui_point(const Pixel& pixel) {
  return {static_cast<float>(pixel.x()), static_cast<float>(pixel.y())};
}

/// As of the last frame.
bool key_pressed(sf::Keyboard::Key key);

}  // namespace areacast::render
