// Reads a Universal VTT export.
#include "tests/fuzz/maps.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  areacast::maps::try_map_file(areacast::as_text(data, size), ".dd2vtt");
  return 0;
}
