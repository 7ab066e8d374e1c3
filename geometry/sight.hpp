// Lines between tokens. Among ordinary walls, A sees B exactly when B sees A.
#pragma once

#include "geometry/bodies/body.hpp"

namespace areacast {

/// Whether a line that nothing stops for `sense` joins a point of one outline to a point of the other.
bool has_line(const Board& board, const Body& from, const Body& to, Sense sense);

/// The cover of `to`, from the best point of the outline of `from`. It is `total` without a clear path.
Cover cover_between(const Board& board, const Body& from, const Body& to);

}  // namespace areacast
