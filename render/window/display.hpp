// What has to be known of the display before SFML is touched, since SFML aborts without one.
#pragma once

#include <optional>

namespace areacast::render {

/// The screen's pixels for each of the layout's: `AREACAST_SCALE`, or else what the desktop asks for.
/// Nothing if there is no display.
std::optional<double> display_density();

}  // namespace areacast::render
