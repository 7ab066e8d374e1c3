// Maps with known keys, and words from a known set. Letter case, spaces and hyphens do not matter in either.
#pragma once

#include <initializer_list>
#include <utility>

#include "sim/files/yaml/node.hpp"

namespace areacast {

/// The form in which keys and choices are compared: `key_form`, with `center` read as `centre`.
std::string word_form(std::string_view text);

/// A map whose keys are all known. An unknown or repeated one is an error as soon as this is made.
class Fields {
 public:
  /// `what` names the map in messages: "a wall".
  Fields(Node node, std::string_view what, const std::vector<std::string_view>& keys);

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
  void take(std::string_view key, bool& target) const {
    take(key, target, [](const Node& value) { return value.flag(); });
  }

 private:
  Node node_;
  std::string what_;
  std::vector<std::pair<std::string, Node>> values_;
};

/// The place in `words` of the one that `node` holds. `what` names the choice in messages: "shape".
std::size_t choice_among(const Node& node, std::string_view what, const std::vector<std::string_view>& words);

template <class Value>
Value choose(const Node& node, std::string_view what,
             std::initializer_list<std::pair<std::string_view, Value>> choices) {
  std::vector<std::string_view> words;
  for (const auto& choice : choices) words.push_back(choice.first);
  return choices.begin()[choice_among(node, what, words)].second;
}

}  // namespace areacast
