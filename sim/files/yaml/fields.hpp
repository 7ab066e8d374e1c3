// Maps with known keys, and words from a known set. Letter case, spaces and hyphens do not matter in either.
#pragma once

#include <utility>

#include "sim/files/yaml/key_table.hpp"
#include "sim/files/yaml/node.hpp"
#include "sim/files/yaml/word_table.hpp"

namespace areacast {

/// The form in which keys and choices are compared: `key_form`, with `center` read as `centre`.
std::string word_form(std::string_view text);

/// A map whose keys are all in a table. An unknown or repeated key is an InputError as soon as this is made.
/// Asking for a key that the table lacks is a fault in the reader, and throws `std::logic_error`.
class Fields {
 public:
  /// `what` names the map in messages: "a wall".
  Fields(Node node, std::string_view what, const KeyTable& table);

  /// A key with no value counts as left out.
  std::optional<Node> operator[](std::string_view key) const;
  Node required(std::string_view key) const;
  /// Whether the key is written, even with no value.
  bool has(std::string_view key) const;
  const Node& node() const { return node_; }

  /// Sets `target` to `read(value)` if the key is there.
  template <class Target, class Read>
  void take(std::string_view key, Target& target, Read&& read) const {
    if (const std::optional<Node> value = (*this)[key]) target = read(*value);
  }
  template <class Target, class Value>
  void take_word(std::string_view key, Target& target, const WordTable<Value>& words) const {
    if (const std::optional<Node> value = (*this)[key]) target = choose(*value, words);
  }
  void take(std::string_view key, bool& target) const {
    take(key, target, [](const Node& value) { return value.flag(); });
  }

 private:
  /// The value written for `key`, or null if the key is not written.
  const Node* find(std::string_view key) const;

  Node node_;
  std::string what_;
  const KeyTable* table_;
  std::vector<std::pair<std::string, Node>> values_;
};

/// Fails at `node`, which holds none of `words`. `what` names the choice in the message: "shape".
[[noreturn]] void refuse_word(const Node& node, std::string_view what,
                              const std::vector<std::string_view>& words);

/// The row of the word that `node` holds. Any other word is an InputError.
template <class Value>
const WordTable<Value>::Row& choose_row(const Node& node, const WordTable<Value>& table) {
  const auto* row = table.find(word_form(node.text()));
  if (row == nullptr) refuse_word(node, table.what, table.words());
  return *row;
}

template <class Value>
Value choose(const Node& node, const WordTable<Value>& table) {
  return choose_row(node, table).value;
}

}  // namespace areacast
