// Where a feature goes: its range, its area and its targets.
#pragma once

#include "sim/files/definitions/read_form.hpp"

namespace areacast {

Range read_range(const Node& node, const Scale& scale);
TargetRule read_target(const Node& node);
/// A map, or words such as `20 ft sphere` and `line 100 x 5`. It sets the area and the keys that go with it.
void read_area(const Node& node, const Scale& scale, Feature& feature);

}  // namespace areacast
