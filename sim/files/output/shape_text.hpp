// Words for the shapes of areas.
#pragma once

#include <string>

#include "geometry/placement.hpp"
#include "sim/rules/model/scale.hpp"

namespace areacast {

/// `20-ft`
std::string sized_text(Length length, const Scale& scale);
/// `20-ft sphere`
std::string area_text(const AreaSpec& area, const Scale& scale);

}  // namespace areacast
