// Placements of an area that are worth trying on a deployment, found by sliding its footprints over it.
// It is for areas whose full search is slow, and takes only origins at ground level and level directions.
#pragma once

#include "sim/study/lab/test_stand.hpp"

namespace areacast {

class Stencils {
 public:
  /// A placement, and what it would catch if there were no walls.
  struct Candidate {
    Hits hits;
    Plan origin;
    std::optional<int> heading;
    std::uint32_t stances = 0;  ///< a bit for each stance in which the caster would be caught
  };

  /// The subject must have a range.
  Stencils(const Lab& lab, const LabFeature& subject);

  /// The placements on the map that catch a foe, in no order. `counts` says, by token, whom the area would
  /// take.
  std::vector<Candidate> candidates(const Grid& grid, const Deployment& deployment,
                                    const std::vector<bool>& counts) const;

 private:
  struct CoveredCell {
    Plan steps;   ///< from the origin's cell
    Plan offset;  ///< from the origin
    double damage = 0;

    bool operator==(const CoveredCell&) const = default;
  };
  struct Stencil {
    std::optional<int> heading;
    std::vector<CoveredCell> cells;
  };

  std::vector<Stencil> stencils_;
  Rect bounds_;  ///< of the `steps` of every covered cell
};

}  // namespace areacast
