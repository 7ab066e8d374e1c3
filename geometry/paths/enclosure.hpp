// Whether walls shut one point off from another. A search alone would have to try the whole map to tell.
#pragma once

#include "geometry/paths/waypoints.hpp"

namespace areacast::paths {

/// Whether the walls that meet `near`, with the edge of the scope, make a ring round just one of the two
/// spots. Only walls that stop every leg at every height of the scope count, so true means that there is no
/// path.
bool is_shut_off(const Passage& passage, const SearchScope& scope, const Rect& near, const Plan& from,
                 const Plan& to);

}  // namespace areacast::paths
