// What is written down for a token or a creature, apart from where it stands.
#pragma once

#include "sim/files/definitions/library.hpp"
#include "sim/files/yaml/fields.hpp"
#include "sim/rules/step.hpp"

namespace areacast {

/// `before`, changed by the keys that are written. Maps of numbers are joined, and lists are replaced.
/// `hp` is returned as written. If no maximum is given, the caller decides whether `hp` is the maximum.
step::Set read_character(const Fields& fields, const Library& library, const Character& before);

}  // namespace areacast
