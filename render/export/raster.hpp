// Pictures in memory.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace areacast::render {

/// Row by row. A pixel is 0xAARRGGBB with the colour premultiplied, as Cairo has it.
struct Raster {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;

  Raster() = default;
  Raster(int across, int down)
      : width(across), height(down), pixels(static_cast<std::size_t>(across) * down) {}

  /// Half as wide and half as high, each rounded up.
  Raster halved() const;
};

/// Reads PNG, JPEG or WebP. Throws std::runtime_error, with words for the user.
Raster decode_image(std::string_view bytes);

}  // namespace areacast::render
