// Everything that the lab measures, for some features and for the reference that they are compared with.
#pragma once

#include <algorithm>
#include <array>
#include <stop_token>

#include "sim/study/lab/best_shots.hpp"
#include "sim/study/lab/footprints.hpp"

namespace areacast {

inline constexpr std::array coverage_rules{Coverage::centre, Coverage::half, Coverage::touch,
                                           Coverage::token};

struct LabPlan {
  Lab lab;
  std::vector<LabFeature> subjects;  ///< at least one; each can be placed, and is within `lab_reach`
  LabFeature reference;              ///< likewise placeable and within `lab_reach`
  std::vector<LabFeature> peers;     ///< only their damage is worked out
  std::optional<Amount> peer_level;
};

/// The best shots at each of some deployments.
struct Series {
  std::vector<BestShots> shots;

  /// `which` is `sparing` or `regardless`.
  Hits mean(Shot BestShots::* which) const;
};

struct Appraisal {
  LabFeature subject;
  std::array<Footprints, coverage_rules.size()> footprints;  ///< in the order of `coverage_rules`
  Series formations;
  Series fights;
  bool keeps_to_ground = false;  ///< see `ShotFinder`
  std::vector<DamageOdds> odds;  ///< for each of the lab's save bonuses; none if it does no damage

  const Footprints& under(Coverage rule) const {
    return footprints[std::ranges::find(coverage_rules, rule) - coverage_rules.begin()];
  }
};

struct LabReport {
  Lab lab;  ///< its save bonuses are in order, and the foes' own is among them
  std::vector<Deployment> formations;
  std::vector<Deployment> fights;
  std::vector<Appraisal> subjects;
  Appraisal reference;
  std::vector<Appraisal> peers;  ///< with only their odds, the most damaging first
  std::optional<Amount> peer_level;
  /// Shares are of foes caught, not of damage, because the reference or every subject does none.
  bool counts_foes = false;

  /// The mean hits of one series as a share of the reference's; nothing if that is 0.
  std::optional<double> share(const Appraisal& subject, Series Appraisal::* series = &Appraisal::formations,
                              Shot BestShots::* which = &BestShots::sparing) const;
  /// The subject's odds against the foes' own save bonus. The subject must do damage.
  const DamageOdds& usual_odds(const Appraisal& subject) const;
};

/// The report is the same with any number of threads. Nothing if `stop` is requested.
std::optional<LabReport> appraise(const LabPlan& lab_plan, unsigned threads = 1,
                                  const std::stop_token& stop = {});

}  // namespace areacast
