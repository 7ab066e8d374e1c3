// A shape as a designer writes it: one of the simple forms, or several joined and cut.
// Its own axes are along its direction (x), to the right of that (y), and up (z).
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "geometry/core/lattice.hpp"

namespace areacast {

enum class FormKind {
  // Keep the three groups in this order, which `stands` and `is_group` rely on. The first are centred on the
  // origin, or come out of it, and follow a direction up and down.
  sphere,
  cone,
  line,
  // These stand on the floor.
  hemisphere,
  cylinder,
  ring,
  cube,
  square,
  box,
  wall,
  polygon,
  pattern,
  // These are made of `parts`.
  union_of,
  intersection,
  difference,
};

/// Where a wall's thickness lies, for one who walks its path.
enum class WallSide { centre, left, right };

struct Form {
  FormKind kind = FormKind::sphere;
  Length size;  ///< the radius, the length, or an edge
  Length width{cell_steps};
  Length height{cell_steps};
  std::optional<double> angle;  ///< a cone's, in degrees; with none, it is as wide as it is long
  bool round_end = false;       ///< of a cone
  WallSide side = WallSide::centre;
  /// A polygon's corners, the path of a wall that is not straight, or the centres of a pattern's cells, row
  /// by row.
  std::vector<Plan> points;
  std::vector<Form> parts;  ///< a difference is the first less the others

  Point offset = Point::Zero();
  double turn = 0;  ///< degrees clockwise, about its own origin once that is moved by `offset`

  bool is_group() const { return kind >= FormKind::union_of; }
  /// Whether part of the form stands on the floor. Then only the level part of a direction counts.
  bool stands() const;
  /// Whether the form is the same in every direction.
  bool is_round() const;
  /// Whether the form points away from its origin, as a cone does.
  bool is_ahead() const;
  /// Whether the form is a wall that takes its path from where it is used.
  bool takes_path() const { return kind == FormKind::wall && points.empty(); }
  /// No point of the form is farther than this from the origin.
  Length reach() const;
};

/// The same form with another `size`.
std::shared_ptr<const Form> resized(const std::shared_ptr<const Form>& form, Length size);

/// How long a path is.
Length length_along(const std::vector<Plan>& path);

}  // namespace areacast
