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
  /// Whether it holds every height from `low` to `high`.
  bool holds(Coord low, Coord high) const { return bottom <= low && top > high; }
  template <class Visit>
  void file(const BucketLayout& layout, Visit&& visit) const {
    layout.along(a(), b(), visit, 1);
  }
};

/// The ends of some segments, laid out for vector code. A float holds any coordinate exactly.
class SegmentEnds {
 public:
  /// A vector this long can be read from any place up to the size.
  static constexpr std::size_t padding = 16;

  /// Holds the ends of `get(0)` to `get(count - 1)`, and nothing else.
  template <class Get>
  void assign(std::size_t count, Get&& get) {
    size_ = count;
    stride_ = count + padding;
    if (values_.size() < 4 * stride_) values_.resize(4 * stride_);
    float* const values = values_.data();
    for (std::size_t i = 0, stride = stride_; i < count; ++i) {
      const Segment& segment = get(i);
      values[i] = static_cast<float>(segment.ax);
      values[i + stride] = static_cast<float>(segment.ay);
      values[i + 2 * stride] = static_cast<float>(segment.bx);
      values[i + 3 * stride] = static_cast<float>(segment.by);
    }
  }

  std::size_t size() const { return size_; }
  /// 0 to 3 are ax, ay, bx and by.
  const float* part(std::size_t index) const { return values_.data() + index * stride_; }

 private:
  std::size_t size_ = 0;
  std::size_t stride_ = 0;
  std::vector<float> values_;
};

/// Where a solid stands.
struct Footprint {
  Rect rect;
  ObstructionId owner{};
  Coord bottom = 0;
  Coord top = 0;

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
  /// Those of `segments().entries()`.
  const SegmentEnds& ends() const { return ends_; }
  const Buckets<Footprint>& solids() const { return solids_; }
  std::size_t segment_count() const { return segment_count_; }
  /// Whether any obstruction only grants cover.
  bool has_partial_cover() const { return has_partial_cover_; }
  /// Whether any is a terrain, one-way or proximity wall for that sense.
  bool has_special(Sense sense) const { return special_.has(sense); }

 private:
  std::vector<Segment> list_segments();
  std::vector<Footprint> list_solids() const;

  std::vector<Obstruction> obstructions_;
  std::size_t segment_count_ = 0;
  Senses special_;
  bool has_partial_cover_ = false;
  Buckets<Segment> segments_;
  Buckets<Footprint> solids_;
  SegmentEnds ends_;
};

}  // namespace areacast
