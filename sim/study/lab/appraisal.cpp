#include "sim/study/appraisal.hpp"

#include <atomic>
#include <future>

#include "sim/study/lab/deployments.hpp"

namespace areacast {
namespace {

using Jobs = std::vector<std::function<void()>>;

void run_all(const Jobs& jobs, unsigned threads, const std::stop_token& stop) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t job = next++; job < jobs.size() && !stop.stop_requested(); job = next++) jobs[job]();
  };
  std::vector<std::future<void>> helpers(std::max(threads, 1U) - 1);
  for (std::future<void>& helper : helpers) helper = std::async(std::launch::async, work);
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

void plan_series(Jobs& jobs, const ShotFinder& finder, const std::shared_ptr<const BattleMap>& map,
                 const std::vector<Deployment>& deployments, Series& series) {
  series.shots.resize(deployments.size());
  for (std::size_t index = 0; index < deployments.size(); ++index)
    jobs.emplace_back([&, map, index] { series.shots[index] = finder.best_shots(map, deployments[index]); });
}

void fill_in(const LabReport& report, Appraisal& appraisal, unsigned threads, const std::stop_token& stop) {
  if (stop.stop_requested()) return;
  const Lab& lab = report.lab;
  const ShotFinder finder{lab, appraisal.subject};
  appraisal.keeps_to_ground = finder.keeps_to_ground();
  Jobs jobs;
  for (std::size_t rule = 0; rule < coverage_rules.size(); ++rule) {
    jobs.emplace_back([&, rule] {
      appraisal.footprints[rule] = footprints_of(lab, appraisal.subject, coverage_rules[rule]);
    });
  }
  plan_series(jobs, finder, open_field(lab), report.formations, appraisal.formations);
  plan_series(jobs, finder, lab.map, report.fights, appraisal.fights);
  run_all(jobs, threads, stop);
}

/// The odds are those of the shot that does the most to each foe, so that an area's most damaging part shows.
void add_odds(const LabReport& report, Appraisal& appraisal) {
  std::size_t formation = 0;
  Shot strongest;
  const auto damage_per_foe = [](const Shot& shot) {
    return shot.hits.damage / std::max(1.0, shot.hits.foes);
  };
  for (std::size_t index = 0; index < appraisal.formations.shots.size(); ++index) {
    const Shot& shot = appraisal.formations.shots[index].regardless;
    if (damage_per_foe(shot) <= damage_per_foe(strongest)) continue;
    strongest = shot;
    formation = index;
  }
  appraisal.odds = damage_odds(report.lab, report.formations[formation], appraisal.subject, strongest,
                               report.lab.save_bonuses);
  if (std::ranges::none_of(appraisal.odds, [](const DamageOdds& odds) { return odds.damage.mean() > 0; }))
    appraisal.odds.clear();
}

}  // namespace

Hits Series::mean(Shot BestShots::* which) const {
  Hits sum;
  for (const BestShots& best : shots) sum += (best.*which).hits;
  const double count = std::max(1.0, static_cast<double>(shots.size()));
  return {sum.foes / count, sum.allies / count, sum.damage / count};
}

std::optional<double> LabReport::share(const Appraisal& subject, Series Appraisal::* series,
                                       Shot BestShots::* which) const {
  double Hits::* const measure = counts_foes ? &Hits::foes : &Hits::damage;
  const double whole = (reference.*series).mean(which).*measure;
  return whole > 0 ? std::optional{(subject.*series).mean(which).*measure / whole} : std::nullopt;
}

const DamageOdds& LabReport::usual_odds(const Appraisal& subject) const {
  return *std::ranges::find(subject.odds, lab.save_bonus, &DamageOdds::save_bonus);
}

std::optional<LabReport> appraise(const LabPlan& lab_plan, unsigned threads, const std::stop_token& stop) {
  LabReport report{.lab = lab_plan.lab, .reference = {lab_plan.reference}, .peer_level = lab_plan.peer_level};
  Lab& lab = report.lab;
  add_once(lab.save_bonuses, lab.save_bonus);
  std::ranges::sort(lab.save_bonuses);
  report.formations = standard_formations(open_field(lab)->grid);
  if (lab.map) report.fights = fights_on(*lab.map, lab.seed, lab.fights);
  for (const LabFeature& subject : lab_plan.subjects) report.subjects.push_back({subject});
  for (const LabFeature& peer : lab_plan.peers) report.peers.push_back({peer});

  for (Appraisal& subject : report.subjects) fill_in(report, subject, threads, stop);
  fill_in(report, report.reference, threads, stop);
  if (stop.stop_requested()) return std::nullopt;

  for (Appraisal& subject : report.subjects) add_odds(report, subject);
  for (Appraisal& peer : report.peers) add_odds(report, peer);
  add_odds(report, report.reference);
  const auto is_harmless = [](const Appraisal& appraisal) { return appraisal.odds.empty(); };
  std::erase_if(report.peers, is_harmless);
  std::ranges::stable_sort(report.peers, std::greater{},
                           [&](const Appraisal& peer) { return report.usual_odds(peer).damage.mean(); });
  report.counts_foes = is_harmless(report.reference) || std::ranges::all_of(report.subjects, is_harmless);
  return report;
}

}  // namespace areacast
