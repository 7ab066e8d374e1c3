// No key takes NaN, an infinite or a huge number, and only some take a negative one.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

#include "sim/files/definitions/includes.hpp"
#include "tests/sim/files/playing.hpp"

namespace areacast {
namespace {

std::string sample() {
  return read_file(AREACAST_SOURCE_DIR "/tests/fuzz/seeds/scenario/numbers.yaml", scenario_bytes_limit);
}

bool is_numeric(const Json& type) {
  if (!type.is_object()) return false;
  const std::string reference = type.value("$ref", "");
  return std::ranges::any_of(std::array{"/whole-number", "/number", "/length", "/amount", "/point"},
                             [&](const char* name) { return reference.ends_with(name); });
}

void list_numeric_keys(const Json& part, std::vector<std::string>& keys) {
  if (!part.is_structured()) return;
  if (part.contains("properties")) {
    for (const auto& item : part["properties"].items()) {
      if (is_numeric(item.value())) keys.push_back(item.key());
    }
  }
  for (const Json& inner : part) list_numeric_keys(inner, keys);
}

TEST_CASE("the sample of numbers plays, and has each key that the schema gives a number") {
  const std::string text = sample();
  CHECK(results_of(text).size() > 10);
  std::vector<std::string> keys;
  list_numeric_keys(
      Json::parse(read_file(AREACAST_SOURCE_DIR "/docs/scenario.schema.json", scenario_bytes_limit)), keys);
  REQUIRE(keys.size() > 30);
  // Each of these is read by the same code as a key that the sample has.
  for (const char* alike : {"towards", "forward", "right", "up", "left", "down", "effect", "sight", "times"})
    std::erase(keys, alike);
  std::erase(keys, "pixels_per_cell");  // it needs an image
  for (const std::string& key : keys) {
    const auto follows = [&](char lead) { return text.contains(lead + key + ": "); };
    CHECK_MESSAGE((follows(' ') || follows('{') || follows('\n')), key);
  }
}

TEST_CASE("each number that makes no sense is an error on its own line") {
  constexpr std::string_view digits = "0123456789";
  const std::string text = sample();
  int spoiled = 0;
  for (std::size_t start = 0, end = 0; (start = text.find_first_of(digits, end)) != std::string::npos;) {
    end = text.find_first_not_of(digits, start);
    if (text[start - 1] != ' ' && text[start - 1] != '[') continue;  // a cell's name
    const std::string rest = text.substr(end, text.find('\n', end) - end);
    const std::string place =
        fmt::format("test.yaml:{}:", std::ranges::count(text.substr(0, start), '\n') + 1);
    for (const char* number :
         {".nan", "NaN", ".inf", "-inf", "1e308", "1e999", "99999999999999999999", "-7"}) {
      if (number == std::string_view{"-7"} && rest.ends_with("# signed")) continue;
      const std::string error = error_of(text.substr(0, start) + number + text.substr(end));
      CHECK_MESSAGE(error.starts_with(place), fmt::format("{} {} gives: {}", place, number, error));
      ++spoiled;
    }
  }
  CHECK(spoiled > 700);
}

}  // namespace
}  // namespace areacast
