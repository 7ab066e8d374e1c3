// Paints drawings with Cairo and Pango, to memory or to a file. It needs no display.
#pragma once

#include <filesystem>

#include "render/export/raster.hpp"
#include "render/scene/core/drawing.hpp"

namespace areacast::render {

/// Keeps the map art that it has decoded, so hold on to one. Not for use from several threads at once.
class Painter : public PaintBackend {
 public:
  Painter();
  ~Painter() override;

  Pixel measure(const mark::Text& text) override;
  bool can_show(const std::shared_ptr<const MapArt>& art) override;

  /// `density` is the raster's pixels for each of the drawing's.
  Raster paint(const Drawing& drawing, double density = 1);

  /// Writes PNG, SVG or PDF, by the extension of `out`; `density` counts for PNG, and for art in the others.
  /// The file is replaced whole or not at all. Throws std::runtime_error, with words for the user.
  void write(const std::filesystem::path& out, const Drawing& drawing, double density = 1.5);

  /// What has gone wrong since the last call, such as art that cannot be read.
  std::vector<std::string> take_warnings();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace areacast::render
