// The type in a key's row, which the schema is written from, leads to the table that the key's reader uses.
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/fields.hpp"
#include "tests/sim/files/playing.hpp"

namespace areacast {
namespace {

/// It is near no key or word, so a reader answers it with a list of all that it takes.
constexpr std::string_view nonsense = "qqqqqqqqqqqqqqqqqqqq";

/// Parts of scenarios, each with `?` in the place of a key or a word.
constexpr std::string_view probes[] = {
    "?: 1",
    "map: {?: 1}",
    "map: {floors: [{?: 1}]}",
    "map: {size: [5, 5], grid: ?}",
    "creatures: {c: {?: 1}}",
    "conditions: {c: {?: 1}}",
    "features: {f: {target: {attitude: ?}}}",
    "tokens: [{id: a, at: C1, kind: ?}]",
    "tokens: [{id: a, at: C1, size: ?}]",
    "features: {f: {states: ?}}",
    "features: {f: {area: {?: 1}}}",
    "features: {f: {area: {shape: ?}}}",
    "features: {f: {area: {shape: cylinder, radius: 5, height: 5, from: ?}}}",
    "features: {f: {area: {shape: cube, size: 5, face: ?}}}",
    "features: {f: {area: {shape: cone, length: 5, end: ?}}}",
    "features: {f: {area: {shape: wall, length: 5, side: ?}}}",
    "features: {f: {save: {?: 1}}}",
    "features: {f: {save: {success: ?}}}",
    "features: {f: {save: {repeat: ?}}}",
    "features: {f: {?: 1}}",
    "features: {f: {type: ?}}",
    "features: {f: {uses: {?: 1}}}",
    "features: {f: {target: {?: 1}}}",
    "features: {f: {target: {needs: ?}}}",
    "features: {f: {target: {point: ?}}}",
    "features: {f: {wall: {?: 1}}}",
    "features: {f: {attack: {?: 1}}}",
    "features: {f: {upcast: {?: 1}}}",
    "features: {f: {acts: ?}}",
    "features: {f: {obscures: ?}}",
    "features: {f: {area: 5 ft sphere, zones: {z: {?: 1}}}}",
    "tokens: [{id: a, at: C1, features: [{?: 1}]}]",
    "tokens: [{id: a, at: C1, ?: 1}]",
    "map: {size: [5, 5], walls: [{?: 1}]}",
    "map: {size: [5, 5], walls: [{points: [A1, A2], kind: ?}]}",
    "rules: {?: 1}",
    "rules: {coverage: ?}",
    "rules: {diagonals: ?}",
    "rules: {radius: ?}",
    "rules: {cones: ?}",
    "rules: {feats: ?}",
    "rules: ?",
    "script: [{wait: 1 round, rolls: {?: 1}}]",
    "script: [{use: {?: 1}}]",
    "script: [{aim: {goal: ?}}]",
    "script: [{?: 1}]",
    "script: [{sight: {?: 1}}]",
    "script: [{show: {?: 1}}]",
    "script: [{place: {?: 1}}]",
    "script: [{move: {?: 1}}]",
    "script: [{wait: {?: 1}}]",
    "script: [{rest: {?: 1}}]",
    "script: [{set: {?: 1}}]",
    "script: [{remove: {?: 1}}]",
    "script: [{damage: {?: 1}}]",
    "script: [{heal: {?: 1}}]",
    "script: [{end: {?: 1}}]",
    "script: [{prefer: {?: 1}}]",
    "script: [{shift: {?: 1}}]",
    "script: [{trigger: {?: 1}}]",
    "script: [{draw: {?: 1}}]",
    "script: [{show: a, expect: {?: 1}}]",
    "script: [{rest: ?}]",
};

std::string listed_by_reader(const std::string& probe) {
  std::string text = "include: [feats]\n" + probe + "\n";
  if (!probe.starts_with("map:")) text += "map: {size: [5, 5], walls: [{id: w, points: [A1, A2]}]}\n";
  if (!probe.starts_with("tokens:")) text += "tokens: [{id: a, at: C1}]\n";
  const std::string error = error_of(text);
  constexpr std::string_view lead = "use one of: ";
  REQUIRE_MESSAGE(error.contains(lead), error);
  return error.substr(error.find(lead) + lead.size());
}

/// Adds each list of keys or words that `type` allows at the place in `node` where `nonsense` is.
void list_by_type(const Node& node, const ValueType& type, std::vector<std::string>& lists) {
  using enum ValueType::Kind;
  const auto add = [&](const std::vector<std::string_view>& words) {
    lists.push_back(fmt::format("{}", fmt::join(words, ", ")));
  };
  if (type.kind == one_of && node.is_scalar() && node.text() == nonsense) add(type.words());
  for (const ValueType* part : type.parts) {
    std::vector<Node> inner = type.kind == list_of ? node.items() : std::vector{node};
    if (type.kind == map_of) {
      if (!node.is_map()) return;
      inner = node.entries() | std::views::transform(&Node::Entry::value) | std::ranges::to<std::vector>();
    }
    for (const Node& value : inner) list_by_type(value, *part, lists);
  }
  if (type.kind != table || !node.is_map()) return;
  for (const auto& [key, value] : node.entries()) {
    if (key.text() == nonsense) add(type.table->names());
    for (const Key& row : type.table->rows) {
      if (row.name == key.text()) list_by_type(value, row.type, lists);
      if (row.included() != nullptr) list_by_type(keyed(key.text(), value), row.type, lists);
    }
  }
}

TEST_CASE("the schema has the keys and words that the readers take") {
  for (const std::string_view probe : probes) {
    INFO(probe);
    const std::string text = std::string{probe}.replace(probe.find('?'), 1, nonsense);
    std::vector<std::string> lists;
    list_by_type(Node::parse(text, "test.yaml"), keys::table<keys::scenario>, lists);
    CHECK(std::ranges::contains(lists, listed_by_reader(text)));
  }
}

TEST_CASE("a reader cannot ask for a key that its table lacks") {
  const Fields fields{Node::parse("{dc: 12}", "test.yaml"), "a save", keys::save};
  CHECK_FALSE(fields["ability"].has_value());
  CHECK_THROWS_AS(fields["abilty"], std::logic_error);
  CHECK_THROWS_AS(fields.has("abilty"), std::logic_error);
}

}  // namespace
}  // namespace areacast
