// Tables of the keys that a map in a scenario can have. `Fields` checks a file against them, and the build's
// target `schema` writes docs/scenario.schema.json from them. They are constant data.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

namespace areacast {

struct KeyTable;

/// What a key's value looks like, for the schema. The key's reader is what checks the value.
struct ValueType {
  enum class Kind { basic, one_of, table, list_of, map_of, either, loosely };

  Kind kind = Kind::basic;
  std::string_view name;                          ///< of a basic type
  std::string_view meaning;                       ///< of a basic type
  std::string_view schema;                        ///< of a basic type: the members of its JSON schema
  std::vector<std::string_view> (*words)() = {};  ///< of `one_of`
  const KeyTable* table = {};                     ///< of `table`
  std::initializer_list<const ValueType*> parts;  ///< of the other kinds
};

struct Key {
  std::string_view name;  ///< in its `word_form`; empty in a row made by `keys_of`
  const ValueType& type;
  std::string_view meaning;  ///< one line for a GM, which editors show

  /// The table whose keys this row stands for, or null if the row is one key.
  const KeyTable* included() const { return name.empty() ? type.table : nullptr; }
};

/// Define one as `constinit const`: GCC 16 fails to link a `constexpr` table whose rows refer to that table.
struct KeyTable {
  std::string_view name;            ///< its name in the schema, which no other table has
  std::initializer_list<Key> rows;  ///< in the order in which messages list them

  /// These three count the keys of included tables too.
  bool has(std::string_view key) const;
  std::vector<const Key*> keys() const;
  std::vector<std::string_view> names() const;
};

/// The tables of keys and of words, and the types that their rows are written with.
namespace keys {

// Every type takes null, as a key with no value counts as left out.
inline constexpr ValueType text{.name = "text",
                                .meaning = "A word, a name or a sentence.",
                                .schema = R"("type": ["string", "number", "boolean", "null"])"};
inline constexpr ValueType flag{
    .name = "flag", .meaning = "`true` or `false`.", .schema = R"("type": ["boolean", "null"])"};
inline constexpr ValueType whole{
    .name = "whole number", .meaning = "Such as 12.", .schema = R"("type": ["integer", "null"])"};
inline constexpr ValueType number{.name = "number",
                                  .meaning = "A number, or another form that the key's meaning gives.",
                                  .schema = R"("type": ["string", "number", "null"])"};
inline constexpr ValueType length{.name = "length",
                                  .meaning = "Feet, or a number with its unit: 20, 20 ft, 6 m, 4 squares.",
                                  .schema = number.schema};
inline constexpr ValueType amount{
    .name = "amount", .meaning = "A number, dice or stats: 8d6, 1d8 + str.", .schema = number.schema};
inline constexpr ValueType point{
    .name = "point",
    .meaning = "A cell (F7), a corner (F7.se), a token, [x, y] or [x, y, z].",
    .schema = R"("type": ["string", "number", "array", "null"], "items": {"not": {"type": "object"}})"};

template <const auto& Words>
std::vector<std::string_view> words_of() {
  return Words.words();
}

/// One of the words of a `WordTable`.
template <const auto& Words>
inline constexpr ValueType one_of{.kind = ValueType::Kind::one_of, .words = words_of<Words>};

/// A map with the keys of a table.
template <const KeyTable& Table>
inline constexpr ValueType table{.kind = ValueType::Kind::table, .table = &Table};

/// A list, or one item with no brackets.
template <const ValueType& Item>
inline constexpr ValueType list_of{.kind = ValueType::Kind::list_of, .parts = {&Item}};

/// A map whose keys are the user's own: the names of stats, tokens or features.
template <const ValueType& Value>
inline constexpr ValueType map_of{.kind = ValueType::Kind::map_of, .parts = {&Value}};

template <const ValueType&... Types>
inline constexpr ValueType either{.kind = ValueType::Kind::either, .parts = {&Types...}};

/// For a key whose reader takes more forms than the usual one. Editors offer that form, and refuse nothing.
template <const ValueType& Usual>
inline constexpr ValueType loosely{.kind = ValueType::Kind::loosely, .parts = {&Usual}};

/// A row that stands for all the rows of another table.
template <const KeyTable& Table>
inline constexpr Key keys_of{.type = table<Table>};

}  // namespace keys
}  // namespace areacast
