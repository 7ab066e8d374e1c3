#include "sim/files/yaml/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "sim/dice/name.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// The nearest of `words`, or else all of them.
std::string hint(std::string_view word, const std::vector<std::string_view>& words) {
  const std::string nearest = suggestion(word, std::vector<std::string>{words.begin(), words.end()});
  return nearest.empty() ? fmt::format("; use one of: {}", fmt::join(words, ", ")) : nearest;
}

/// Between braces, YAML reads `cell: 1,5 m` as `cell: 1` and a key `5 m`. This fails with the remedy.
void refuse_decimal_commas(const Node& map) {
  std::optional<Node> number;
  for (const auto& [key, value] : map.entries()) {
    if (number && value.is_null() && parse_quantity(key.text())) {
      read_feet(Node::scalar(number->text() + ',' + key.text(), number->source()), {});
    }
    number = value.is_scalar() && value.as_number() ? std::optional{value} : std::nullopt;
  }
}

}  // namespace

std::string word_form(std::string_view text) {
  std::string word = key_form(text);
  if (word == "center") return "centre";
  if (word == "defense") return "defence";
  if (word == "manoeuvre" || word == "manoeuvres") return word.replace(3, 6, "euver");
  return word;
}

Fields::Fields(Node node, std::string_view what, const KeyTable& table)
    : node_(std::move(node)), what_(what), table_(&table) {
  for (const auto& [key, value] : node_.entries()) {
    std::string word = word_form(key.text());
    if (!table.has(word)) {
      refuse_decimal_commas(node_);
      if (value.is_null() && word.contains(':')) {
        key.fail(fmt::format("put a space after the colon in '{}'", key.text()));
      }
      key.fail(fmt::format("{} has no key '{}'{}", what, key.text(), hint(word, table.names())));
    }
    if (has(word)) key.fail(fmt::format("the key '{}' is given twice", word));
    values_.emplace_back(std::move(word), value);
  }
}

const Node* Fields::find(std::string_view key) const {
  for (const auto& [word, value] : values_) {
    if (word == key) return &value;
  }
  if (!table_->has(key))
    throw std::logic_error{fmt::format("the table '{}' has no row for '{}'", table_->name, key)};
  return nullptr;
}

std::optional<Node> Fields::operator[](std::string_view key) const {
  const Node* value = find(key);
  return value != nullptr && !value->is_null() ? std::optional{*value} : std::nullopt;
}

Node Fields::required(std::string_view key) const {
  const std::optional<Node> value = (*this)[key];
  if (!value) node_.fail(fmt::format("{} needs '{}'", what_, key));
  return *value;
}

bool Fields::has(std::string_view key) const { return find(key) != nullptr; }

void refuse_word(const Node& node, std::string_view what, const std::vector<std::string_view>& words) {
  node.fail(fmt::format("unknown {} '{}'{}", what, node.text(), hint(node.text(), words)));
}

}  // namespace areacast
