// What is written down for a token or a creature, apart from where it stands.
#pragma once

#include "sim/files/definitions/library.hpp"
#include "sim/files/yaml/fields.hpp"
#include "sim/rules/step.hpp"

namespace areacast {

/// What the keys that are written make of `before`. Maps of numbers are joined, and lists are replaced.
/// `hp` is given back as it is, and is for the caller to make the maximum, if there is no other.
step::Set read_character(const Fields& fields, const Library& library, const Character& before);

}  // namespace areacast
