#include "render/export/upright.hpp"

#include <doctest/doctest.h>

namespace areacast::render {
namespace {

TEST_CASE("each of EXIF's eight orientations is shown upright") {
  using namespace std::string_literals;
  using Pixels = std::vector<std::uint32_t>;
  Raster stored{3, 2};
  stored.pixels = {1, 2, 3, 4, 5, 6};
  const std::vector<Pixels> shown{{1, 2, 3, 4, 5, 6}, {3, 2, 1, 6, 5, 4}, {6, 5, 4, 3, 2, 1},
                                  {4, 5, 6, 1, 2, 3}, {1, 4, 2, 5, 3, 6}, {4, 1, 5, 2, 6, 3},
                                  {6, 3, 5, 2, 4, 1}, {3, 6, 2, 5, 1, 4}};
  for (char code = 1; code <= 8; ++code) {
    const std::string jpeg =
        "\xFF\xD8\xFF\xE1\0\x1E"s + "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + code + "\0\0"s;
    const Raster turned = upright(stored, maps::orientation_of(jpeg));
    CHECK(turned.width == (code < 5 ? 3 : 2));
    CHECK(turned.pixels == shown[code - 1]);
  }
}

}  // namespace
}  // namespace areacast::render
