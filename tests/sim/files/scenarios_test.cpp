// The examples, the rulebook's scenarios, and any in the folder that AREACAST_EXTRA_CASES names.
#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>

#include "sim/files/definitions/built_in.hpp"
#include "sim/files/output/log.hpp"
#include "sim/files/script/read_tokens.hpp"
#include "tests/sim/files/playing.hpp"

namespace areacast {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> scenarios_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
    if (entry.path().extension() == ".yaml") files.push_back(entry.path());
  }
  REQUIRE_FALSE(files.empty());
  return files;
}

void check_folder(const fs::path& folder) {
  for (const fs::path& file : scenarios_in(folder)) {
    INFO(file.string());
    const Scenario scenario = read_scenario(file);
    CHECK(
        std::ranges::any_of(scenario.script, [](const ScriptLine& line) { return line.expect.has_value(); }));
    CHECK(failures_of(scenario) == "");

    Encounter encounter = scenario.start;
    for (const ScriptLine& line : scenario.script) {
      const Played played = play(encounter, line.order);
      CHECK_FALSE(narrate(played, encounter).front().text.empty());
      const Json result = result_of(played, encounter);
      for (const auto& item : result.items())
        CHECK_MESSAGE(std::ranges::contains(result_keys(), item.key()), item.key());
      for (const Json& target : result.value("results", Json::object())) {
        for (const auto& item : target.items())
          CHECK_MESSAGE(std::ranges::contains(target_result_keys(), item.key()), item.key());
      }
    }
  }
}

TEST_CASE("every heading of the rulebook holds") { check_folder(AREACAST_SOURCE_DIR "/tests/rulebook"); }

TEST_CASE("the examples do what they expect") { check_folder(AREACAST_SOURCE_DIR "/scenarios"); }

TEST_CASE("further cases do what they expect" *
          doctest::skip(std::getenv("AREACAST_EXTRA_CASES") == nullptr)) {
  const char* named = std::getenv("AREACAST_EXTRA_CASES");
  const fs::path folder = named != nullptr ? named : "";
  check_folder(folder);
  // Each of these starts with `# line N says: WORD`.
  for (const fs::path& file : scenarios_in(folder / "refused")) {
    INFO(file.string());
    std::string skipped;
    std::string word;
    int line = 0;
    std::ifstream{file} >> skipped >> skipped >> line >> skipped >> word;
    std::vector<InputError> errors;
    try {
      read_scenario(file);
    } catch (const InputError& error) {
      errors.push_back(error);
    }
    REQUIRE(errors.size() == 1);
    CHECK(errors[0].source().line == line);
    CHECK(errors[0].message().contains(word));
  }
}

TEST_CASE("every entry of every built-in library reads, and every area can be used") {
  for (const BuiltIn& built_in : built_in_libraries()) {
    if (built_in.name.ends_with("common")) continue;  // it is whole only with an edition
    const std::string head = "include: [" + std::string{built_in.name} + "]\nmap: {size: [20, 20]}\n";
    const Scenario scenario =
        parse_scenario(head + "tokens: [{id: a, at: J10, hp: 900}, {id: b, at: K10, hp: 900}]", "test.yaml");
    const Library& library = *scenario.library;
    for (const std::string& name : library.names(Library::Category::creatures)) {
      INFO(name);
      const Node definition = library.definition(Library::Category::creatures, Node::scalar(name, {}));
      CHECK(read_creature(definition, name, library, *scenario.start.rules).hp() > 0);
    }
    for (const std::string& name : library.names(Library::Category::features)) {
      INFO(name);
      const FeatureRef feature = library.feature(name);
      if (!feature->area || feature->wall) continue;
      Encounter encounter = scenario.start;
      const Outcome outcome =
          encounter.apply({step::Use{.feature = feature, .by = TokenId{0}, .heading = 0, .force = true}});
      CHECK(outcome.area.has_value());
    }
  }
}

}  // namespace
}  // namespace areacast
