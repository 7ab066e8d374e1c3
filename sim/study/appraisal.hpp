// Everything that the lab measures, for some features and for the one that they are held against.
#pragma once

#include <array>
#include <stop_token>

#include "sim/study/catches.hpp"
#include "sim/study/footprints.hpp"

namespace areacast {

inline constexpr std::array coverage_rules{Coverage::centre, Coverage::half, Coverage::touch,
                                           Coverage::token};

struct Brief {
  Lab lab;
  std::vector<Entrant> entrants;  ///< at least one; each can be placed, and is within `lab_reach`
  Entrant reference;              ///< the same goes for it
  std::vector<Entrant> peers;     ///< only their damage is worked out
  std::optional<Amount> peer_level;
};

/// The best shots at each of some deployments.
struct Series {
  std::vector<BestShots> shots;

  /// `which` is `sparing` or `regardless`.
  Haul mean(Shot BestShots::* which) const;
};

struct Appraisal {
  Entrant entrant;
  std::array<Footprints, coverage_rules.size()> footprints;
  Series formations;
  Series fights;
  bool keeps_to_ground = false;  ///< see `Marksman`
  std::vector<DamageOdds> odds;  ///< for each of the lab's save bonuses; none if it does no damage

  const Footprints& under(Coverage rule) const { return footprints[static_cast<std::size_t>(rule)]; }
};

struct LabReport {
  Lab lab;  ///< its save bonuses are in order, and the foes' own is among them
  std::vector<Deployment> formations;
  std::vector<Deployment> fights;
  std::vector<Appraisal> entrants;
  Appraisal reference;
  std::vector<Appraisal> peers;  ///< with only their odds, the most damaging first
  std::optional<Amount> peer_level;
  /// Shares are of foes caught, not of damage, because the reference or every entrant does none.
  bool counts_foes = false;

  /// The mean haul of one series as a share of the reference's; nothing if that is 0.
  std::optional<double> share(const Appraisal& entrant, Series Appraisal::* series = &Appraisal::formations,
                              Shot BestShots::* which = &BestShots::sparing) const;
  /// Against the foes' own save bonus. It does damage.
  const DamageOdds& usual_odds(const Appraisal& entrant) const;
};

/// The report is the same with any number of threads. There is none if it is asked to stop.
std::optional<LabReport> appraise(const Brief& brief, unsigned threads = 1, const std::stop_token& stop = {});

}  // namespace areacast
