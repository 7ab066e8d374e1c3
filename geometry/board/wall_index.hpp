// A board's obstructions, filed by position. It never changes once built, so boards share it.
#pragma once

#include "geometry/board/obstruction.hpp"
#include "geometry/core/buckets.hpp"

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
  /// Whether the segment spans every height from `low` to `high`.
  bool holds(Coord low, Coord high) const { return bottom <= low && top > high; }
  template <class Visit>
  void file(const BucketLayout& layout, Visit&& visit) const {
    layout.along(a(), b(), visit, 1);
  }
};

/// Segments as floats, laid out for vector code. Each has a sum `a+b` (twice its middle) and a run `b-a`.
class SegmentLanes {
 public:
  /// A vector this long can be read from any place up to the size.
  static constexpr std::size_t padding = 16;

  /// Holds `get(0)` to `get(count - 1)`, and nothing else.
  template <class Get>
  void assign(std::size_t count, Get&& get) {
    size_ = count;
    stride_ = count + padding;
    if (values_.size() < 4 * stride_) values_.resize(4 * stride_);
    float* const values = values_.data();
    for (std::size_t i = 0, stride = stride_; i < count; ++i) {
      const Segment& segment = get(i);
      values[i] = static_cast<float>(segment.ax + segment.bx);
      values[i + stride] = static_cast<float>(segment.ay + segment.by);
      values[i + 2 * stride] = static_cast<float>(segment.bx - segment.ax);
      values[i + 3 * stride] = static_cast<float>(segment.by - segment.ay);
    }
  }

  std::size_t size() const { return size_; }
  const float* sum(std::size_t axis) const { return values_.data() + axis * stride_; }
  const float* run(std::size_t axis) const { return values_.data() + (2 + axis) * stride_; }

 private:
  std::size_t size_ = 0;
  std::size_t stride_ = 0;
  std::vector<float> values_;
};

/// Where a solid stands.
struct SolidBounds {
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

/// A summary of some obstructions.
struct Contents {
  std::size_t segments = 0;
  float longest = 0;  ///< no segment spans more steps than this on an axis
  Senses special;     ///< the senses for which some wall is terrain, one-way or proximity
  bool has_solids = false;
  bool has_partial_cover = false;  ///< whether some obstruction only grants cover
};

class WallIndex {
 public:
  /// Every coordinate is within `coord_limit`. Ids, serials and contents go on from those of `before`.
  explicit WallIndex(std::vector<Obstruction> obstructions, const WallIndex* before = nullptr);

  /// The number of obstructions in this index, not counting those of `before`.
  std::size_t size() const { return obstructions_.size(); }
  bool holds(ObstructionId id) const { return place_of(id) < size(); }
  const Obstruction& operator[](ObstructionId id) const { return obstructions_[place_of(id)]; }

  const Contents& contents() const { return contents_; }
  const Buckets<Segment>& segments() const { return segments_; }
  /// The segments of `segments().entries()`, in the same order, as floats.
  const SegmentLanes& lanes() const { return lanes_; }
  const Buckets<SolidBounds>& solids() const { return solids_; }

 private:
  std::uint32_t place_of(ObstructionId id) const { return static_cast<std::uint32_t>(id) - first_id_; }
  std::vector<Segment> list_segments();
  std::vector<SolidBounds> list_solids() const;

  std::vector<Obstruction> obstructions_;
  std::uint32_t first_id_;
  Contents contents_;
  Buckets<Segment> segments_;
  Buckets<SolidBounds> solids_;
  SegmentLanes lanes_;
};

}  // namespace areacast
