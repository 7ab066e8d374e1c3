// Times the kernel against Embree on one map, after checking that they agree.
#pragma once

#include <functional>

#include "tests/bench/maps.hpp"

namespace areacast::bench {

struct Effort {
  int queries = 0;
  int rounds = 0;
  std::uint64_t seed = 0;
};

struct Result {
  std::string ratio;  ///< `area`, `area_layer`, `sight`, `line` or `build`
  std::string map;
  std::string query;
  std::string call;   ///< Embree's fastest
  double kernel = 0;  ///< nanoseconds a query
  double embree = 0;
};

/// The nanoseconds of this thread's processor time that `work` takes.
double time_of(const std::function<void()>& work);

/// The mean time of one query. Its answer is a number, and is kept so that no work can be left out.
template <class Queries, class Query>
double time_each(const Queries& queries, Query&& query) {
  [[maybe_unused]] volatile std::size_t answer = 0;
  const auto all = [&] {
    for (const auto& each : queries) answer = query(each);
  };
  return time_of(all) / static_cast<double>(queries.size());
}

/// `only` names one ratio, or is empty for all.
std::vector<Result> contests(const Map& map, const Effort& effort, const std::string& only);

}  // namespace areacast::bench
