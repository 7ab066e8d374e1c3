// Sends the window's events to the panels, the keys or the map.
#include "render/window/panels/keys.hpp"
#include "render/window/screen.hpp"

namespace areacast::render {

void Screen::handle_event(const sf::Event& event) {
  Gui::handle_event(event, density_);
  switch (event.type) {
    case sf::Event::MouseMoved:
      pointer_ = Pixel{event.mouseMove.x, event.mouseMove.y} / density_;
      pointer_moved_ = true;
      return;
    case sf::Event::MouseLeft:
      pointer_.reset();
      pointer_moved_ = true;
      return;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
      pointer_ = Pixel{event.mouseButton.x, event.mouseButton.y} / density_;
      pointer_moved_ = true;
      break;
    default: break;
  }
  if (event.type == sf::Event::KeyPressed || event.type == sf::Event::MouseButtonPressed)
    workspace_.status.clear();
  run_gui_frame(&event);
  // A popup or a field that the event opens has to be there before the next event comes.
  run_gui_frame(nullptr);
  frames_needed_ = 3;
}

void Screen::move_pointer() {
  MapEditor& editor = workspace_.editor();
  if (pan_ && pointer_) {
    editor.camera.corner += *pointer_ - *pan_;
    pan_distance_ += (*pointer_ - *pan_).norm();
    pan_ = pointer_;
  }
  if (pointer_ && (pressing_ || (layout_.map.contains(*pointer_) && !ImGui::GetIO().WantCaptureMouse))) {
    editor.move(*pointer_);
  } else if (!pressing_) {
    editor.leave();
  }
}

void Screen::route_wheel(double notches) {
  MapEditor& editor = workspace_.editor();
  const ImGuiIO& io = ImGui::GetIO();
  const int whole = notches > 0 ? 1 : -1;
  const bool casting = editor.is_using<CastTool>();
  if (casting && io.KeyShift) {
    editor.tool<CastTool>().aiming.turn_by(-whole);
  } else if (casting && io.KeyCtrl) {
    editor.active_tool().raise(whole);
  } else if (casting && io.KeyAlt) {
    editor.tool<CastTool>().aiming.tilt_by(whole);
  } else {
    editor.zoom(notches, *pointer_);
  }
}

void Screen::route(const sf::Event& event, bool keys_taken) {
  constexpr double click_slack = 6;
  MapEditor& editor = workspace_.editor();
  const bool on_map = pointer_ && layout_.map.contains(*pointer_) && !ImGui::GetIO().WantCaptureMouse;
  switch (event.type) {
    case sf::Event::Closed: workspace_.quit(); break;
    case sf::Event::KeyPressed:
      if (!keys_taken) handle_key(workspace_, event.key);
      break;
    case sf::Event::TextEntered:
      if (!keys_taken) handle_text(workspace_, event.text.unicode);
      break;
    case sf::Event::MouseWheelScrolled:
      if (on_map && event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
        route_wheel(event.mouseWheelScroll.delta);
      break;
    case sf::Event::MouseButtonPressed:
      if (!on_map) break;
      if (workspace_.palette) {
        workspace_.palette.reset();
      } else if (event.mouseButton.button == sf::Mouse::Left) {
        pressing_ = true;
        editor.press(ImGui::GetIO().KeyShift);
      } else {
        pan_ = pointer_;
        pan_distance_ = 0;
      }
      break;
    case sf::Event::MouseButtonReleased:
      if (event.mouseButton.button == sf::Mouse::Left) {
        if (std::exchange(pressing_, false)) editor.release();
      } else if (std::exchange(pan_, std::nullopt) && pan_distance_ < click_slack &&
                 event.mouseButton.button == sf::Mouse::Right) {
        editor.right_click();
      }
      break;
    default: break;
  }
}

}  // namespace areacast::render
