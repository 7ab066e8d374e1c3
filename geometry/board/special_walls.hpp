// What a segment does to the lines from one start. Terrain, one-way and proximity walls depend on where the
// start is.
#pragma once

#include "geometry/board/board.hpp"

namespace areacast {

enum class Stop : std::uint8_t { never, at_once, at_second };

Stop stop_of(const Board& board, const Segment& segment, const Plan& start, Sense sense);

}  // namespace areacast
