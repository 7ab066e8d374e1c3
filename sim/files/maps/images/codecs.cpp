#include "sim/files/maps/images/codecs.hpp"

#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <memory>

namespace areacast::maps {
namespace {

using JpegReader = std::unique_ptr<void, int (*)(tjhandle)>;

const std::uint8_t* data_of(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}
bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xFF\xD8"); }

/// libpng gives a size only once it has read as far as the pixels, and this is in the first 24 bytes.
PixelSize png_size(std::string_view bytes) {
  if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR") return {};
  return {png_get_int_32(data_of(bytes) + 16), png_get_int_32(data_of(bytes) + 20)};
}

bool decode_png(std::string_view bytes, std::uint8_t* rgba) {
  png_image image{.version = PNG_IMAGE_VERSION};
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) return false;
  image.format = PNG_FORMAT_RGBA;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  return png_image_finish_read(&image, nullptr, rgba, 0, nullptr) != 0;
}

struct JpegHeader {
  PixelSize size;
  int colours = TJCS_RGB;
};

JpegHeader jpeg_header(std::string_view bytes) {
  const JpegReader reader{tjInitDecompress(), tjDestroy};
  JpegHeader header;
  int sampling = 0;
  // libjpeg-turbo reports a failure for sampling that it has no name for, yet gives the size, and can decode
  // it.
  tjDecompressHeader3(reader.get(), data_of(bytes), bytes.size(), &header.size.width, &header.size.height,
                      &sampling, &header.colours);
  return header;
}

bool decode_jpeg(std::string_view bytes, std::uint8_t* rgba) {
  const auto [size, colours] = jpeg_header(bytes);
  const bool inks = colours == TJCS_CMYK || colours == TJCS_YCCK;
  const JpegReader reader{tjInitDecompress(), tjDestroy};
  if (tjDecompress2(reader.get(), data_of(bytes), bytes.size(), rgba, size.width, 0, size.height,
                    inks ? TJPF_CMYK : TJPF_RGBA, TJFLAG_LIMITSCANS) != 0) {
    // Most warnings are of stray bytes that do no harm, but a file that is cut short would come out grey.
    const std::string_view fault = tjGetErrorStr2(reader.get());
    if (tjGetErrorCode(reader.get()) == TJERR_FATAL || fault.starts_with("Premature end")) return false;
  }
  // A JPEG that was made for print holds how much of the light each ink leaves.
  for (std::int64_t left = inks ? std::int64_t{size.width} * size.height : 0; left > 0; --left, rgba += 4) {
    for (int ink = 0; ink < 3; ++ink) rgba[ink] = static_cast<std::uint8_t>(rgba[ink] * rgba[3] / 255);
    rgba[3] = 255;
  }
  return true;
}

}  // namespace

std::optional<PixelSize> pixel_size(std::string_view bytes) {
  PixelSize size;
  if (is_png(bytes)) {
    size = png_size(bytes);
  } else if (is_jpeg(bytes)) {
    size = jpeg_header(bytes).size;
  } else {
    WebPGetInfo(data_of(bytes), bytes.size(), &size.width, &size.height);
  }
  return size.width > 0 && size.height > 0 ? std::optional{size} : std::nullopt;
}

bool decode_pixels(std::string_view bytes, std::uint8_t* rgba) {
  const std::optional<PixelSize> size = pixel_size(bytes);
  if (!size) return false;
  if (is_png(bytes)) return decode_png(bytes, rgba);
  if (is_jpeg(bytes)) return decode_jpeg(bytes, rgba);
  const int row = 4 * size->width;
  const std::size_t all = static_cast<std::size_t>(row) * size->height;
  return WebPDecodeRGBAInto(data_of(bytes), bytes.size(), rgba, all, row) != nullptr;
}

}  // namespace areacast::maps
