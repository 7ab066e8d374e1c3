#include "render/export/upright.hpp"

namespace areacast::render {

Raster upright(Raster stored, maps::Orientation turn) {
  if (!turn.mirrored_across && !turn.mirrored_down && !turn.transposed) return stored;
  const std::size_t width = stored.width;
  const std::size_t height = stored.height;
  Raster shown = turn.transposed ? Raster{stored.height, stored.width} : Raster{stored.width, stored.height};
  for (std::size_t row = 0; row < height; ++row) {
    const std::size_t y = turn.mirrored_down ? height - 1 - row : row;
    for (std::size_t column = 0; column < width; ++column) {
      const std::size_t x = turn.mirrored_across ? width - 1 - column : column;
      shown.pixels[turn.transposed ? x * height + y : y * width + x] = stored.pixels[row * width + column];
    }
  }
  return shown;
}

}  // namespace areacast::render
