#include "sim/rules/model/scale.hpp"

#include <fmt/format.h>

namespace areacast {

Length Scale::length(double feet) const {
  // A decimal such as 0.035 has no exact double, so a tie shows only once the noise is rounded off.
  constexpr double grain = 1e6;
  return {nearest_step(std::round(feet * cell_steps / feet_per_cell * grain) / grain)};
}

std::string Scale::text(Length length) const {
  const bool metric = shown_in == Unit::metres;
  const double count = feet(length) / (metric ? feet_per_metre : 1);
  return fmt::format("{} {}", std::round(count * 100) / 100, metric ? "m" : "ft");
}

}  // namespace areacast
