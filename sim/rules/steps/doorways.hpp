// Making room in a wall for a door or a window that is drawn along it.
#pragma once

#include <optional>

#include "geometry/board/obstruction.hpp"

namespace areacast::steps {

/// The two lists together cover the whole wall, so the cut opens no gap.
struct Doorway {
  std::vector<Obstruction> wall;     ///< what stays: its two sides, and any lintel or sill
  std::vector<Obstruction> opening;  ///< what lies just off the opening's own line, and now goes with it
};

/// Nothing unless `opening` is one segment of a door, a window or a curtain that runs along this plain wall.
std::optional<Doorway> cut_doorway(const Obstruction& wall, const Obstruction& opening);

}  // namespace areacast::steps
