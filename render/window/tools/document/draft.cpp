#include "render/window/tools/document/draft.hpp"

#include <fmt/format.h>

#include <random>

#include "sim/files/definitions/includes.hpp"
#include "sim/files/maps/images/images.hpp"
#include "sim/files/scenario.hpp"

namespace areacast::render {
namespace {

namespace fs = std::filesystem;

Seed fresh_seed() { return Seed{std::random_device{}() % 1'000'000}; }

}  // namespace

std::string scenario_for_image(const fs::path& image, double pixels_per_cell, double offset_x,
                               double offset_y) {
  return fmt::format(
      "title: {}\ninclude: [srd]\nmap:\n  file: {}\n  pixels_per_cell: {:.2f}\n  offset: [{:.1f}, {:.1f}]\n",
      yaml_scalar(image.stem().string()), yaml_scalar(image.filename().string()), pixels_per_cell, offset_x,
      offset_y);
}

Draft draft_of_file(const fs::path& file) {
  const fs::path whole = fs::absolute(file).lexically_normal();
  if (!is_map_file(file)) {
    const std::string text = read_file(file, scenario_bytes_limit);
    return {.file = whole, .titled = true, .base = text, .on_disk = text};
  }
  Draft draft{.file = fs::path{whole}.replace_extension(".yaml"),
              .base = scenario_for_map(whole.filename()),
              .seed = fresh_seed()};
  if (maps::is_image_file(whole)) draft.image = whole;
  return draft;
}

Draft draft_of_text(const std::string& name, std::string text) {
  return {.file = fs::current_path() / (key_form(name) + ".yaml"), .base = std::move(text)};
}

Draft blank_draft(int columns, int rows, std::string_view grid) {
  Draft draft = draft_of_text(
      "encounter", fmt::format("include: [srd]\nmap:\n  size: [{}, {}]\n  grid: {}\n", columns, rows, grid));
  draft.seed = fresh_seed();
  return draft;
}

}  // namespace areacast::render
