// Sweeps: one key of a feature, and the values that it takes in turn.
#pragma once

#include "sim/files/definitions/library.hpp"

namespace areacast {

/// No more features than this are compared at once.
inline constexpr std::size_t most_subjects = 64;

struct Sweep {
  std::string option;  ///< names it in messages
  std::string key;     ///< `radius`, or a path such as `save.success`
  std::vector<std::string> values;
};

/// `radius=10..30`, `radius=3..9 m:1.5`, `damage=6d6..10d6` or `damage=6d6,8d6`. With no step, a range of
/// plain numbers whose ends are multiples of 5 goes in fives, unless it is of levels, DCs or damage.
Sweep read_sweep(std::string_view text, const std::string& option);

/// The values of a list or a range, as they are written after the `=`.
std::vector<std::string> sweep_values(std::string_view text, const std::string& option, bool in_fives);

/// A feature's definition with the sweep's key set to `value`. The key is the area's, or else the feature's,
/// or else that of a part of either.
Node with_value(const Node& definition, const Sweep& sweep, const std::string& value, const Library& library);

}  // namespace areacast
