// An encounter, and what a step did to it, as a picture file. It needs no display.
#pragma once

#include <filesystem>

#include "render/scene/sheet.hpp"

namespace areacast::render {

using PictureOptions = SheetOptions;

/// Writes PNG, SVG or PDF, by the extension of `out`. The file is replaced whole or not at all; a failure is
/// a std::runtime_error with words for the user. `played` is the step to show, and may be null.
/// Returns warnings, such as for art that cannot be read, none of which stops the picture.
std::vector<std::string> write_picture(const std::filesystem::path& out, const Encounter& after,
                                       const Played* played, const PictureOptions& options);

}  // namespace areacast::render
