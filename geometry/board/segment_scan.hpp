// Searches of the wall index, a vector of segments at a time. They work in floats and allow for their
// rounding, so they may report extra segments, but never miss one.
#pragma once

#include "geometry/board/board.hpp"

namespace areacast {

/// A rectangle, less what lies beyond two straight cuts. It always holds its pivot.
class SearchRegion {
 public:
  /// `normals` point out of the cuts, and may be of any length. A zero one cuts nothing.
  SearchRegion(const Rect& rect, const Plan& pivot, const Eigen::Matrix2f& normals = Eigen::Matrix2f::Zero())
      : rect_(rect),
        pivot_(pivot),
        normals_(normals),
        widths_(normals.cwiseAbs().rowwise().sum()),
        limits_(widths_ * rounding) {}

  /// Moves the cuts out to hold the square that reaches `half` from `spot`.
  void hold(const Plan& spot, Coord half) {
    limits_ = limits_.cwiseMax(normals_ * (spot - pivot_).cast<float>() +
                               widths_ * (static_cast<float>(half) + rounding));
  }

  const Rect& rect() const { return rect_; }
  const Plan& pivot() const { return pivot_; }
  /// The cuts' normals, one in each row.
  const Eigen::Matrix2f& normals() const { return normals_; }
  /// The most that each normal's dot product with an offset from the pivot can be.
  const Eigen::Vector2f& limits() const { return limits_; }

 private:
  static constexpr float rounding = 16;  ///< steps; more than floats lose across the whole lattice

  Rect rect_;
  Plan pivot_;
  Eigen::Matrix2f normals_;
  Eigen::Vector2f widths_;
  Eigen::Vector2f limits_;
};

/// Holds its working memory from one search to the next.
class SegmentSearch {
 public:
  /// Every segment that meets the region, and a few that do not. One may rarely come twice.
  std::span<const Segment* const> in(const Board& board, const SearchRegion& region);

 private:
  std::vector<std::uint32_t> places_;
  std::vector<const Segment*> found_;
  /// Filters duplicates. Indexed by the low bits of a segment's serial, each slot holds that serial and the
  /// last search that found it.
  std::array<std::uint64_t, 512> seen_{};
  std::uint64_t search_ = 0;
};

/// `sure` is a crossing at a point that is inside both the line and the segment, seen from above.
enum class Crossing : std::uint8_t { none, unsure, sure };

/// The quick line test that is compiled for this processor's vector instructions.
QuickTest best_quick_test();

using SegmentVisitor = bool (*)(void* context, const Segment&, Crossing);

/// Calls `visit` for every segment that the line from `a` to `b` meets, a few that it does not, and some
/// twice, until it returns true.
bool any_segment_on(const Board& board, const Plan& a, const Plan& b, SegmentVisitor visit, void* context);

template <class Visit>
bool any_segment_on(const Board& board, const Plan& a, const Plan& b, Visit& visit) {
  const auto call = [](void* context, const Segment& segment, Crossing crossing) {
    return (*static_cast<Visit*>(context))(segment, crossing);
  };
  return any_segment_on(board, a, b, call, &visit);
}

/// Segments that have been gathered for many lines.
struct SegmentBatch {
  const SegmentLanes& lanes;
  std::size_t blocking;  ///< the first this many segments block every line that crosses them
  float longest;         ///< as in `Contents`
};

/// Whether the line surely misses the whole batch, or surely crosses a blocking segment.
Crossing crossing_of(const SegmentBatch& batch, const Plan& a, const Plan& b);

/// The index of the first of `bs` for which `crossing_of` is not `sure`, or `bs.size()`.
std::size_t first_not_crossing(const SegmentBatch& batch, const Plan& a, std::span<const Plan> bs);

}  // namespace areacast
