// The segments that come near a point, however unevenly they are spread.
#pragma once

#include <span>
#include <vector>

#include "geometry/core/lattice.hpp"

namespace areacast {

/// A k-d tree that splits a leaf when it is first asked about, so a knot of walls gets finer leaves than the
/// rest of the map.
class NearSegments {
 public:
  struct Ends {
    Plan a;
    Plan b;
  };

  NearSegments(std::vector<Ends> segments, Length reach);

  /// The rising indices of every segment within reach of `spot`, and of some others. `spot` is an end of a
  /// segment. The result is good until the next call.
  std::span<const std::uint32_t> around(const Plan& spot);

 private:
  struct Node {
    Rect rect;
    std::vector<std::uint32_t> members;
    std::size_t children = 0;  ///< the index of the first of two, once the node is split
    bool is_final = false;
  };

  bool is_worth_splitting(const Node& node) const;
  Node part_of(const Node& node, const Rect& rect) const;

  std::vector<Ends> segments_;
  Coord reach_;
  std::vector<Node> nodes_;
};

}  // namespace areacast
