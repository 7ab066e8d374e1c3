// The body of a `use` or a `preview`, and dice entered with any step.
#pragma once

#include "sim/files/script/references.hpp"

namespace areacast {

/// It reads the step's own `rolls` into `rolls`. If it `is_searched`, its place may be left out.
step::Use read_use(const Node& node, const References& names, Rolls& rolls, bool is_searched = false);

/// `use` is the one that they are entered for, if any.
Rolls read_rolls(const Node& node, const References& names, const step::Use* use);

}  // namespace areacast
