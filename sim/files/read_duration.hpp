// How long a feature lasts, and what it does meanwhile.
#pragma once

#include "sim/files/terms.hpp"
#include "sim/rules/scale.hpp"

namespace areacast {

/// Reads a feature's `duration`, `until`, `concentration`, `lingers`, `acts`, `obscures`, `moves` and
/// `potency`.
void read_duration(const Fields& fields, const Scale& scale, Feature& feature);

}  // namespace areacast
