// The index of castings that last: who holds their effects, and what they wait for.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

/// Notes that a casting has an effect, a zone or someone's concentration.
void track(Encounter& encounter, const CastingRef& casting);
/// Forgets it, if it has none of them left.
void untrack(Encounter& encounter, const Casting& casting);

/// One that lasts.
const CastingRef& lasting(const Encounter& encounter, CastingId id);

}  // namespace areacast
