// PNG, JPEG and WebP, each through its own library.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace areacast::maps {

struct PixelSize {
  int width = 0;
  int height = 0;
};

/// What an image's header says. Nothing if the bytes do not start as one of the three kinds does.
std::optional<PixelSize> pixel_size(std::string_view bytes);

/// Fills `rgba` row by row, with four bytes for each pixel of `pixel_size`. False if the image is damaged.
bool decode_pixels(std::string_view bytes, std::uint8_t* rgba);

}  // namespace areacast::maps
