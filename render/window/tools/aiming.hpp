// Turns a choice of feature and a pointer into the keys of a `use` step.
#pragma once

#include "render/window/tools/pointing.hpp"
#include "sim/files/definitions/library.hpp"

namespace areacast::render {

inline constexpr std::array<const char*, 6> shape_words{"sphere", "cone", "line", "cube", "cylinder", "aura"};

/// What the GM has chosen to use, and how it is held.
struct Aiming {
  FeatureRef feature;  ///< none for a bare shape
  AreaSpec bare;
  std::string damage;  ///< of a bare shape, as typed
  std::string save;    ///< the ability that halves it, if any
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
  std::vector<Plan> pins;  ///< clicked so far: a wall's path, or the other points of an area that has several

  /// A bare shape of a usual size.
  static Aiming at_shape(ShapeKind shape, const Scale& scale);

  /// Null for a feature that names its targets or raises a wall.
  const AreaSpec* area() const { return !feature ? &bare : feature->area ? &*feature->area : nullptr; }
  bool has_direction() const;
  /// Whether it is drawn from point to point.
  bool is_wall() const;
  /// Whether a click here is one of several that make up a use, and not the last.
  bool wants_more(const Plan& spot, bool shift) const;
  /// Whether it comes out of its user, so that the pointer gives it a direction and not a place.
  bool is_from_self(bool has_user) const;
  std::string title(const Scale& scale) const;
};

struct Pointer {
  Plan spot = Plan::Zero();
  std::optional<TokenId> token;  ///< under it
  Coord floor = 0;               ///< the bottom of the storey that is shown
  Snap snap = Snap::grid;
};

/// The keys that do not depend on the pointer, such as `feature: fireball, by: mage`.
std::string choice_keys(const Aiming& aiming, std::optional<TokenId> user, const Encounter& encounter);

/// The rest, such as `, at: F7`, or nothing if the pointer is not on anything that would do.
std::optional<std::string> pointer_keys(const Aiming& aiming, std::optional<TokenId> user,
                                        const Pointer& pointer, const Encounter& encounter);

/// The names on a shelf that `query` fits, the best first: by their start, the start of a word, any part, and
/// then letters in order.
std::vector<std::string> search_library(const Library& library, Library::Category category,
                                        std::string_view query);

/// At most `most` features that can be used and that fit `query`, with the user's own first.
std::vector<FeatureRef> search_features(const Library& library, const Character* user, std::string_view query,
                                        std::size_t most);

}  // namespace areacast::render
