// How long a feature lasts, and what it does meanwhile.
#pragma once

#include "sim/files/definitions/read_values.hpp"
#include "sim/rules/model/scale.hpp"

namespace areacast {

/// Reads a feature's `duration`, `until`, `concentration`, `lingers`, `acts`, `obscures`, `moves` and
/// `potency`.
void read_duration(const Fields& fields, const Scale& scale, Feature& feature);

}  // namespace areacast
