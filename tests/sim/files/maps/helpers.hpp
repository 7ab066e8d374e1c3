// What the tests of the map readers share.
#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>

#include "geometry/lines.hpp"
#include "sim/files/maps/read_map.hpp"

namespace areacast::maps {

inline Node yaml(std::string_view text) { return Node::parse(text, "test.yaml"); }

inline bool holds(const std::string& text, std::string_view part) {
  const bool found = text.contains(part);
  if (!found) MESSAGE("the text is: ", text);
  return found;
}

/// What the InputError that `action` throws says.
template <class StepContext>
std::string error_of(StepContext&& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

/// A folder of files that lasts as long as a test.
class Folder {
 public:
  Folder()
      : path_(std::filesystem::temp_directory_path() /
              fmt::format("areacast-maps-{}", std::random_device{}())) {}
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::filesystem::path write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream{path_ / name, std::ios::binary} << bytes;
    return path_ / name;
  }
  LoadedMap load(std::string_view map) const { return read_map(yaml(map), path_); }
  std::string error(std::string_view map) const {
    return error_of([&] { load(map); });
  }

 private:
  std::filesystem::path path_;
};

inline LoadedMap typed_map(std::string_view map) { return read_map(yaml(map), {}); }
inline std::string typed_error(std::string_view map) {
  return error_of([&] { typed_map(map); });
}

/// The start of a PNG file, which is all that loading reads.
inline std::string png_header(int width, int height) {
  using namespace std::string_literals;
  std::string bytes = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s;
  for (const int length : {width, height}) {
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(length >> shift);
  }
  return bytes + "\x08\x02\0\0\0\0\0\0\0\0\0\0\0IDAT"s;
}

/// A point in feet.
inline Point ft(double x, double y, double z = 2.5) { return {feet(x).steps, feet(y).steps, feet(z).steps}; }

inline bool stopped(const LoadedMap& loaded, const Point& from, const Point& to,
                    Sense sense = Sense::effect) {
  return is_blocked(Board{loaded.map.obstructions}, from, to, sense);
}

inline std::vector<std::string> ids_of(const LoadedMap& loaded) {
  std::vector<std::string> ids;
  for (const ObstructionLabel& label : loaded.map.labels) {
    if (!label.id.empty()) ids.push_back(label.id);
  }
  return ids;
}

inline std::string notes_of(const LoadedMap& loaded, MapNote::Kind kind) {
  std::string text;
  for (const MapNote& note : loaded.notes) {
    if (note.kind == kind) text += note.text + '\n';
  }
  return text;
}

}  // namespace areacast::maps
