// The rule for cover, whichever way its lines are traced.
#pragma once

#include <span>
#include <utility>

#include "geometry/bodies/body.hpp"

namespace areacast {

/// How many of a cube's corners are blocked, or nothing if no sample is reached. Also nothing once more than
/// `most` are blocked.
template <class Reaches>
std::optional<int> blocked_corners(const Cube& cube, int most, Reaches&& reaches) {
  int blocked = 0;
  bool reached = false;
  for (int corner = 1; corner < cube.samples(); ++corner) {
    if (!cube.keeps(corner)) continue;
    if (reaches(cube.sample(corner))) {
      reached = true;
    } else if (++blocked > most) {
      return std::nullopt;
    }
  }
  if (reached || (cube.keeps(0) && reaches(cube.centre))) return blocked;
  return std::nullopt;
}

/// The cover of the cube with the fewest blocked corners from any of `starts`, or `total` if no sample is
/// reached. `reaches(start, sample, sense)` traces one line.
template <class Reaches>
Cover least_cover(const Board& board, std::span<const Point> starts, std::span<const Cube> cubes,
                  Reaches&& reaches) {
  const bool granting = board.contents().has_partial_cover;
  std::pair best{most_samples, Cover::total};  // the fewest blocked corners, then the least cover
  for (const Point& start : starts) {
    for (const Cube& cube : cubes) {
      if (cube.buried) continue;
      // Unless something grants cover, only a lesser degree is worth finding.
      const int most = granting || best.second == Cover::total ? best.first
                       : best.second == Cover::half            ? 0
                                                               : cube.samples() / 2;
      const std::optional<int> blocked = blocked_corners(
          cube, most, [&](const Point& sample) { return reaches(start, sample, Sense::effect); });
      if (!blocked) continue;
      Cover cover = *blocked == 0                   ? Cover::none
                    : 2 * *blocked < cube.samples() ? Cover::half
                                                    : Cover::three_quarters;
      if (granting && !reaches(start, cube.centre, Sense::half_cover)) cover = std::max(cover, Cover::half);
      if (granting && !reaches(start, cube.centre, Sense::three_quarters_cover))
        cover = Cover::three_quarters;
      best = std::min(best, {*blocked, cover});
      if (best.second == Cover::none) return Cover::none;
    }
  }
  return best.second;
}

}  // namespace areacast
