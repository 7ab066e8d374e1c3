// Where an area's origin comes into being. An origin never ends up beyond a wall from its user.
#pragma once

#include <optional>
#include <variant>

#include "geometry/areas/area.hpp"
#include "geometry/shapes/form.hpp"

namespace areacast {

enum class ShapeKind { sphere, cone, line, cube, cylinder, aura, designed };
/// The face of a cube that its origin lies on.
enum class CubeFace { side, bottom, top };
enum class CylinderFrom { ground, top };

/// An area as a feature describes it.
struct AreaSpec {
  ShapeKind shape = ShapeKind::sphere;
  Length size;               ///< the radius, the length, or a cube's edge
  Length width{cell_steps};  ///< of a line
  Length height;             ///< of a cylinder
  CylinderFrom from = CylinderFrom::ground;
  std::optional<CubeFace> face;  ///< by default `side` when there is a direction, else `bottom`
  Plan offset = Plan::Zero();    ///< slides a cube over its origin: right, then up (side) or along
  bool include_origin = false;
  std::shared_ptr<const Form> form;  ///< of a `designed` shape, in place of the lengths above
  std::size_t copies = 1;            ///< how many points it may be put at in one use

  /// Whether the area points away from its origin, and so needs a direction. A cube may; see `face_for`.
  bool points() const {
    return form ? form->is_ahead() : shape == ShapeKind::cone || shape == ShapeKind::line;
  }
  /// Whether the area follows a direction up and down.
  bool tilts() const { return form ? !form->stands() && !form->is_round() : points(); }
  /// Whether the area's direction matters. A cube and a square are left along the grid.
  bool turns() const { return points() || (form && !form->is_round() && form->kind != FormKind::square); }
  /// Whether the area drops to the floor, unless it is floating. `on` is the face of a cube that has the
  /// origin.
  bool stands(CubeFace on) const {
    return form ? form->stands() : shape == ShapeKind::cube && on == CubeFace::bottom;
  }
  bool takes_path() const { return form && form->takes_path(); }
  /// How far the area spreads round corners.
  Length reach() const { return form ? form->reach() : size; }
  /// The same area with its radius, length or edge greater by `more`.
  AreaSpec grown(Length more) const;

  CubeFace face_for(bool has_direction) const {
    return face.value_or(has_direction ? CubeFace::side : CubeFace::bottom);
  }
  /// Whether `offset` leaves the origin on the face.
  bool offset_fits(bool has_direction) const;
};

/// The table's choices of how to measure.
struct Measures {
  Coverage coverage = Coverage::centre;
  Diagonals diagonals = Diagonals::equal;
  bool grid_radius = false;  ///< radii are counted as ranges are, under the `centre` rule
  GridKind grid = GridKind::square;
  bool round_cones = false;  ///< a cone is a quarter circle, counted as ranges are, under the `centre` rule

  Ruler ruler() const { return {diagonals, grid}; }
};

/// The `xanathar` preset: the `token` coverage rule, with 5/5/5 diagonals. The caller sets `grid`.
inline Measures xanathar_measures() { return {.coverage = Coverage::token}; }

/// The `pathfinder` preset: 5/10/5 diagonals, radii counted on the grid, and round cones. The caller sets
/// `grid`.
inline Measures pathfinder_measures() {
  return {.diagonals = Diagonals::alternating, .grid_radius = true, .round_cones = true};
}

/// Where a user asks for an area. It has a user or an `at`; an aura has a user or an `at_token`.
struct Aim {
  const Body* user = nullptr;
  std::optional<Point> at;
  const Body* at_token = nullptr;  ///< the token whose anchor `at` is
  std::optional<Point> toward;
  std::optional<double> heading;    ///< degrees clockwise from east
  std::optional<Length> range;      ///< 0 is self
  bool must_see = false;            ///< the user has to see the point
  std::optional<Length> sees_only;  ///< a blinded user perceives this far and no farther
  bool floating = false;            ///< what stands on the floor does not drop to it
  std::vector<Plan> path;           ///< the path of a wall, from `at`; if empty, the wall is straight
};

enum class Misplacement { out_of_range, no_clear_path, not_seen, origin_obstructed, no_direction };

struct Placement {
  Area area;
  Point asked;                            ///< the point asked for
  std::optional<ObstructionId> moved_by;  ///< the obstruction that stopped the origin short of `asked`
  Point direction = Point::UnitX();
};

std::variant<Placement, Misplacement> place(const Board& board, const AreaSpec& spec, const Aim& aim,
                                            const Measures& measures = {});

}  // namespace areacast
