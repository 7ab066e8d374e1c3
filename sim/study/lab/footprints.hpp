// The cells that an area covers on open ground, over all its origins and headings.
#pragma once

#include "sim/study/lab/test_stand.hpp"

namespace areacast {

/// One footprint. Those that differ only by a shift, a turn or a mirror of the grid are the same.
struct Footprint {
  std::vector<Cell> cells;  ///< on the open field, at the first placement that gave it
  Plan origin;
  std::optional<int> heading;
  bool from_caster = false;  ///< the caster stands in the field's middle
  double share = 0;          ///< of all the placements
};

struct CellCount {
  std::size_t least = 0;
  double mean = 0;
  std::size_t most = 0;
};

struct Footprints {
  Coverage coverage = Coverage::centre;
  CellCount cells;
  std::vector<Footprint> distinct;  ///< the smallest first
  /// The mean over the origins, at even steps from 0; empty with no direction.
  std::vector<double> by_heading;
};

/// The subject can be placed, and is within `lab_reach`.
Footprints footprints_of(const Lab& lab, const LabFeature& subject, Coverage coverage);

/// At most `most` items: the first, the last, and others evenly between.
template <class Item>
std::vector<const Item*> evenly_picked(const std::vector<Item>& all, std::size_t most) {
  std::vector<const Item*> picked(std::min(most, all.size()));
  for (std::size_t place = 0; place < picked.size(); ++place)
    picked[place] = &all[place * (all.size() - 1) / std::max<std::size_t>(1, picked.size() - 1)];
  return picked;
}

}  // namespace areacast
