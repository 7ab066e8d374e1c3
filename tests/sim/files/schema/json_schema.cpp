// The JSON schema (draft 7), with one line for each key. fmt's `{:?}` quotes printable text as JSON does.
#include "tests/sim/files/schema/json_schema.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

namespace areacast {
namespace {

/// A name with hyphens for spaces and no commas, for a `$ref`.
std::string anchor_of(std::string_view name) {
  std::string anchor{name};
  std::erase(anchor, ',');
  std::ranges::replace(anchor, ' ', '-');
  return anchor;
}

class SchemaWriter {
 public:
  /// The members of a table's schema, indented by `indent` spaces.
  std::string members(const KeyTable& table, std::size_t indent) {
    const std::string line = "\n" + std::string(indent, ' ');
    std::vector<std::string> properties;
    for (const Key* key : table.keys())
      properties.push_back(fmt::format(R"({} {:?}: {{"description": {:?}, {}}})", line, key->name,
                                       key->meaning, members(key->type)));
    return fmt::format(
        R"({0}"type": ["object", "null"],{0}"additionalProperties": false,{0}"properties": {{{1}{0}}})", line,
        fmt::join(properties, ","));
  }

  /// Whether any text so far refers to this table. One that is only included in others needs no definition.
  bool refers_to(const KeyTable& table) const { return referred_.contains(&table); }

 private:
  static std::string reference(std::string_view name) {
    return fmt::format(R"("$ref": "#/definitions/{}")", anchor_of(name));
  }

  std::string members(const ValueType& type) {
    std::vector<std::string> parts;
    for (const ValueType* part : type.parts) parts.push_back("{" + members(*part) + "}");
    using enum ValueType::Kind;
    switch (type.kind) {
      case basic: return reference(type.name);
      case one_of: return fmt::format(R"("enum": [{:?}, null])", fmt::join(type.words(), ", "));
      case table: referred_.insert(type.table); return reference(type.table->name);
      case list_of: return fmt::format(R"("anyOf": [{0}, {{"type": "array", "items": {0}}}])", parts.front());
      case map_of:
        return fmt::format(R"("type": ["object", "null"], "additionalProperties": {})", parts.front());
      case either: return fmt::format(R"("anyOf": [{}])", fmt::join(parts, ", "));
      case loosely: return fmt::format(R"("anyOf": [{}, {{}}])", parts.front());
    }
    std::unreachable();
  }

  std::set<const KeyTable*> referred_;
};

}  // namespace

std::string json_schema(const Reachable& reachable) {
  SchemaWriter writer;
  const std::string root = writer.members(*reachable.tables.front(), 1);
  std::vector<std::pair<const KeyTable*, std::string>> tables;
  tables.reserve(reachable.tables.size());
  for (const KeyTable* table : reachable.tables) tables.emplace_back(table, writer.members(*table, 3));

  std::vector<std::string> definitions;
  definitions.reserve(reachable.basic_types.size() + tables.size());
  for (const ValueType* type : reachable.basic_types)
    definitions.push_back(fmt::format(R"(  {:?}: {{"description": {:?}, {}}})", anchor_of(type->name),
                                      type->meaning, type->schema));
  for (const auto& [table, members] : tables) {
    if (writer.refers_to(*table))
      definitions.push_back(fmt::format("  {:?}: {{{}\n  }}", anchor_of(table->name), members));
  }
  return fmt::format(R"({{
 "$schema": "http://json-schema.org/draft-07/schema#",
 "$comment": "The build's target `schema` writes this file from the tables of keys in sim/files.",
 "title": "An areacast scenario",{},
 "definitions": {{
{}
 }}
}}
)",
                     root, fmt::join(definitions, ",\n"));
}

}  // namespace areacast
