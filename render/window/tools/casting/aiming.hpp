// Turns a choice of feature and a pointer into the keys of a `use` step.
#pragma once

#include "render/window/tools/editor/pointing.hpp"

namespace areacast::render {

/// A shape that can be cast with no feature.
struct BareShape {
  ShapeKind kind;
  const char* word;
  int feet;  ///< the size that it starts at
};
/// In the order of the keys 1 to 6.
inline constexpr std::array<BareShape, 6> bare_shapes{{{ShapeKind::sphere, "sphere", 20},
                                                       {ShapeKind::cone, "cone", 30},
                                                       {ShapeKind::line, "line", 60},
                                                       {ShapeKind::cube, "cube", 15},
                                                       {ShapeKind::cylinder, "cylinder", 10},
                                                       {ShapeKind::aura, "aura", 10}}};

/// What the GM has chosen to use, and its settings.
struct Aiming {
  FeatureRef feature;  ///< none for a bare shape
  AreaSpec bare;
  std::string damage;  ///< of a bare shape, as typed
  std::string save;    ///< the ability that halves the damage, if any
  Amount dc = 13;

  std::optional<int> heading;  ///< degrees, for an area that the pointer places rather than points
  int tilt = 0;                ///< degrees above the level
  Coord raise = 0;             ///< above where the origin would be
  std::optional<Amount> level;
  Word option;
  Advantage advantage = Advantage::none;  ///< on an attack
  bool force = false;
  std::vector<TokenId> picked;  ///< named targets, besides the one under the pointer
  std::vector<TokenId> spared;
  std::vector<Plan> clicked_points;  ///< a wall's path so far, or the other points of a multiple area

  /// A bare shape of a usual size.
  static Aiming at_shape(ShapeKind shape, const Scale& scale);

  /// A notch is 15 degrees. Only an area with a direction tilts.
  void turn_by(int notches);
  void tilt_by(int notches);

  /// Null for a feature that names its targets or raises a wall.
  const AreaSpec* area() const { return !feature ? &bare : feature->area ? &*feature->area : nullptr; }
  bool has_direction() const;
  /// Whether the feature is drawn from point to point.
  bool is_wall() const;
  /// Whether a click here is one of several that make up a use, and not the last.
  bool wants_more(const Plan& spot, bool shift) const;
  /// Whether the area comes out of its user, so that the pointer gives a direction and not a place.
  bool is_from_self(bool has_user) const;
  std::string title(const Scale& scale) const;
};

/// The keys that do not depend on the pointer, such as `feature: fireball, by: mage`.
std::string choice_keys(const Aiming& aiming, std::optional<TokenId> user, const Encounter& encounter);

/// The rest, such as `, at: F7`, or nothing if the pointer is not on anything that would do.
std::optional<std::string> pointer_keys(const Aiming& aiming, std::optional<TokenId> user,
                                        const Pointer& pointer, const Encounter& encounter);

}  // namespace areacast::render
