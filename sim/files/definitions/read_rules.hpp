// A table's `rules`.
#pragma once

#include "sim/files/yaml/node.hpp"
#include "sim/rules/model/rules.hpp"
#include "sim/rules/model/scale.hpp"

namespace areacast {

/// Changes what is written, and leaves the rest. One word is a preset.
void read_rules(const Node& node, const Scale& scale, Rules& rules);

}  // namespace areacast
