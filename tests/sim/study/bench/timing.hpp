// What the parts of bench-study share.
#pragma once

#include <algorithm>
#include <chrono>

namespace areacast::bench {

/// The least time that it takes.
template <class Work>
double seconds_of(Work&& work, int tries) {
  double least = 1e9;
  for (; tries > 0; --tries) {
    const auto start = std::chrono::steady_clock::now();
    work();
    least = std::min(least, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return least;
}

void time_simulations();
void time_scaling();

}  // namespace areacast::bench
