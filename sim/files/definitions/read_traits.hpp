// The keys that features, conditions and tokens share: resistances, advantage, senses and the like.
#pragma once

#include "sim/files/definitions/library.hpp"
#include "sim/files/definitions/read_values.hpp"

namespace areacast {

/// Replaces what the keys that are written give, and leaves the rest.
void read_traits(const Fields& fields, const Library& library, Traits& traits);

/// Users may coin one, but a slip of the keys away from one in the library is an error.
Condition read_condition(const Node& node, const Library& library);

}  // namespace areacast
