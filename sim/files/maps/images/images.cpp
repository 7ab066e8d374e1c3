#include "sim/files/maps/images/images.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/beast/core/detail/base64.hpp>
#include <charconv>
#include <fstream>

#include "sim/dice/name.hpp"
#include "sim/files/maps/images/codecs.hpp"
#include "sim/files/maps/images/media.hpp"

namespace areacast::maps {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> image_extensions{".webp", ".png", ".jpg", ".jpeg"};
constexpr std::size_t signature_size = 12;

std::string from_base64(std::string text) {
  namespace base64 = boost::beast::detail::base64;
  std::erase_if(text, [](char letter) { return letter == '\n' || letter == '\r' || letter == ' '; });
  std::string bytes(base64::decoded_size(text.size()) + 3, '\0');
  bytes.resize(base64::decode(bytes.data(), text.data(), text.size()).first);
  return bytes;
}

/// Foundry writes paths as in web addresses, with `%20` for a space.
std::string unescaped(std::string_view path) {
  std::string plain;
  for (std::size_t i = 0; i < path.size(); ++i) {
    unsigned char code = 0;
    const char* digits = path.data() + i + 1;
    if (path[i] == '%' && i + 2 < path.size() &&
        std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
      plain += static_cast<char>(code);
      i += 2;
    } else {
      plain += path[i] == '\\' ? '/' : path[i];
    }
  }
  return plain;
}

}  // namespace

bool starts_as_image(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") ||
         (bytes.starts_with("RIFF") && bytes.size() >= signature_size && bytes.substr(8, 4) == "WEBP");
}

bool is_image_file(const fs::path& path) {
  std::error_code fault;
  std::string start(signature_size, '\0');
  return fs::is_regular_file(path, fault) &&
         std::ifstream{path, std::ios::binary}.read(start.data(), signature_size) && starts_as_image(start);
}

bool has_image_extension(const fs::path& path) {
  return std::ranges::contains(image_extensions, key_form(path.extension().string()));
}

Position image_size(std::string_view bytes) {
  const std::optional<PixelSize> size = pixel_size(bytes);
  if (!size) throw MapFault{"this image is damaged or too large; save it again as PNG, JPEG or WebP"};
  return {size->width, size->height};
}

MapArt& add_art_file(LoadedMap& loaded, const fs::path& path, const Rect& extent) {
  loaded.files.push_back(path);
  loaded.map.art.push_back(
      {extent, [whole = fs::absolute(path)] { return read_file(whole, most_map_bytes); }});
  return loaded.map.art.back();
}

std::optional<MapArt> art_in_base64(std::string text, const Rect& extent) {
  if (text.starts_with("data:")) text.erase(0, text.find(',') + 1);
  if (!starts_as_image(from_base64(text.substr(0, 2 * signature_size)))) return std::nullopt;
  return MapArt{extent,
                [held = std::make_shared<const std::string>(std::move(text))] { return from_base64(*held); }};
}

std::optional<fs::path> find_image(std::string_view named, const fs::path& map_file) {
  constexpr std::size_t longest_tail = 12;
  const fs::path path{unescaped(named.substr(0, named.find('?')))};
  std::vector<fs::path> tails;  // the longest first
  for (auto part = path.end(); part != path.begin() && tails.size() < longest_tail;) {
    --part;
    if (*part == ".." || part->has_root_path()) break;
    tails.insert(tails.begin(), tails.empty() ? *part : *part / tails.front());
  }
  fs::path folder = fs::absolute(map_file).lexically_normal().parent_path();
  for (int up = 0; up <= 4; ++up, folder = folder.parent_path()) {
    for (const fs::path& tail : tails) {
      // A bare name far from the map, such as map.png, is too likely to be something else.
      if ((up <= 1 || tail.has_parent_path()) && is_image_file(folder / tail)) return folder / tail;
    }
  }
  return tails.empty() ? std::nullopt : image_beside(map_file.parent_path() / tails.back());
}

std::optional<fs::path> image_beside(const fs::path& map_file) {
  for (const std::string_view extension : image_extensions) {
    fs::path path = fs::path{map_file}.replace_extension(extension);
    if (is_image_file(path)) return path;
  }
  return std::nullopt;
}

MapNote missing_image(std::string_view why, const fs::path& map_file) {
  return {
      MapNote::Kind::missing_image,
      fmt::format("{}: {}, so the floor is plain; put a PNG, JPEG or WebP beside the map, or name one with "
                  "'image:'",
                  map_file.filename().string(), why)};
}

}  // namespace areacast::maps
