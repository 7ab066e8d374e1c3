// Whether a segment stops the lines from a start. For terrain, one-way and proximity walls, that varies.
#pragma once

#include "geometry/board/board.hpp"

namespace areacast {

enum class Stop : std::uint8_t { never, at_once, at_second };

Stop stop_of(const Board& board, const Segment& segment, const Plan& start, Sense sense);

}  // namespace areacast
