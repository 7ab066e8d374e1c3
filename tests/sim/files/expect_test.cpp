#include <doctest/doctest.h>

#include "tests/sim/files/playing.hpp"

namespace areacast {
namespace {

bool matches(const char* expect, const char* result) {
  return mismatches(Node::parse(expect, "test.yaml"), Json::parse(result)).empty();
}

TEST_CASE("a map matches by the keys written, and null matches a missing key") {
  CHECK(matches("{hp: 3}", R"({"hp": 3, "max_hp": 9})"));
  CHECK_FALSE(matches("{hp: 4}", R"({"hp": 3})"));
  CHECK_FALSE(matches("{hp: 0}", "{}"));
  CHECK(matches("{refused: null}", "{}"));
  CHECK_FALSE(matches("{refused: null}", R"({"refused": "no_uses"})"));
  CHECK_FALSE(matches("{results: {orc: {damage: 1}}}", R"({"results": {}})"));
  CHECK_FALSE(matches("{visible: true}", R"({"visible": false})"));
}

TEST_CASE("a list matches whole, in any order") {
  CHECK(matches("{targets: [b, a]}", R"({"targets": ["a", "b"]})"));
  CHECK_FALSE(matches("{targets: [a]}", R"({"targets": ["a", "b"]})"));
  CHECK_FALSE(matches("{targets: [a, a]}", R"({"targets": ["a", "b"]})"));
  CHECK_FALSE(matches("{targets: []}", R"({"targets": ["a"]})"));
  CHECK_FALSE(matches("{targets: []}", R"({"refused": "no_uses"})"));
  CHECK(matches("{effects: [{by: a}, {by: a, applies: true}]}",
                R"({"effects": [{"by": "a", "applies": true}, {"by": "a", "applies": false}]})"));
  CHECK_FALSE(matches("{order: [b, a]}", R"({"order": ["a", "b"]})"));
}

TEST_CASE("numbers match within 0.001, and an origin within 0.06, in order") {
  CHECK(matches("{distance: 5.001}", R"({"distance": 5})"));
  CHECK_FALSE(matches("{distance: 5.002}", R"({"distance": 5})"));
  CHECK(matches("{distance: 3 m}", R"({"distance": 10})"));
  CHECK(matches("{origin: [1.06, 2, 3]}", R"({"origin": [1, 2, 3]})"));
  CHECK_FALSE(matches("{origin: [1.07, 2, 3]}", R"({"origin": [1, 2, 3]})"));
  CHECK_FALSE(matches("{origin: [2, 1, 3]}", R"({"origin": [1, 2, 3]})"));
}

TEST_CASE("covers and misses look at the lit cells") {
  CHECK(matches("{covers: [a1], misses: [B1]}", R"({"cells": ["A1"]})"));
  CHECK_FALSE(matches("{covers: [B1]}", R"({"cells": ["A1"]})"));
  CHECK_FALSE(matches("{misses: [A1]}", R"({"cells": ["A1"]})"));
  CHECK_FALSE(matches("{misses: [A1]}", "{}"));
}

TEST_CASE("a failure shows what was wanted beside what happened") {
  const std::string head = "map: {size: [9, 9]}\ntokens: [{id: a, at: A1, hp: 5}]\nscript:\n";
  CHECK(failures_of(parse_scenario(head + "- {show: a, expect: {hp: 4}}", "t.yaml")) ==
        "t.yaml:4:26: hp: wanted 4, got 5\n");
  const std::string far = "{area: 5 ft sphere, range: 5, by: a, at: I9}";
  CHECK(failures_of(parse_scenario(head + "- use: " + far, "t.yaml")).contains("out_of_range"));
  CHECK(failures_of(parse_scenario(head + "- preview: " + far, "t.yaml")) == "");
}

}  // namespace
}  // namespace areacast
