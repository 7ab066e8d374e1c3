// Lines from one start to many stacks at once. Walls are upright, so the work is done from above: the walls
// near the start are gathered once, and each is tested against a vector of stacks at a time.
#pragma once

#include "geometry/board/segment_scan.hpp"
#include "geometry/core/stacks.hpp"
#include "geometry/exposure.hpp"

namespace areacast::cells {

/// A segment relative to the start, with `b` clockwise of `a`. Let u = cross(a, d) and v = cross(d, b). A
/// line along `d` meets the segment when neither is negative and u + v > span, at the share span / (u + v).
struct NearEdge {
  std::int32_t ax, ay, bx, by;
  Coord span;  ///< cross(a, b), which is positive
  /// What x and y are multiplied by to give u and v, as pairs of 16 bits. Unused if `NearWalls::wide`.
  std::uint32_t u_factors, v_factors;

  /// How far from the start its ends are, along either axis.
  std::int32_t farthest() const {
    return std::max(std::max(std::abs(ax), std::abs(ay)), std::max(std::abs(bx), std::abs(by)));
  }
};

/// Edges whose bottom or top is among the heights traced: one piece of a wall, or the sides of one solid.
struct EdgeGroup {
  enum class Kind { wall, solid_beside_start, solid_round_start, solid_on_start };

  std::size_t first = 0;
  std::size_t end = 0;
  Coord bottom = 0;
  Coord top = 0;
  Kind kind = Kind::wall;
};

/// The obstructions that matter to one start.
struct NearWalls {
  Route route;
  Box region;                     ///< holds the start and every sample
  std::vector<NearEdge> tall;     ///< edges that span every height of the region
  std::vector<NearEdge> terrain;  ///< a line that meets two of these needs the exact test
  std::vector<NearEdge> partial;
  std::vector<EdgeGroup> groups;
  bool wide = false;  ///< coordinates may not fit 16 bits, or cross products 32

  std::size_t edges() const { return tall.size() + terrain.size() + partial.size(); }
  /// Whether a stack can be reached at one height and not at another.
  bool heights_matter() const { return !groups.empty(); }
  /// Sets `wide`, for samples in `rect`.
  void fit_width(const Rect& rect);
};

/// For each stack at each offset, the wanted layers that are reached and those too close to call.
struct Traced {
  static constexpr int offset_bits = 3;

  std::size_t stride = 0;  ///< from one offset's answers to the next's
  std::vector<LayerMask> yes, unsure;
  std::vector<std::uint32_t> codes;
  std::size_t hit_count = 0;

  /// A code for each answer that has any layer.
  std::span<const std::uint32_t> hits() const { return {codes.data(), hit_count}; }
  /// The stack, the offset, and the answer's place in `yes` and `unsure`.
  std::array<std::size_t, 3> decode(std::uint32_t hit) const {
    const std::size_t stack = hit >> offset_bits;
    const std::size_t offset = hit & ((1U << offset_bits) - 1);
    return {stack, offset, offset * stride + stack};
  }
};

/// Traces the samples at each of `offsets` from the stacks, at the heights `base + k * cell_steps`.
void trace_stacks(const NearWalls& walls, const Stacks& stacks, std::span<const Plan> offsets, Coord base,
                  Traced& traced);

/// Takes out the stacks that have no layer wanted.
void drop_unwanted(Stacks& stacks);

/// Holds its working memory from one use to the next.
class WallGatherer {
 public:
  /// Gathers what can stop an effect. Both `region` and `search_region` hold `route.start` and every sample.
  const NearWalls& gather(const Board& board, const Route& route, const Box& region,
                          const SearchRegion& search_region);

 private:
  void add_edge(std::vector<NearEdge>& edges, const Plan& a, const Plan& b);
  void gather_walls(const Board& board, const SearchRegion& search_region);
  void gather_solids(const Board& board);

  NearWalls walls_;
  SegmentSearch search_;
  std::vector<ObstructionId> solids_;
};

}  // namespace areacast::cells
