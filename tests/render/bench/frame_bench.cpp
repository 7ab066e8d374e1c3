// What a frame of the real window costs at 1600x900, with 5,000 walls, 200 tokens and a 60-ft area that
// follows the pointer with no snapping, so that every frame places it anew. It needs a display.
#include <GL/gl.h>
#include <fmt/format.h>

#include <ctime>
#include <numbers>

#include "render/window/screen.hpp"
#include "render/window/window.hpp"

namespace areacast::render {
namespace {

using Clock = std::chrono::steady_clock;

/// Rooms with doorways and rubble, on 120 by 90 cells.
std::string crowded_scenario() {
  Dice dice{Seed{1}};
  std::string text = "map:\n  size: [120, 90]\n  walls:\n";
  int walls = 0;
  const auto wall = [&](double x, double y, double across, double down) {
    text += fmt::format("    - {{points: [[{}, {}], [{}, {}]]}}\n", x, y, x + across, y + down);
    ++walls;
  };
  for (int line = 10; line < 120; line += 10) {
    for (int cell = 0; cell < 120; ++cell) {
      if (cell < 90 && dice.roll(4) > 1) wall(line * 5, cell * 5, 0, 5);
      if (line < 90 && dice.roll(4) > 1) wall(cell * 5, line * 5, 5, 0);
    }
  }
  while (walls < 5000) {
    const double x = 3 + dice.roll(5900) / 10.0;
    const double y = 3 + dice.roll(4400) / 10.0;
    for (const auto& [corner_x, corner_y, across, down] :
         {std::array{0, 0, 2, 0}, {2, 0, 0, 2}, {2, 2, -2, 0}, {0, 2, 0, -2}}) {
      if (walls < 5000) wall(x + corner_x, y + corner_y, across, down);
    }
  }
  text +=
      "features:\n"
      "  blast: {area: {shape: sphere, radius: 60}, save: {ability: dex, dc: 15, success: half}, damage: 8d6 "
      "fire}\n"
      "  breath: {area: {shape: cone, length: 60}, save: {ability: dex, dc: 15, success: half}, damage: 8d6 "
      "cold}\n"
      "tokens:\n";
  for (int token = 0; token < 200; ++token) {
    const Cell cell{30 + token % 20 * 3 + dice.roll(3) - 1, 25 + token / 20 * 4 + dice.roll(4) - 1};
    text += fmt::format("  - {{id: orc{}, at: {}, hp: 30, team: {}}}\n", token, cell_name(cell),
                        token % 9 == 0 ? "party" : "monsters");
  }
  return text;
}

double milliseconds(Clock::duration time) { return std::chrono::duration<double, std::milli>(time).count(); }

double percentile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void follow_pointer(Screen& screen, const char* feature, double cell) {
  constexpr int frames = 240;
  MapEditor& editor = screen.workspace().editor();
  editor.fit();
  if (cell > 0) editor.camera.zoom_to(cell, editor.camera.frame.middle());
  editor.snap = Snap::free;
  editor.tool<CastTool>().aim_feature(editor.document.library().feature(feature));
  for (const Clock::time_point end = Clock::now() + std::chrono::milliseconds{600}; Clock::now() < end;)
    screen.tick();

  std::vector<double> own;
  std::vector<double> whole;
  for (int frame = 0; frame < frames; ++frame) {
    const double angle = 2 * std::numbers::pi * frame / frames;
    const Pixel at = editor.camera.frame.middle() + Pixel{220 * std::cos(angle), 150 * std::sin(angle)};
    sf::Event event{};
    event.type = sf::Event::MouseMoved;
    event.mouseMove = {static_cast<int>(at.x()), static_cast<int>(at.y())};
    const Clock::time_point start = Clock::now();
    screen.handle_event(event);
    screen.prepare();
    own.push_back(milliseconds(Clock::now() - start));
    screen.present();
    glFinish();
    whole.push_back(milliseconds(Clock::now() - start));
  }
  fmt::print(
      "{:7} {:3.0f} px cells: own work {:.2f} ms (95%: {:.2f}), whole frame {:.1f} ms, {:.0f} frames a "
      "second\n",
      feature, editor.camera.cell, percentile(own, 0.5), percentile(own, 0.95), percentile(whole, 0.5),
      1000 / percentile(whole, 0.5));
}

void rest(Screen& screen) {
  const auto idle = [&](int seconds) {
    const std::clock_t before = std::clock();
    for (const Clock::time_point end = Clock::now() + std::chrono::seconds{seconds}; Clock::now() < end;)
      screen.tick();
    return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds;
  };
  idle(3);
  fmt::print("at rest: {:.2f}% of a core\n", 100 * idle(4));
}

}  // namespace
}  // namespace areacast::render

int main() try {
  using namespace areacast;
  using namespace areacast::render;
  if (!has_display()) throw std::runtime_error("there is no display; run this through xvfb-run");
  Screen screen{{.examples = {{"crowd", crowded_scenario()}}},
                std::filesystem::temp_directory_path() / "areacast-frame-bench",
                {1600, 900},
                1};
  screen.tick();
  fmt::print("{}; medians of 240 frames\n", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
  for (const char* feature : {"blast", "breath"}) {
    for (const double cell : {0.0, 30.0}) follow_pointer(screen, feature, cell);
  }
  rest(screen);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
