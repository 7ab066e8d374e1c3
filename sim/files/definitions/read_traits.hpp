// The keys that features, conditions and tokens share: resistances, advantage, senses and the like.
#pragma once

#include "sim/files/definitions/library.hpp"
#include "sim/files/definitions/read_values.hpp"

namespace areacast {

/// Replaces the traits whose keys are written, and leaves the rest.
void read_traits(const Fields& fields, const Library& library, Traits& traits);

/// Users may make up a condition, but a name that is one typo from one in the library is an error.
Condition read_condition(const Node& node, const Library& library);

}  // namespace areacast
