// A board's obstructions, filed by position. It never changes once built, so boards share it.
#pragma once

#include "geometry/buckets.hpp"
#include "geometry/obstruction.hpp"

namespace areacast {

/// One piece of a wall, or one side of a solid. Two fit a cache line.
struct Segment {
  std::int32_t ax, ay, bx, by;
  std::int32_t bottom, top;
  ObstructionId owner;
  std::uint32_t serial : 31;  ///< tells copies of one segment from other segments
  bool of_solid : 1;

  Plan a() const { return {ax, ay}; }
  Plan b() const { return {bx, by}; }
  Rect bounds() const { return Rect::between(a(), b()); }
  template <class Visit>
  void file(const BucketLayout& layout, Visit&& visit) const {
    layout.along(a(), b(), visit);
  }
};

/// Where a solid stands.
struct Footprint {
  Rect rect;
  ObstructionId owner{};

  Rect bounds() const { return rect; }
  template <class Visit>
  void file(const BucketLayout& layout, Visit&& visit) const {
    layout.over(rect, visit);
  }
};

class WallIndex {
 public:
  /// Every coordinate is within `coord_limit`.
  explicit WallIndex(std::vector<Obstruction> obstructions);

  const std::vector<Obstruction>& obstructions() const { return obstructions_; }
  const Buckets<Segment>& segments() const { return segments_; }
  const Buckets<Footprint>& solids() const { return solids_; }
  std::size_t segment_count() const { return segment_count_; }
  /// Whether any obstruction only grants cover.
  bool has_partial_cover() const { return has_partial_cover_; }

 private:
  std::vector<Segment> list_segments();
  std::vector<Footprint> list_solids() const;

  std::vector<Obstruction> obstructions_;
  std::size_t segment_count_ = 0;
  bool has_partial_cover_ = false;
  Buckets<Segment> segments_;
  Buckets<Footprint> solids_;
};

}  // namespace areacast
