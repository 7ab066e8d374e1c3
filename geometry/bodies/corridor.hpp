// The walls between two tokens, gathered once for the many lines that join them.
#pragma once

#include "geometry/board/segment_scan.hpp"
#include "geometry/bodies/body.hpp"

namespace areacast {

/// Whether one wall blocks every line between the two tokens.
bool is_walled_off(const Board& board, const Body& from, const Body& to, Sense sense);

/// Holds its working memory from one use to the next. The board given to `gather` must outlive the queries.
class Corridor {
 public:
  void gather(const Board& board, const Body& from, const Body& to, Sense sense);

  bool is_empty() const { return lanes_.size() == 0; }
  /// Whether a line's height makes no difference here.
  bool is_flat() const { return blocking_ == lanes_.size() && !has_level_faces_; }
  /// The index of the first spot in `to` whose line is not surely blocked at every height, or `to.size()`.
  std::size_t first_open(const Plan& from, std::span<const Plan> to) const {
    return first_not_crossing(batch(), from, to);
  }
  /// The same as `is_clear`, for a line between samples of the two tokens.
  bool is_clear(const Point& from, const Point& to) const;

 private:
  SegmentBatch batch() const { return {lanes_, blocking_, board_->contents().longest}; }

  const Board* board_ = nullptr;
  Sense sense_ = Sense::effect;
  SegmentSearch search_;
  std::vector<const Segment*> kept_, others_;
  SegmentLanes lanes_;
  std::size_t blocking_ = 0;  ///< this many of the first segments stop every line that crosses them
  bool has_level_faces_ = false;
};

}  // namespace areacast
