// The body of a `use` or a `preview`, and dice entered with any step.
#pragma once

#include "sim/files/script/references.hpp"

namespace areacast {

/// Reads the step's own `rolls` into `rolls`. A step whose placement `is_searched` for may leave it out.
step::Use read_use(const Node& node, const References& names, Rolls& rolls, bool is_searched = false);

/// `use` is the step that the dice are entered for, or null if that step is not a use.
Rolls read_rolls(const Node& node, const References& names, const step::Use* use);

}  // namespace areacast
