#include "render/export/raster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "sim/files/maps/images/codecs.hpp"

namespace areacast::render {
namespace {

/// Decoding takes 4 bytes a pixel, so this is 1 GB.
constexpr std::int64_t most_pixels = std::int64_t{16'384} * 16'384;

/// Turns each pixel's four bytes, from red to alpha, into a Raster's pixel.
void premultiply(Raster& raster) {
  for (std::uint32_t& pixel : raster.pixels) {
    const auto* rgba = reinterpret_cast<const std::uint8_t*>(&pixel);
    const std::uint32_t alpha = rgba[3];
    const auto scaled = [&](int channel) { return (rgba[channel] * alpha + 127) / 255; };
    pixel = alpha << 24 | scaled(0) << 16 | scaled(1) << 8 | scaled(2);
  }
}

}  // namespace

Raster Raster::halved() const {
  Raster half{(width + 1) / 2, (height + 1) / 2};
  std::uint32_t* out = half.pixels.data();
  for (int y = 0; y < height; y += 2) {
    const std::uint32_t* upper = &pixels[static_cast<std::size_t>(y) * width];
    const std::uint32_t* lower = y + 1 < height ? upper + width : upper;
    for (int x = 0; x < width; x += 2) {
      const int next = std::min(x + 1, width - 1);
      // Two channels are averaged at once, each with a spare byte above it.
      const auto mean = [&](int shift) {
        constexpr std::uint32_t mask = 0x00FF00FF;
        const std::uint32_t sum = (upper[x] >> shift & mask) + (upper[next] >> shift & mask) +
                                  (lower[x] >> shift & mask) + (lower[next] >> shift & mask);
        return ((sum + 0x00020002) >> 2 & mask) << shift;
      };
      *out++ = mean(0) | mean(8);
    }
  }
  return half;
}

Raster decode_image(std::string_view bytes) {
  const std::optional<maps::PixelSize> size = maps::pixel_size(bytes);
  if (!size) throw std::runtime_error("it is not a PNG, JPEG or WebP image");
  const int width = size->width;
  const int height = size->height;
  if (std::int64_t{width} * height > most_pixels) {
    throw std::runtime_error(fmt::format(
        "at {} x {} pixels it is over the limit of 16384 x 16384; export it smaller", width, height));
  }
  Raster raster{width, height};
  if (!maps::decode_pixels(bytes, reinterpret_cast<std::uint8_t*>(raster.pixels.data())))
    throw std::runtime_error("it is damaged or cut short; export it again");
  premultiply(raster);
  return raster;
}

}  // namespace areacast::render
