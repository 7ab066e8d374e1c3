#include "render/window/screen.hpp"

#include <thread>

namespace areacast::render {
namespace {

sf::Color screen_colour(Colour colour) { return {colour.red, colour.green, colour.blue}; }

}  // namespace

Screen::PlayersWindow::PlayersWindow(Painter& painter, TextureAtlas& atlas)
    : window({1280, 720}, "areacast: players"), backdrop(painter, atlas.density(), true), mesh(atlas) {}

Screen::Screen(const WindowOptions& options, const std::filesystem::path& state_folder,
               const sf::Vector2u& size, double density)
    : density_(density),
      atlas_(painter_, density),
      workspace_(options, state_folder, painter_, atlas_),
      window_({size.x, size.y}, "areacast"),
      gui_(density),
      backdrop_(painter_, density, false),
      map_mesh_(atlas_),
      side_mesh_(atlas_) {
  // With no window manager to place it, SFML's own centring leaves it half off the screen.
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  window_.setPosition(sf::Vector2i{sf::Vector2u{desktop.width - std::min(size.x, desktop.width),
                                                desktop.height - std::min(size.y, desktop.height)} /
                                   2U});
  lay_out();
}

// SFML can wait on only one window, and with no time limit, so this looks for events, less often at rest.
void Screen::tick() {
  using namespace std::chrono_literals;
  const Clock::time_point start = Clock::now();
  if (poll()) {
    prepare();
    present();
    last_drawn_ = start;
  }
  std::this_thread::sleep_until(start + (start - last_drawn_ < 2s ? 8ms : 50ms));
}

bool Screen::poll() {
  if (panel_state_.lab.worker.collect()) frames_needed_ = 3;
  workspace_.run_command([&] {
    if (workspace_.editor().tool<CastTool>().collect_search()) frames_needed_ = 3;
  });
  bool changed = frames_needed_ > 0;
  for (sf::Event event{}; !workspace_.finished && window_.pollEvent(event); changed = true)
    handle_event(event);
  for (sf::Event event{}; players_ && players_->window.pollEvent(event); changed = true) {
    if (event.type == sf::Event::Closed) workspace_.players_window = false;
  }
  if (Clock::now() - last_watch_ > std::chrono::milliseconds{400}) {
    last_watch_ = Clock::now();
    workspace_.run_command([&] {
      if (workspace_.watch_files()) frames_needed_ = 3;
    });
  }
  return changed || (!backdrop_.is_sharp(workspace_.editor().camera) && !camera_is_moving());
}

void Screen::lay_out() {
  constexpr double menu = 27;
  constexpr double tools = 40;
  constexpr double status = 33;
  const Pixel size = (Pixel{window_.getSize().x, window_.getSize().y} / density_).cwiseMax(Pixel{640, 400});
  const double right = std::floor(size.x()) - 336;
  const double roster = panel_state_.roster && size.x() >= 1100 ? 252 : 0;
  const double left = panel_state_.lab.open ? std::min(656.0, right - 100) : roster;
  const double top = menu + tools;
  const double bottom = std::floor(size.y()) - status;
  const ShownStep* shown = workspace_.editor().shown_step();
  const bool side = panel_state_.side_view && size.y() >= 640 && shown != nullptr && shown->figure;
  const double split = bottom - (side ? 190 : 0);
  layout_ = {.tools = {{0, menu}, {size.x(), top}},
             .roster = {{0, top}, {left, bottom}},
             .action = {{right, top}, {size.x(), split}},
             .side_view = {{right, split}, {size.x(), bottom}},
             .status = {{0, bottom}, size},
             .map = {{left + names_margin, top + names_margin}, {right, bottom}}};
  Camera& camera = workspace_.editor().camera;
  if (camera.frame != layout_.map) {
    // A view that showed the whole map goes on doing so.
    const Camera before = camera;
    workspace_.editor().fit();
    workspace_.wants_fit |= camera == before;
    camera = {layout_.map, before.corner + layout_.map.middle() - before.frame.middle(), before.cell};
  }
  if (std::exchange(workspace_.wants_fit, false)) {
    workspace_.editor().fit();
    last_camera_ = camera;
  }
}

void Screen::run_gui_frame(const sf::Event* event) {
  const Clock::time_point now = Clock::now();
  const Pixel size = Pixel{window_.getSize().x, window_.getSize().y} / density_;
  atlas_.make_room();
  gui_.begin_frame(size, std::chrono::duration<double>(now - std::exchange(last_gui_frame_, now)).count());
  const bool keys_taken = ImGui::GetIO().WantTextInput || workspace_.dialog != Dialog::none;
  lay_out();
  if (std::exchange(pointer_moved_, false)) move_pointer();
  workspace_.editor().refresh();
  lay_out();

  Panels panels{workspace_, workspace_.editor(), atlas_, panel_state_};
  const bool lab_is_open = panel_state_.lab.open;  // as it was laid out
  menu_bar(panels);
  tool_bar(panels, layout_.tools);
  if (layout_.roster.size().x() > 0) (lab_is_open ? lab_panel : roster_panel)(panels, layout_.roster);
  action_panel(panels, layout_.action);
  status_bar(panels, layout_.status);
  map_notices(panels, layout_.map);
  dialogs(panels);
  ImGui::Render();

  workspace_.editor().hovered_row = panels.hovered_row;
  for (const auto& command : panels.commands) workspace_.run_command([&] { command(workspace_); });
  if (!panels.commands.empty()) frames_needed_ = 3;
  if (event != nullptr) workspace_.run_command([&] { route(*event, keys_taken); });
  workspace_.autosave();
  if (workspace_.editor().camera != last_camera_ && !workspace_.wants_fit) camera_moved_ = now;
  last_camera_ = workspace_.editor().camera;
}

void Screen::prepare() {
  // A slider that is held asks for more frames for ever, so there is a limit.
  for (int frame = 0; frame == 0 || (frames_needed_ > 0 && frame < 3); ++frame) {
    pointer_moved_ |= frames_needed_ > 0;
    frames_needed_ = std::max(0, frames_needed_ - 1);
    run_gui_frame(nullptr);
  }
  MapEditor& editor = workspace_.editor();
  editor.refresh();
  backdrop_.update(editor, editor.camera, camera_is_moving());
  map_mesh_.build(editor.overlay(), {layout_.map.low - Pixel::Constant(names_margin), layout_.map.high});
  const Frame side = layout_.side_view;
  side_mesh_.build(side.size().y() > 0 ? side_view_drawing(editor, side.grown(-12)) : Drawing{}, side);
}

void Screen::present() {
  if (const std::string title = workspace_.title() + " - areacast"; std::exchange(title_, title) != title) {
    window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
  }
  window_.clear(screen_colour(theme::panel));
  backdrop_.draw(window_, workspace_.editor().camera);
  map_mesh_.draw(window_);
  side_mesh_.draw(window_);
  Gui::draw(window_);
  window_.display();
  present_players();
}

void Screen::present_players() {
  if (!workspace_.players_window) {
    players_.reset();
    window_.setActive();
    return;
  }
  if (!players_) players_.emplace(painter_, atlas_);
  MapEditor& editor = workspace_.editor();
  sf::RenderWindow& window = players_->window;
  const Rect whole = editor.shown().map->grid.extent();
  const Rect seen = editor.camera.seen();
  const Frame frame{{0, 0}, Pixel{window.getSize().x, window.getSize().y} / density_};
  // The players see no more of the map than the GM has in view.
  const Rect part{whole.nearest(seen.low), whole.nearest(seen.high)};
  Camera camera = Camera::fitting(part, frame, 400);
  camera.frame = Frame{camera(part).low.array().floor(), camera(part).high.array().floor() + 1}.within(frame);
  players_->backdrop.update(editor, camera, camera_is_moving());
  players_->mesh.build(editor.overlay_for_players(camera), camera.frame);
  window.clear(screen_colour(theme::page));
  players_->backdrop.draw(window, camera);
  players_->mesh.draw(window);
  window.display();
  window_.setActive();
}

}  // namespace areacast::render
