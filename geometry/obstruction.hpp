// Walls and solids, and what each of them stops.
#pragma once

#include <initializer_list>
#include <vector>

#include "geometry/lattice.hpp"

namespace areacast {

/// What a line stands for. The last two ask whether it crosses something that grants that cover.
enum class Sense : std::uint8_t { effect, sight, sound, movement, half_cover, three_quarters_cover };

class Senses {
 public:
  constexpr Senses() = default;
  constexpr Senses(std::initializer_list<Sense> senses) {
    for (const Sense sense : senses) add(sense);
  }
  constexpr void add(Sense sense) { bits_ |= bit(sense); }
  constexpr bool has(Sense sense) const { return (bits_ & bit(sense)) != 0; }
  bool operator==(const Senses&) const = default;

 private:
  static constexpr std::uint8_t bit(Sense sense) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(sense));
  }
  std::uint8_t bits_ = 0;
};

enum class Cover : std::uint8_t { none, half, three_quarters, total };

enum class ObstructionKind : std::uint8_t { wall, door, window, curtain };

/// What a kind stops, unless an obstruction says otherwise.
constexpr Senses stopped_by(ObstructionKind kind) {
  if (kind == ObstructionKind::curtain) return {Sense::sight};
  if (kind == ObstructionKind::window) return {Sense::effect, Sense::sound, Sense::movement};
  return {Sense::effect, Sense::sight, Sense::sound, Sense::movement};
}

/// What to put in `stops` for an obstruction that only grants half or three-quarters cover.
constexpr Senses granting(Cover cover) {
  return {cover == Cover::half ? Sense::half_cover : Sense::three_quarters_cover};
}

/// An obstruction's place in its board's list.
enum class ObstructionId : std::uint32_t {};

/// A chain of upright segments, or a solid polygon, that holds the heights `bottom <= z < top`.
struct Obstruction {
  std::vector<Plan> points;  ///< a solid's last point joins its first
  bool solid = false;
  Coord bottom = 0;
  Coord top = unlimited_height;
  ObstructionKind kind = ObstructionKind::wall;
  Senses stops = stopped_by(ObstructionKind::wall);
  bool starts_open = false;

  bool holds_height(Coord z) const { return bottom <= z && z < top; }

  /// Calls `visit(a, b)` for each segment that has a length.
  template <class Visit>
  void each_segment(Visit&& visit) const {
    for (std::size_t i = 1; i < points.size() + (solid ? 1 : 0); ++i) {
      const Plan& next = points[i == points.size() ? 0 : i];
      if (points[i - 1] != next) visit(points[i - 1], next);
    }
  }
};

}  // namespace areacast
