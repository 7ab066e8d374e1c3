// Images in the less usual forms that paint programs save.
#include "sim/files/maps/images/codecs.hpp"

#include <doctest/doctest.h>
#include <png.h>
#include <turbojpeg.h>

#include <array>
#include <string>
#include <vector>

namespace areacast::maps {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

/// The first pixel of an image that is `side` pixels square.
Rgba first_pixel(const std::string& bytes, std::size_t side) {
  std::vector<Rgba> pixels(side * side);
  REQUIRE(decode_pixels(bytes, pixels.front().data()));
  return pixels.front();
}

std::string jpeg_of_inks(Rgba light_left, int side) {
  const std::vector<Rgba> pixels(static_cast<std::size_t>(side) * side, light_left);
  std::string bytes(2 * tjBufSize(side, side, TJSAMP_444), '\0');
  auto* buffer = reinterpret_cast<unsigned char*>(bytes.data());
  unsigned long size = bytes.size();
  tjhandle writer = tjInitCompress();
  const int status = tjCompress2(writer, pixels.front().data(), side, 0, side, TJPF_CMYK, &buffer, &size,
                                 TJSAMP_444, 100, TJFLAG_NOREALLOC);
  tjDestroy(writer);
  REQUIRE(status == 0);
  return bytes.substr(0, size);
}

/// It says nothing of its gamma, as most such files do not.
std::string png_of_16_bits(std::array<std::uint8_t, 6> pixel) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp from, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + size);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  png_set_IHDR(png, info, 1, 1, 16, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
               PNG_FILTER_TYPE_DEFAULT);
  png_write_info(png, info);
  png_write_row(png, pixel.data());
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

TEST_CASE("a JPEG that was made for print has the colours that its inks give") {
  const Rgba pixel = first_pixel(jpeg_of_inks({255, 128, 0, 204}, 8), 8);
  const Rgba expected{204, 102, 0, 255};
  for (std::size_t channel = 0; channel < pixel.size(); ++channel)
    CHECK(std::abs(pixel[channel] - expected[channel]) <= 2);
}

TEST_CASE("a PNG with 16 bits a channel is no lighter than one with 8") {
  CHECK(first_pixel(png_of_16_bits({0x40, 0x40, 0x80, 0x80, 0xC0, 0xC0}), 1) == Rgba{0x40, 0x80, 0xC0, 255});
}

}  // namespace
}  // namespace areacast::maps
