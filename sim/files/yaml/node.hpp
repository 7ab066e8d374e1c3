// A YAML document as a checked tree. Nothing else touches yaml-cpp.
// Every method that finds the wrong thing throws an InputError that says where it is.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/files/yaml/input_error.hpp"

namespace areacast {

/// The most values in a document, as `Node::weight` counts them. Aliases of aliases can stand for more values
/// than any machine holds.
inline constexpr std::size_t values_limit = 1'000'000;

/// A value in a document. It is cheap to copy, and keeps its document alive.
class Node {
 public:
  struct Entry;
  struct Data;

  /// Reads one document. An unclosed quote, a repeated key, a second document or an alias that holds itself
  /// is an error. Merge keys are applied. `file` names it in messages.
  static Node parse(std::string_view text, const std::string& file);
  /// A scalar, or a map or a list of them, that did not come from a file, such as a command's arguments.
  static Node scalar(std::string text, const Source& source);
  static Node map(const std::vector<Entry>& entries, const Source& source);
  static Node list(std::vector<Node> items, const Source& source);

  bool is_null() const;
  bool is_scalar() const;
  bool is_list() const;
  bool is_map() const;

  /// How many values this node stands for, with aliases written out. Each 16 bytes of text count as one more.
  /// The count is right only for a node that was parsed.
  std::size_t weight() const;

  Source source() const;
  [[noreturn]] void fail(const std::string& message) const;

  /// A scalar as it was written.
  const std::string& text() const;
  /// A finite decimal number, or nothing if this is anything else.
  std::optional<double> as_number() const;
  double number() const;
  std::int64_t whole(std::int64_t least, std::int64_t most) const;
  /// `true`, `yes` or `on`, or their opposites, or nothing if this is anything else.
  std::optional<bool> as_flag() const;
  bool flag() const;

  /// A list's items, less the empty ones. Null is an empty list, and anything else a list of one.
  std::vector<Node> items() const;
  /// A map's entries as written. Null is an empty map.
  const std::vector<Entry>& entries() const;

  /// This map with the entries of `changes` put over it. Maps in both are joined in the same way.
  Node changed_by(const Node& changes) const;

 private:
  explicit Node(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  friend class TreeBuilder;

  std::shared_ptr<const Data> data_;
};

struct Node::Entry {
  Node key;
  Node value;
};

/// A map of one entry.
Node keyed(std::string_view key, const Node& value);

}  // namespace areacast
