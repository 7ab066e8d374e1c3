// Matching a step's `expect` against its result.
#pragma once

#include "sim/files/results.hpp"
#include "sim/files/script/references.hpp"
#include "sim/files/yaml/node.hpp"

namespace areacast {

struct Mismatch {
  Source source;
  std::string path;  ///< such as `results.orc.damage`
  std::string wanted;
  std::string got;
};

/// Throws an InputError for a key that no result has, or a token that does not exist.
void check_expect(const Node& expect, const References& names);

/// A map matches when the keys written do, a list in any order, and null a missing key. Numbers match within
/// 0.001, and an origin within 0.06. `covers` and `misses` are cells that must and must not be lit.
std::vector<Mismatch> mismatches(const Node& expect, const Json& result);

}  // namespace areacast
