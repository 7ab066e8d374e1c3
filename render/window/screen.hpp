// The GM's window: its events, its layout and its frames.
#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <chrono>

#include "render/window/graphics/backdrop.hpp"
#include "render/window/graphics/mesh.hpp"
#include "render/window/panels/panels.hpp"

namespace areacast::render {

class Screen {
 public:
  /// Throws InputError, before any window opens, if the file in `options` cannot be read.
  Screen(const WindowOptions& options, const std::filesystem::path& state_folder, const sf::Vector2u& size,
         double density);

  Workspace& workspace() { return workspace_; }
  /// Takes the events that are waiting, draws if anything has changed, and sleeps until it is time to look
  /// again.
  void tick();
  void handle_event(const sf::Event& event);
  /// The program's own work for a frame: previews, panels and triangles.
  void prepare();
  /// The work of the graphics driver.
  void present();

 private:
  using Clock = std::chrono::steady_clock;

  struct PlayersWindow {
    PlayersWindow(Painter& painter, TextureAtlas& atlas);
    sf::RenderWindow window;
    Backdrop backdrop;
    Mesh mesh;
  };

  /// Returns whether anything has to be drawn.
  bool poll();
  /// One frame of the panels, with an event that may fall through to the map.
  void run_gui_frame(const sf::Event* event);
  void lay_out();
  void move_pointer();
  void route(const sf::Event& event, bool keys_taken);
  void route_wheel(double notches);
  void present_players();
  bool camera_is_moving() const { return Clock::now() - camera_moved_ < std::chrono::milliseconds{140}; }

  double density_;
  Painter painter_;
  TextureAtlas atlas_;
  Workspace workspace_;
  sf::RenderWindow window_;
  Gui gui_;
  Backdrop backdrop_;
  Mesh map_mesh_;
  Mesh side_mesh_;
  std::optional<PlayersWindow> players_;
  PanelState panel_state_;
  Layout layout_;

  std::optional<Pixel> pointer_;  ///< none while the pointer is outside the window
  bool pointer_moved_ = false;
  bool pressing_ = false;     ///< the left button went down on the map
  std::optional<Pixel> pan_;  ///< where the pointer last was, with another button down on the map
  double pan_distance_ = 0;   ///< pixels since that button went down
  int frames_needed_ = 3;     ///< frames that the panels still need to find their sizes
  std::string title_;
  Camera last_camera_;
  Clock::time_point camera_moved_;
  Clock::time_point last_gui_frame_ = Clock::now();
  Clock::time_point last_watch_;
  Clock::time_point last_drawn_;
};

}  // namespace areacast::render
