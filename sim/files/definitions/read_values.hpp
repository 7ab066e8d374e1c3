// The small values that scenarios are written in: words, dice, times and amounts.
#pragma once

#include "sim/files/yaml/fields.hpp"
#include "sim/rules/model/feature.hpp"

namespace areacast {

inline constexpr Amount level_limit = 100;

inline Amount read_amount(const Node& node) { return node.whole(-amount_limit, amount_limit); }
inline Amount read_count(const Node& node) { return node.whole(0, amount_limit); }

/// The items of a list, or the entries of a map, that every copy of a token or a feature will carry.
/// Too many are an error.
std::vector<Node> limited_items(const Node& node);
const std::vector<Node::Entry>& limited_entries(const Node& node);
/// An id or a name, which is an error if it is too long.
const std::string& read_name(const Node& node);

/// What `read` makes of each item. One value counts as a list of one.
template <class Read>
auto read_each(const Node& node, Read&& read) {
  std::vector<decltype(read(node))> values;
  for (const Node& item : limited_items(node)) values.push_back(read(item));
  return values;
}

/// Sets a list if its key is written, even with nothing after it.
template <class Item, class Read>
void take_each(const Fields& fields, std::string_view key, std::vector<Item>& list, Read&& read) {
  if (fields.has(key)) list = fields[key] ? read_each(*fields[key], read) : std::vector<Item>{};
}

/// The same for a list of words from a table.
template <class Value>
void take_words(const Fields& fields, std::string_view key, std::vector<Value>& list,
                const WordTable<Value>& words) {
  take_each(fields, key, list, [&](const Node& item) { return choose(item, words); });
}

inline Word read_word(const Node& node) { return Word{node.text()}; }
inline Stat read_stat(const Node& node) { return stats::short_form(Stat{node.text()}); }
/// Users may make up abilities and damage types, but a name that is one typo from a usual one is an error.
Stat read_ability(const Node& node);
DamageType read_damage_type(const Node& node);
/// Fails if `node` is one typo from a word of `usual`, and is not itself among them.
void refuse_typo(const Node& node, std::string_view what, const std::vector<std::string>& usual);
const std::vector<std::string>& usual_damage_types();

/// A map from stats to whole numbers.
Stats read_stats(const Node& node, Stat (*read_key)(const Node&) = read_stat);

Expression read_expression(const Node& node);
/// An expression for how much or how many, which is not a plain number below 0.
Expression read_magnitude(const Node& node);
/// `4d6 fire + 4d6 radiant`, a list of such, or `{fire: 4d6}`.
std::vector<DamagePart> read_damage(const Node& node);

/// `6 seconds`, `2 rounds`, `1 hour 30 minutes`.
Seconds read_time(const Node& node);

/// A scalar that holds `text`, at the place of `node` in its file.
inline Node with_text(const Node& node, std::string_view text) {
  return Node::scalar(std::string{text}, node.source());
}
/// The value of one key of a map, whatever other keys it has.
std::optional<Node> value_in(const Node& map, std::string_view key);
Node without(const Node& map, std::string_view key);

/// A name with spaces in place of its underscores.
std::string spoken(std::string_view name);

}  // namespace areacast
