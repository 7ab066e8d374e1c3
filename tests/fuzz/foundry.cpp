// Reads a Foundry scene or pack.
#include "tests/fuzz/maps.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  areacast::maps::try_map_file(areacast::as_text(data, size), ".json");
  return 0;
}
