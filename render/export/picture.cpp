#include "render/export/picture.hpp"

#include "render/export/painter.hpp"

namespace areacast::render {

std::vector<std::string> write_picture(const std::filesystem::path& out, const Encounter& after,
                                       const Played* played, const PictureOptions& options) {
  Painter painter;
  painter.write(out, sheet_of(after, played, options, painter));
  return painter.take_warnings();
}

}  // namespace areacast::render
