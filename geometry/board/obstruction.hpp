// Walls and solids, and what each of them stops.
#pragma once

#include <initializer_list>
#include <vector>

#include "geometry/core/lattice.hpp"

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
  constexpr bool any() const { return bits_ != 0; }
  constexpr Senses with(Senses other) const { return from_bits(bits_ | other.bits_); }
  constexpr Senses without(Senses other) const { return from_bits(bits_ & ~other.bits_); }
  bool operator==(const Senses&) const = default;

 private:
  static constexpr std::uint8_t bit(Sense sense) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(sense));
  }
  static constexpr Senses from_bits(int bits) {
    Senses senses;
    senses.bits_ = static_cast<std::uint8_t>(bits);
    return senses;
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

/// Left and right are those of someone who walks along the wall, on the map, from its first point. With
/// `k = cross(b - a, start - a)`, a line starts on the left when `k < 0`.
enum class OneWay : std::uint8_t { no, stops_from_left, stops_from_right };

/// A proximity wall lets `sense` through a segment when the line starts nearer to it than `distance`, seen
/// from above. Reversed, it does so when the line starts farther away.
struct Threshold {
  Sense sense = Sense::sight;
  Length distance;
  bool reversed = false;
};

/// A chain of upright segments, or a solid polygon, that holds the heights `bottom <= z < top`.
struct Obstruction {
  std::vector<Plan> points;  ///< a solid's last point joins its first
  bool solid = false;
  Coord bottom = 0;
  Coord top = unlimited_height;
  ObstructionKind kind = ObstructionKind::wall;
  Senses stops = stopped_by(ObstructionKind::wall);
  bool starts_open = false;

  /// Terrain: for these senses a line passes the first such wall and stops at the second. A sense that is
  /// named here or in `thresholds` need not be in `stops`. Only the sides of a solid count for such a sense.
  Senses limited;
  OneWay one_way = OneWay::no;
  std::vector<Threshold> thresholds;

  /// The senses that this obstruction stops for some lines and not for others.
  Senses special() const {
    Senses senses = one_way == OneWay::no ? limited : limited.with(stops);
    for (const Threshold& threshold : thresholds) senses.add(threshold.sense);
    return senses;
  }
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
