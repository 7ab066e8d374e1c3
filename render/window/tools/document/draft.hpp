// A GM's work as plain data: a scenario's text, and the steps added to it.
#pragma once

#include "render/window/tools/document/splice.hpp"

namespace areacast::render {

struct Draft {
  /// Where the draft is saved. An untitled draft has a name here too, which its paths are relative to.
  std::filesystem::path file;
  bool titled = false;
  std::string base;     ///< the scenario as it was opened
  std::string on_disk;  ///< what the file held when it was last read or written
  std::optional<Seed> seed;
  std::filesystem::path image;  ///< set while `base` is only a plain image, whose grid can be lined up

  struct Added {
    Insertion step;
    bool saved = false;  ///< `on_disk` holds the step
  };
  std::vector<Added> added;  ///< in the order in which they are played
};

/// A scenario, or an untitled one on a map or an image. Throws InputError if the file cannot be read.
Draft draft_of_file(const std::filesystem::path& file);
Draft draft_of_text(const std::string& name, std::string text);
Draft blank_draft(int columns, int rows, std::string_view grid);

/// The text of a scenario on a plain image. `offset` is the pixel at the grid's north-west corner.
std::string scenario_for_image(const std::filesystem::path& image, double pixels_per_cell, double offset_x,
                               double offset_y);

}  // namespace areacast::render
