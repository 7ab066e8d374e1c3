// The checked YAML tree, and lengths as people type them.
#include "sim/files/yaml/fields.hpp"
#include "sim/files/yaml/measures.hpp"
#include "tests/sim/files/maps/helpers.hpp"

namespace areacast::maps {
namespace {

std::string parse_error(std::string_view text) {
  return error_of([&] { yaml(text); });
}

Node value_of(std::string_view text) { return yaml(text).entries().at(0).value; }

}  // namespace

TEST_CASE("a BOM and CRLF change neither values nor places") {
  const Node root = yaml(
      "\xEF\xBB\xBF"
      "a: 'x'\r\nb:\r\n  - \"y\"\r\n");
  CHECK(root.entries()[0].key.text() == "a");
  const Node item = root.entries()[1].value.items().at(0);
  CHECK(item.text() == "y");
  CHECK(item.source().line == 3);
  CHECK(item.source().column == 5);
}

TEST_CASE("lone CRs and pasted no-break spaces are spacing") {
  const Node inner = value_of("a:\r\u00A0\u00A0b:\u00A0Sir\u00A0Kay\r");
  CHECK(inner.entries().at(0).value.text() == "Sir\u00A0Kay");
  CHECK(inner.source().line == 2);
}

TEST_CASE("an unclosed quote is reported where it opens") {
  for (const char* text : {"a: 1\nb: \"x\nc: 2\n", "a: 1\nb: 'x", "a: 1\nb: \"x\nc: \"y\"\n",
                           "a:\n - \"x\n - \"y\"\n - z\n", "a: 1\nb: {c: \"x}\n"}) {
    CAPTURE(text);
    CHECK(parse_error(text).starts_with("test.yaml:2:"));
    CHECK(holds(parse_error(text), "quote is not closed"));
  }
  CHECK(value_of("a: \"one\n  two\"\n").text() == "one two");
  CHECK(value_of("a: 'it''s'").text() == "it's");
  CHECK(value_of("a: &x \"say \\\"hi\\\"\"").text() == "say \"hi\"");
  CHECK(value_of("a: |\n  it's\n").text() == "it's\n");
  CHECK(value_of("a: 20'").text() == "20'");
}

TEST_CASE("what yaml-cpp lets through is refused") {
  CHECK(parse_error("a: 1\na: 2") == "test.yaml:2:1: the key 'a' is given twice");
  CHECK(holds(parse_error("a: 1\n---\nb: 2"), "second YAML document"));
  CHECK(holds(parse_error("a: &x [*x]"), "alias"));
  CHECK(holds(parse_error(", a"), "not valid YAML"));
  CHECK(holds(parse_error("{a: 1},\n"), "not valid YAML"));
  CHECK(holds(parse_error(std::string(100, '[') + std::string(100, ']')), "nested"));
  CHECK(parse_error("a: 1\nb: caf\xE9\n").starts_with("test.yaml:2:7: this is not UTF-8"));
  CHECK(holds(parse_error("a:\n\tb: 1\n"), "tab"));

  CHECK(holds(parse_error("```yaml\na: 1\n```"), "backticks"));

  std::string bomb = "k0: &k0 [1, 1, 1, 1]\n";
  for (int i = 1; i < 30; ++i) bomb += fmt::format("k{0}: &k{0} [*k{1}, *k{1}, *k{1}]\n", i, i - 1);
  CHECK(holds(parse_error(bomb), "values"));
}

TEST_CASE("escapes give whole letters, and a message quotes only the ends of a long value") {
  CHECK(value_of(R"(a: "x\_\N\xE9")").text() == "x\u00A0\u0085\u00E9");
  CHECK(holds(parse_error(R"(a: "x\0")"), "cannot hold"));
  const std::string error = error_of([] { value_of("a: " + std::string(100'000, 'x')).number(); });
  CHECK(error.size() < 2000);
  CHECK(error.ends_with("xxx' is not a number"));
}

TEST_CASE("empty documents and entries are nothing") {
  for (const char* text : {"", "# a comment", "---\n", "---\n...\n---\n"}) CHECK(yaml(text).is_null());
  CHECK(yaml("---\na: 1\n---\n").entries().size() == 1);
  CHECK(value_of("a:\n - 1\n -\n - 2").items().size() == 2);
}

TEST_CASE("merge keys yield to the map's own, and earlier ones win") {
  const Node root = yaml("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}");
  static constexpr KeyTable thing{"thing", {{"x", keys::number}, {"y", keys::number}, {"z", keys::number}}};
  const Fields merged{root.entries()[2].value, "a thing", thing};
  CHECK(merged.required("x").number() == 3);
  CHECK(merged.required("y").number() == 1);
  CHECK(merged.required("z").number() == 2);
}

TEST_CASE("keys match in any case, and a misspelt one gets a suggestion") {
  static constexpr KeyTable area{"area", {{"radius", keys::length}, {"centre", keys::point}}};
  const auto fields_of = [](std::string_view text) { return Fields{yaml(text), "an area", area}; };
  CHECK(fields_of("Center: 2").required("centre").number() == 2);
  CHECK(error_of([&] { fields_of("raduis: 2"); }) ==
        "test.yaml:1:1: an area has no key 'raduis'; did you mean 'radius'?");
  CHECK(holds(error_of([&] { fields_of("radius: 1\nRadius: 2"); }), "twice"));
  CHECK(holds(error_of([&] { fields_of("{radius:2}"); }), "space after the colon"));
}

TEST_CASE("numbers are decimal, finite and exact") {
  CHECK(yaml("010").whole(0, 99) == 10);
  CHECK(yaml("+4.0").whole(0, 99) == 4);
  CHECK(yaml("9007199254740993").whole(0, INT64_MAX) == 9007199254740993);
  for (const char* text : {".nan", "nan", "inf", "1e999", "0x10", "2.5", "9223372036854775808"}) {
    CHECK_THROWS_AS(yaml(text).whole(0, INT64_MAX), InputError);
  }
}

TEST_CASE("a length reads the same however it is typed") {
  for (const char* text : {"20", "20 ft", "20ft", "20'", "20\u2019", "20 Feet", "20-foot", "20 ft.", "6 m",
                           "4 squares", "20\u00A0ft"}) {
    CAPTURE(text);
    CHECK(read_length(yaml(text), {}).steps == 2000);
  }
  CHECK(read_coord(yaml("0.035"), {}) == 4);
  CHECK(read_coord(yaml("0.025"), {}) == 2);
  for (const char* text : {"-5", "far", "20 lb", "1,5 m", "1e9"})
    CHECK_THROWS_AS(read_length(yaml(text), {}), InputError);
}

TEST_CASE("a spot is a cell, a corner or two lengths") {
  const Grid grid{10, 10};
  CHECK(read_spot(yaml("c4"), grid, {}) == Plan{1250, 1750});
  CHECK(read_spot(yaml("C4.SE"), grid, {}) == Plan{1500, 2000});
  CHECK(read_spot(yaml("[-5, 3 m]"), grid, {}) == Plan{-500, 1000});
  CHECK(holds(error_of([&] { read_spot(yaml("Z40"), grid, {}); }), "Z40 is off the map, which ends at J10"));
}

}  // namespace areacast::maps
