// The parts of a compound shape, on the board: a tree whose leaves are simple shapes.
#pragma once

#include "geometry/shapes/prism.hpp"
#include "geometry/shapes/shape.hpp"

namespace areacast {

/// How a group combines its parts: union, intersection or difference.
enum class Join { any, all, first_minus_rest };

class Piece {
 public:
  /// The shape is not itself a compound.
  explicit Piece(const Shape& shape);
  explicit Piece(Prism prism);
  Piece(Join join, std::vector<Piece> parts);

  /// Marks the piece as a wall that is thinner than a cell, which covers every cube that it meets. `spine` is
  /// the line through its middle.
  Piece thin_along(std::vector<Plan> spine) &&;

  /// An exact test.
  bool contains(const Point& point) const;
  /// The same, as if thin walls were not there.
  bool contains_ignoring_thin(const Point& point) const;
  const Box& bounds() const { return bounds_; }
  /// As `Hull::gap`.
  double gap(const Eigen::Vector3d& point) const;

  /// A hull round the centre of every cube that the piece covers, except under the `touch` rule.
  Hull hull() const;
  bool fills_hull() const;
  /// Whether any part is counted out on the grid.
  bool is_stepped() const { return stepped_; }
  bool is_thin() const { return !spine_.empty(); }
  bool has_thin_part() const { return has_thin_part_; }
  /// The centre lines of the thin walls, before anything is cut out of them.
  std::vector<std::vector<Plan>> spines() const;

  /// Whether the piece meets the space that a cube's drawn-in corners span.
  bool meets(const Cube& cube) const;
  bool thin_part_meets(const Cube& cube) const;

 private:
  struct Simple {
    Shape shape;
    Hull hull;
  };
  struct Group {
    Join join = Join::any;
    std::vector<Piece> parts;
  };

  template <class Holds>
  static bool holds(const Group& group, Holds part_holds);
  bool is_near(const Cube& cube) const;

  std::variant<Simple, Prism, Group> node_;
  Box bounds_;
  std::vector<Plan> spine_;  ///< empty unless it is thin
  bool has_thin_part_ = false;
  bool stepped_ = false;
};

/// Whether a shape has a wall in it that is thinner than a cell.
inline bool is_thin(const Shape& shape) {
  const auto* compound = std::get_if<Compound>(&shape);
  return compound != nullptr && compound->whole->has_thin_part();
}

}  // namespace areacast
