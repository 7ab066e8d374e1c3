// The docs' scenarios run.
#include <doctest/doctest.h>

#include "sim/files/definitions/includes.hpp"
#include "tests/sim/files/playing.hpp"

namespace areacast {
namespace {

namespace fs = std::filesystem;

TEST_CASE("each whole scenario in the docs does what it expects") {
  std::vector<fs::path> pages{AREACAST_SOURCE_DIR "/README.md"};
  for (const fs::directory_entry& entry : fs::directory_iterator{AREACAST_SOURCE_DIR "/docs"}) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  int played = 0;
  for (const fs::path& page : pages) {
    const std::string text = read_file(page, scenario_bytes_limit);
    constexpr std::string_view fence = "```yaml";
    for (std::size_t start = text.find(fence); start != std::string::npos; start = text.find(fence, start)) {
      start += fence.size();
      const std::string block = text.substr(start, text.find("```", start) - start);
      if (!block.contains("\nmap:") || !block.contains("\nscript:")) continue;
      INFO(page.string(), block);
      CHECK(failures_of(parse_scenario(block, page)) == "");
      ++played;
    }
  }
  CHECK(played >= 3);
}

}  // namespace
}  // namespace areacast
