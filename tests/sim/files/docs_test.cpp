// The docs' scenarios run, and the schema has the keys and words that the readers take.
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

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

/// A word that is near no other makes a reader list all that it takes.
std::set<std::string> taken_by_reader(const std::string& probe) {
  std::string text = "include: [feats]\n" + probe + "\n";
  if (!probe.starts_with("map:")) text += "map: {size: [5, 5], walls: [{id: w, points: [A1, A2]}]}\n";
  if (!probe.starts_with("tokens:")) text += "tokens: [{id: a, at: C1}]\n";
  const std::string error = error_of(text.replace(text.find('?'), 1, "qqqqqqqqqqqqqqqqqqqq"));
  constexpr std::string_view lead = "use one of: ";
  REQUIRE_MESSAGE(error.contains(lead), error);
  std::set<std::string> words;
  std::istringstream list{error.substr(error.find(lead) + lead.size()) + ","};
  for (std::string word; list >> word;) words.insert(word.substr(0, word.size() - 1));
  return words;
}

/// Each part of the schema that lists keys or words has a `$comment`: a scenario with `?` in that place.
int check_part(const Json& part) {
  int checked = 0;
  if (part.is_object() && (part.contains("enum") || part.value("additionalProperties", Json{}) == false)) {
    REQUIRE_MESSAGE(part.contains("$comment"), part.dump());
    std::set<std::string> listed;
    for (const auto& item : part[part.contains("enum") ? "enum" : "properties"].items()) {
      if (item.value().is_object() && item.value().value("$comment", "") == "read before the rest") continue;
      listed.insert(part.contains("enum") ? item.value().get<std::string>() : item.key());
    }
    const std::string probe = part["$comment"];
    INFO(probe);
    CHECK(fmt::format("{}", fmt::join(listed, " ")) ==
          fmt::format("{}", fmt::join(taken_by_reader(probe), " ")));
    ++checked;
  }
  if (!part.is_structured()) return checked;
  for (const Json& inner : part) checked += check_part(inner);
  return checked;
}

TEST_CASE("the schema has the keys and words that the readers take") {
  CHECK(check_part(Json::parse(
            read_file(AREACAST_SOURCE_DIR "/docs/scenario.schema.json", scenario_bytes_limit))) > 30);
}

}  // namespace
}  // namespace areacast
