// Cells typed as rows of characters, pointing to the right.
#pragma once

#include "geometry/core/lattice.hpp"
#include "sim/files/yaml/node.hpp"

namespace areacast {

/// The centres of the cells that are covered, row by row, from the origin.
std::vector<Plan> read_pattern(const Node& node);

}  // namespace areacast
