// The reference of keys, in Markdown.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "tests/sim/files/schema/pages.hpp"

namespace areacast {
namespace {

constexpr std::string_view introduction =
    R"(<!-- The build's target `schema` writes this page from the tables of keys in sim/files. -->
# Keys

Every key that a [scenario](scenarios.md) can have. [The schema](scenario.schema.json) gives editors the same.

A key with no value counts as left out. A list of one needs no brackets. The keys of a "map of" are names of your
own, as in `{dex: 14}`.
)";

std::string link_to(const KeyTable& table) {
  return fmt::format("[{}](#{})", table.name, anchor_of(table.name));
}

/// In parentheses if the type has alternatives and `is_inner`, that is, part of a list or a map.
std::string type_text(const ValueType& type, bool is_inner = false) {
  const auto grouped = [&](const std::string& text) { return is_inner ? "(" + text + ")" : text; };
  using enum ValueType::Kind;
  switch (type.kind) {
    case basic: return std::string{type.name};
    case one_of: return grouped(fmt::format("`{}`", fmt::join(type.words(), "`, `")));
    case table: return link_to(*type.table);
    case list_of: return "list of " + type_text(**type.parts.begin(), true);
    case map_of: return "map of " + type_text(**type.parts.begin(), true);
    case loosely: return type_text(**type.parts.begin(), is_inner);
    case either: {
      std::vector<std::string> parts;
      for (const ValueType* part : type.parts) parts.push_back(type_text(*part));
      return grouped(fmt::format("{}", fmt::join(parts, " or ")));
    }
  }
  std::unreachable();
}

std::string section_of(const KeyTable& table) {
  std::vector<std::string> included;
  std::string rows;
  for (const Key& row : table.rows) {
    if (row.included() != nullptr) {
      included.push_back(link_to(*row.included()));
    } else {
      rows += fmt::format("| `{}` | {} | {} |\n", row.name, type_text(row.type), row.meaning);
    }
  }
  std::string text = fmt::format("\n## {}\n", table.name);
  if (!included.empty())
    text += fmt::format("\nThe keys under {}{}\n", fmt::join(included, " and "),
                        rows.empty() ? "." : ", and these:");
  return rows.empty() ? text : text + "\n| key | value | meaning |\n|---|---|---|\n" + rows;
}

}  // namespace

std::string key_reference(const Reachable& reachable) {
  std::string page = std::string{introduction} + "\n| value | meaning |\n|---|---|\n";
  for (const ValueType* type : reachable.basic_types)
    page += fmt::format("| {} | {} |\n", type->name, type->meaning);
  for (const KeyTable* table : reachable.tables) page += section_of(*table);
  return page;
}

}  // namespace areacast
