#include "sim/files/maps/images/media.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sim/dice/name.hpp"
#include "sim/files/maps/core/map_builder.hpp"

namespace areacast::maps {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::size_t at;
  std::string_view bytes;
  std::string_view what;
  std::string_view remedy = "save it";
};

constexpr std::array<Signature, 11> signatures{{
    {0, "GIF8", "a GIF image"},
    {0, "BM", "a BMP image"},
    {0, "II*\0"sv, "a TIFF image"},
    {0, "MM\0*"sv, "a TIFF image"},
    {0, "8BPS", "a Photoshop file", "export it"},
    {0, "%PDF", "a PDF", "export the map's page"},
    {4, "ftypavi", "an AVIF image"},
    {4, "ftyphei", "a HEIC image"},
    {4, "ftypmif1", "a HEIF image"},
    {4, "ftyp", "a video", "save one frame"},
    {0, "\x1A\x45\xDF\xA3", "a video", "save one frame"},
}};

std::string_view from(std::string_view bytes, std::size_t at) {
  return bytes.substr(std::min(at, bytes.size()));
}

/// An unsigned number of `width` bytes, or 0 past the end.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t width, bool big_endian = true) {
  if (at + width > bytes.size()) return 0;
  std::size_t number = 0;
  for (std::size_t i = 0; i < width; ++i) {
    number = number << 8 | static_cast<unsigned char>(bytes[at + (big_endian ? i : width - 1 - i)]);
  }
  return number;
}

/// EXIF data is laid out as a TIFF file. Orientation 1 is upright, and 2 to 8 are the turns and mirrorings.
Orientation orientation_in(std::string_view exif) {
  constexpr std::size_t orientation_tag = 0x0112;
  constexpr std::size_t entry_size = 12;
  const auto number = [&](std::size_t at, std::size_t width) {
    return number_at(exif, at, width, exif.starts_with("MM"));
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t i = 0; i < number(directory, 2); ++i) {
    const std::size_t entry = directory + 2 + i * entry_size;
    if (number(entry, 2) != orientation_tag) continue;
    const std::size_t code = number(entry + 8, 2);
    return {code == 2 || code == 3 || code == 7 || code == 8,
            code == 3 || code == 4 || code == 6 || code == 7, code >= 5 && code <= 8};
  }
  return {};
}

}  // namespace

bool has_other_media_extension(const std::filesystem::path& path) {
  constexpr std::array extensions{".gif"sv,  ".bmp"sv,  ".tif"sv, ".tiff"sv, ".psd"sv, ".pdf"sv, ".svg"sv,
                                  ".avif"sv, ".heic"sv, ".mp4"sv, ".m4v"sv,  ".mov"sv, ".webm"sv};
  return std::ranges::contains(extensions, key_form(path.extension().string()));
}

void refuse_other_media(std::string_view bytes) {
  for (const Signature& signature : signatures) {
    if (!from(bytes, signature.at).starts_with(signature.bytes)) continue;
    throw MapFault{fmt::format("this is {}; {} as PNG, JPEG or WebP", signature.what, signature.remedy)};
  }
}

Orientation orientation_of(std::string_view bytes) {
  constexpr std::size_t exif_marker = 0xFFE1;
  constexpr std::size_t pixels_marker = 0xFFDA;
  constexpr std::string_view exif_start = "Exif\0\0"sv;
  if (!bytes.starts_with("\xFF\xD8")) return {};
  // Each segment is a marker, a length that counts itself, and its data.
  for (std::size_t at = 2; number_at(bytes, at, 1) == 0xFF; at += 2 + number_at(bytes, at + 2, 2)) {
    const std::size_t marker = number_at(bytes, at, 2);
    if (marker == pixels_marker) break;
    const std::string_view data = from(bytes, at + 4);
    if (marker == exif_marker && data.starts_with(exif_start))
      return orientation_in(from(data, exif_start.size()));
  }
  return {};
}

}  // namespace areacast::maps
