// A table's `rules`.
#pragma once

#include "sim/files/yaml/node.hpp"
#include "sim/rules/model/rules.hpp"
#include "sim/rules/model/scale.hpp"

namespace areacast {

/// Changes the rules whose keys are written, and leaves the rest. A bare word is a preset.
void read_rules(const Node& node, const Scale& scale, Rules& rules);

}  // namespace areacast
