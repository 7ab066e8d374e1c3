// Reads a sketch, alone or as an upper floor. The input's first line is the legend.
#include "tests/fuzz/maps.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string yaml = size % 4 == 0 ? "floors:\n- size: 9x9\n- legend: " : "  legend: ";
  bool in_legend = true;
  for (const char letter : areacast::as_text(data, size)) {
    yaml += letter;
    if (letter == '\n') yaml += std::exchange(in_legend, false) ? "  sketch: |2\n    " : "    ";
  }
  areacast::maps::try_map(yaml);
  return 0;
}
