// What the tall walls round one start hide. A wide area skips the cells behind them, and tries each part of
// the rest against only the walls that are in its way.
#pragma once

#include "geometry/cells/ray_batch.hpp"

namespace areacast::cells {

/// Holds its working memory from one use to the next.
class Horizon {
 public:
  void build(const NearWalls& walls);

  /// Whether every line to `rect` is blocked.
  bool hides(const Rect& rect) const;
  /// The walls that matter to samples in `rect`. They are good until the next call.
  const NearWalls& toward(const Rect& rect);

 private:
  static constexpr unsigned sectors = 512;

  static unsigned sector_of(const Plan& direction);
  void find_depths(std::span<const NearEdge> tall);
  /// Whether everything is hidden from direction `first` clockwise to `last`, at `distance` and beyond.
  bool hides(const Plan& first, const Plan& last, Coord distance) const;

  /// Every line in a sector is blocked by this distance, which is taken along the longer axis.
  std::array<std::int32_t, sectors> depths_{};
  std::int32_t deepest_ = 0;
  NearWalls seen_;
  NearWalls toward_;
};

}  // namespace areacast::cells
