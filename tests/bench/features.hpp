// Times the kernel's other paths, which Embree has no counterpart for.
#pragma once

#include "tests/bench/contests.hpp"

namespace areacast::bench {

/// Prints the time of each query whose name holds `only`, on each of four maps.
void print_features(const Effort& effort, const std::string& only);

}  // namespace areacast::bench
