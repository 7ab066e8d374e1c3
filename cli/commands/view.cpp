// `areacast view` and `areacast demo`
#include <fmt/format.h>

#include "cli/commands/playback.hpp"
#include "render/window/window.hpp"
#include "sim/files/definitions/built_in.hpp"

namespace areacast::cli {
namespace {

constexpr std::string_view first_example = "crypt";

std::vector<render::Example> examples() {
  std::vector<render::Example> all;
  for (const auto& [name, text] : built_in_examples()) {
    all.insert(name == first_example ? all.begin() : all.end(), {std::string{name}, std::string{text}});
  }
  return all;
}

#ifdef AREACAST_WINDOW
bool can_open_window() { return render::has_display(); }
Exit open_window(const render::WindowOptions& options) {
  return static_cast<Exit>(render::run_window(options));
}
#else
bool can_open_window() { return false; }
Exit open_window(const render::WindowOptions& /*options*/) {
  throw std::runtime_error{
      "this program was built without its window; 'areacast run FILE --picture out.png' draws a picture"};
}
#endif

}  // namespace

Exit view(const std::optional<std::filesystem::path>& file, const std::optional<std::string>& seed) {
  return open_window({file, seed ? std::optional{seed_from(*seed)} : std::nullopt, examples()});
}

Exit demo() {
  const render::Example example = examples().front();
  std::filesystem::path picture = "areacast-demo.png";
  play_back(parse_scenario(example.text, example.name + ".yaml"), {.picture = picture});
  if (can_open_window()) return view({}, {});
  fmt::print("Next, try your own map: areacast area fireball --map YOURS.dd2vtt --at F7 --picture out.png\n");
  return Exit::success;
}

}  // namespace areacast::cli
