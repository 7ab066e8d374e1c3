// Puts a use's area on the board, at each of its origins and with each of its sub-areas.
#pragma once

#include <expected>

#include "sim/rules/encounter.hpp"

namespace areacast {

/// The casting's feature has an area.
std::expected<PlacedArea, Refusal> place_area(const Encounter& encounter, const step::Use& use,
                                              const Casting& casting);

}  // namespace areacast
