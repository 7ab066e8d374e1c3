// Times the kernel's other paths, which Embree has no counterpart for.
#pragma once

#include "tests/bench/contests.hpp"

namespace areacast::bench {

/// Each query's name, and its nanoseconds.
std::vector<std::pair<std::string, double>> time_features(const Map& map, const Effort& effort);

}  // namespace areacast::bench
