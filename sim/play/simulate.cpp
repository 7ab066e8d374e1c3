#include "sim/play/simulate.hpp"

#include <atomic>
#include <future>

#include "sim/play/drill.hpp"
#include "sim/rules/use.hpp"

namespace areacast {
namespace {

/// Threads take runs this many at a time: enough to keep them off the shared counter.
constexpr std::uint64_t runs_per_share = 128;

Tally blank_tally(const Encounter& end) {
  Tally tally{.tokens = std::vector<Tally::OfToken>(end.tokens.size())};
  for (std::uint32_t index = 0; const Token& token : end.tokens) {
    const TokenId id{index++};
    const Team team = token.character->team;
    if (team.empty() || !token.hp() || token.character->kind != TokenKind::creature) continue;
    const auto known = std::ranges::find(tally.teams, team, &Tally::OfTeam::team);
    (known != tally.teams.end() ? *known : tally.teams.emplace_back(Tally::OfTeam{team}))
        .members.push_back(id);
  }
  return tally;
}

/// The drill, if there is one and it ends the first few runs as the full rules do.
std::optional<Drill> proven_drill(const Encounter& start, std::span<const Order> script, Seed seed) {
  constexpr std::uint64_t trial_runs = 16;
  std::optional<Drill> drill = Drill::of(start, script);
  Drill::State state;
  Aftermath drilled;
  for (std::uint64_t run = 1; drill && run <= trial_runs; ++run) {
    Encounter encounter = start;
    encounter.dice = dice_of(seed, RunNumber{run});
    if (drill->play(encounter.dice, state, drilled) && drilled != play_through(encounter, script))
      drill.reset();
  }
  return drill;
}

/// Threads that shared these would contend for their reference counts at every step.
void unshare(auto& pointer) {
  using Value = std::remove_cvref_t<decltype(*pointer)>;
  if (pointer) pointer = std::make_shared<const Value>(*pointer);
}

/// One thread's means of playing runs.
class Player {
 public:
  Player(const Encounter& start, std::span<const Order> script, const std::optional<Drill>& drill)
      : start_(start), encounter_(start), script_(script), drill_(drill) {
    for (Token& token : start_.tokens) {
      unshare(token.character);
      unshare(token.body);
      unshare(token.profile);
    }
  }

  const Aftermath& play(const Dice& dice) {
    if (drill_ && drill_->play(dice, state_, aftermath_)) return aftermath_;
    encounter_ = start_;
    encounter_.dice = dice;
    return aftermath_ = play_through(encounter_, script_, &placements_);
  }

 private:
  Encounter start_;
  Encounter encounter_;
  std::span<const Order> script_;
  const std::optional<Drill>& drill_;
  Drill::State state_;
  Placements placements_;
  Aftermath aftermath_;
};

}  // namespace

Dice dice_of(Seed seed, RunNumber run) {
  return Dice{seed}.branch("run").branch(static_cast<std::uint64_t>(run));
}

Aftermath play_through(Encounter& encounter, std::span<const Order> script, Placements* placements) {
  Aftermath aftermath;
  for (std::size_t index = 0; index < script.size(); ++index) {
    const Order& order = script[index];
    if (only_asks(order.step)) continue;
    if (const Outcome* found = placements != nullptr ? placements->find(encounter, order, index) : nullptr) {
      const std::optional<Refusal> refusal = apply_step(encounter, order.step, found).refusal;
      if (refusal && refusal->reason != Reason::cannot_act) aftermath.refused.push_back(index);
    } else if (const Played played = play(encounter, order); played.outcome.refusal && !played.idle) {
      aftermath.refused.push_back(index);
    }
  }
  aftermath.hp.reserve(encounter.tokens.size());
  for (const Token& token : encounter.tokens) aftermath.hp.push_back(token.hp());
  return aftermath;
}

Simulation simulate(const Encounter& start, std::span<const Order> script, const Batch& batch) {
  Encounter first = start;
  first.dice = dice_of(batch.seed, RunNumber{1});
  play_through(first, script);
  const Tally blank = blank_tally(first);
  const std::optional<Drill> drill = proven_drill(start, script, batch.seed);

  std::atomic<std::uint64_t> taken = 0;
  const auto work = [&] {
    Player player{start, script, drill};
    Tally tally = blank;
    for (std::uint64_t done = 0; (done = taken.fetch_add(runs_per_share)) < batch.runs;) {
      for (const std::uint64_t last = std::min(done + runs_per_share, batch.runs); done < last;) {
        const RunNumber run{++done};
        tally.note(run, player.play(dice_of(batch.seed, run)));
      }
    }
    return tally;
  };
  std::vector<std::future<Tally>> workers;
  for (unsigned count = 0; count < batch.threads && count * runs_per_share < batch.runs; ++count)
    workers.push_back(std::async(std::launch::async, work));

  Tally total = blank;
  for (std::future<Tally>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready) {
      const std::uint64_t begun = taken;
      const std::uint64_t under_way = std::min(begun, workers.size() * runs_per_share);
      if (batch.progress) batch.progress(std::min(begun - under_way, batch.runs));
    }
    total.add(worker.get());
  }
  return {std::move(total), std::move(first)};
}

}  // namespace areacast
