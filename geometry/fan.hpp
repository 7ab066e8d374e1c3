// Lines from one start to many stacks at once. Walls are upright, so the work is done from above: the walls
// near the start are gathered once, and each is tested against a vector of stacks at a time.
#pragma once

#include "geometry/reach.hpp"
#include "geometry/stacks.hpp"

namespace areacast {

/// A segment relative to the start, with `b` clockwise of `a`. A line along `d` meets it when
/// `u = cross(a, d)` and `v = cross(d, b)` are not negative and `u + v > span`, at the share `span / (u +
/// v)`.
struct FanEdge {
  std::int32_t ax, ay, bx, by;
  Coord span;  ///< cross(a, b), which is positive
};

/// Edges whose bottom or top is among the heights traced: one piece of a wall, or the sides of one solid.
struct FanGroup {
  enum class Kind { wall, solid_beside_start, solid_round_start, solid_on_start };

  std::size_t first = 0;
  std::size_t end = 0;
  Coord bottom = 0;
  Coord top = 0;
  Kind kind = Kind::wall;
};

/// The obstructions that matter to one start.
struct FanWalls {
  Route route;
  Box region;                    ///< holds the start and every sample
  std::vector<FanEdge> tall;     ///< these hold every height of the region
  std::vector<FanEdge> terrain;  ///< a line that meets two of these needs the exact test
  std::vector<FanEdge> partial;
  std::vector<FanGroup> groups;
  bool wide = false;  ///< cross products may not fit 32 bits
};

/// Sets `stacks.yes` to the layers that are reached and `stacks.unsure` to those too close to call, for
/// samples at the heights `base + k * cell_steps`.
void trace_stacks(const FanWalls& walls, Coord base, Stacks& stacks);

/// Holds its working memory from one use to the next.
class Fan {
 public:
  /// Gathers what can stop an effect between `route.start` and samples in `samples`.
  void gather(const Board& board, const Route& route, const Box& samples);

  const FanWalls& walls() const { return walls_; }
  /// Whether a stack can be reached at one height and not at another.
  bool heights_matter() const { return !walls_.groups.empty(); }

 private:
  void add_edge(std::vector<FanEdge>& edges, const Plan& a, const Plan& b);
  void gather_walls(const Board& board);
  void gather_solids(const Board& board);

  FanWalls walls_;
  Coord farthest_end_ = 0;
  std::vector<std::uint64_t> gathered_in_;  ///< for each segment, the last round that took it
  std::uint64_t round_ = 0;
  std::vector<ObstructionId> solids_;
};

}  // namespace areacast
