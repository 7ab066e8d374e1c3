// What a use would do, short of rolling any die.
#pragma once

#include "sim/rules/encounter.hpp"
#include "sim/rules/state/memo.hpp"

namespace areacast {

/// All that a use comes to before a die is thrown.
struct Prepared {
  Outcome preview;
  std::shared_ptr<Casting> casting;  ///< the preview's casting, which each run passes to `stamp`
  std::shared_ptr<Casting> maneuver;
  // For its zone, if it stays on the map.
  std::shared_ptr<const step::Use> use;
  std::shared_ptr<const PlacedArea> area;
};

/// From the encounter's memo, if it has one. `owned` is the step's feature as its user has it.
Recalled<Prepared> prepare(const Encounter& encounter, const step::Use& use, const OwnedFeature& owned);

}  // namespace areacast
