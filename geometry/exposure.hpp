// Which tokens an area affects, and with how much cover.
// A cube is affected when the shape covers it and an unblocked line reaches one of its samples.
#pragma once

#include <span>

#include "geometry/areas/area.hpp"
#include "geometry/lines.hpp"

namespace areacast {

/// Lines from one start: straight, or in a cylinder's two legs.
struct Route {
  Point start;
  std::optional<Legs> legs;

  bool reaches(const Board& board, const Point& sample, Sense sense = Sense::effect) const;
  std::optional<Blockage> blockage(const Board& board, const Point& sample) const;
};

/// The least cover that any of `cubes` has from any of `starts`, or `total` if no sample is reached. Cover is
/// `none` with no blocked corner, `half` with up to four (six of a hex), else `three_quarters`.
Cover cover_from(const Board& board, std::span<const Point> starts, const std::optional<Legs>& legs,
                 std::span<const Cube> cubes);

/// A token's cover against the area: `total` when it is shielded, and nothing when the shape misses it.
/// `is_source` says that this is the token that the area comes out of.
std::optional<Cover> exposure(const Board& board, const Area& area, const Body& body, bool is_source = false);

/// The same for the cell-sized cube round `centre`. It agrees with a medium token standing there.
std::optional<Cover> cell_exposure(const Board& board, const Area& area, const Point& centre);

/// What stands between the area and a token that is shielded from it.
std::optional<ObstructionId> shield_of(const Board& board, const Area& area, const Body& body);

}  // namespace areacast
