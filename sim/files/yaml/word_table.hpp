// The words for the values of an enum. One table serves the reader, the writers and the schema.
#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace areacast {

template <class Value>
struct WordTable {
  struct Row {
    const char* word;  ///< in its `word_form`
    Value value;
  };

  std::string_view what;  ///< names the choice in messages: "shape"
  /// In the order in which messages list them. A value may have several words, and is written as its first.
  std::initializer_list<Row> rows;

  /// The row that has this word, or null.
  const Row* find(std::string_view word) const {
    for (const Row& row : rows) {
      if (row.word == word) return &row;
    }
    return nullptr;
  }

  const char* word_for(const Value& value) const {
    for (const Row& row : rows) {
      if (row.value == value) return row.word;
    }
    throw std::logic_error{"a value has no row in its table of words"};
  }

  std::vector<std::string_view> words() const {
    std::vector<std::string_view> all;
    all.reserve(rows.size());
    for (const Row& row : rows) all.emplace_back(row.word);
    return all;
  }
};

}  // namespace areacast
