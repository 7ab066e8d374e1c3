// Where a feature goes: its range, its area and its targets.
#pragma once

#include "sim/files/definitions/read_form.hpp"

namespace areacast {

Range read_range(const Node& node, const Scale& scale);
TargetRule read_target(const Node& node);
/// A map, or words such as `20 ft sphere` and `line 100 x 5`. Sets the feature's area, and its aura's name,
/// `spreads` and `lingers` where those are written inside the area.
void read_area(const Node& node, const Scale& scale, Feature& feature);

}  // namespace areacast
