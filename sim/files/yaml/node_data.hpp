// What a Node holds. Only the tree's own sources include this.
#pragma once

#include "sim/files/yaml/node.hpp"

namespace areacast {

struct Node::Data {
  enum class Kind { null, scalar, list, map };

  Kind kind = Kind::null;
  std::shared_ptr<const std::string> file;
  int line = 0;
  int column = 0;
  std::string text;
  std::vector<Node> items;
  std::vector<Entry> entries;
  std::size_t weight = 1;  ///< see Node::weight
  std::size_t depth = 0;   ///< of the lists and maps in it, with aliases written out
};

}  // namespace areacast
