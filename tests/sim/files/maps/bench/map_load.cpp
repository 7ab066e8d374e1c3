// Times loading a 30 MB map against parsing its JSON: one that is mostly image, and one that is all walls.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "sim/files/maps/read_map.hpp"

namespace areacast::maps {
namespace {

constexpr std::size_t file_bytes = 30'000'000;

/// The sides of a maze's cells, with each end up to two pixels astray, so that most joints need a weld.
template <class Write>
std::string maze(int count, Write&& write) {
  std::mt19937 random{1};
  const auto near = [&](int cells) { return cells * 100 + static_cast<int>(random() % 5) - 2; };
  const int side = static_cast<int>(std::sqrt(count));
  std::string text;
  for (int i = 0; i < count; ++i) {
    const int down = static_cast<int>(random() % 2);
    const std::array ends{near(i % side), near(i / side), near(i % side + 1 - down), near(i / side + down)};
    if (i > 0) text += ',';
    text += write(ends);
  }
  return text;
}

std::string image_map() {
  const std::string walls = maze(5000, [](const std::array<int, 4>& c) {
    return fmt::format(R"([{{"x":{},"y":{}}},{{"x":{},"y":{}}}])", c[0] / 100.0, c[1] / 100.0, c[2] / 100.0,
                       c[3] / 100.0);
  });
  return fmt::format(
      R"({{"resolution":{{"map_size":{{"x":72,"y":72}}}},"line_of_sight":[{}],"image":"iVBORw0KGgoA{}"}})",
      walls, std::string(file_bytes - walls.size(), 'A'));
}

std::string wall_map() {
  const std::string walls = maze(155'000, [](const std::array<int, 4>& c) {
    return fmt::format(
        R"({{"_id":"0123456789abcdef","c":[{}],"light":20,"sight":20,"sound":20,"move":20,"dir":0,)"
        R"("door":0,"ds":0,"threshold":{{"light":null,"sight":null,"sound":null}},"flags":{{}}}})",
        fmt::join(c, ","));
  });
  return fmt::format(R"({{"width":40000,"height":40000,"padding":0,"grid":{{"size":100}},"walls":[{}]}})",
                     walls);
}

template <class StepContext>
double milliseconds(StepContext&& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void compare(std::string_view name, const std::string& text) {
  const auto path =
      std::filesystem::temp_directory_path() / fmt::format("areacast-bench-{}.json", std::random_device{}());
  std::ofstream{path, std::ios::binary} << text;
  double parse = INFINITY;
  double load = INFINITY;
  for (int round = 0; round < 5; ++round) {
    parse = std::min(parse, milliseconds([&] { return nlohmann::json::parse(text).size(); }));
    load = std::min(load, milliseconds([&] { read_map(Node::scalar(path.string(), {}), {}); }));
  }
  std::filesystem::remove(path);
  fmt::print("{:<24} {:.1f} MB  parse {:.0f} ms  load {:.0f} ms  {:.2f}x\n", name,
             static_cast<double>(text.size()) / 1e6, parse, load, load / parse);
}

}  // namespace
}  // namespace areacast::maps

int main() try {
  areacast::maps::compare("5,000 walls and an image", areacast::maps::image_map());
  areacast::maps::compare("155,000 walls", areacast::maps::wall_map());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
