#include "sim/play/simulate.hpp"

#include <atomic>
#include <future>
#include <utility>

#include "sim/rules/state/shared_profile.hpp"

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
    const auto owned = std::ranges::find(tally.teams, team, &Tally::OfTeam::team);
    (owned != tally.teams.end() ? *owned : tally.teams.emplace_back(Tally::OfTeam{team}))
        .members.push_back(id);
  }
  return tally;
}

/// A preview, a sight line or a sheet.
bool only_asks(const Step& step) {
  return std::holds_alternative<step::Preview>(step.kind) || std::holds_alternative<step::Sight>(step.kind) ||
         std::holds_alternative<step::Show>(step.kind);
}

void use_own_refcounts(auto&... pointers) { ((pointers = with_own_refcount(pointers)), ...); }

}  // namespace

Dice dice_of(Seed seed, RunNumber run) { return Dice{seed}.branch("run").branch(std::to_underlying(run)); }

Runner::Runner(Encounter start, std::span<const Order> script)
    : start_(std::move(start)), encounter_(start_), script_(script) {
  start_.memo = &memo_;
  start_.wall_names.use_own_refcounts();
  for (Token& token : start_.tokens) {
    use_own_refcounts(token.character, token.body, token.concentrating);
    token.profile = shared_profile_of(token, start_.rules, &memo_);
    for (Effect& effect : token.effects) use_own_refcounts(effect.casting);
  }
  for (Zone& zone : start_.zones) use_own_refcounts(zone.casting, zone.use, zone.area, zone.follows);
  start_.index = Index{start_.tokens, start_.zones};
}

const RunResult& Runner::play(const Dice& dice) {
  encounter_ = start_;
  encounter_.dice = dice;
  result_.refused.clear();
  for (std::size_t index = 0; const Order& order : script_) {
    if (!only_asks(order.step) && is_refused_in_play(encounter_, order, outcome_))
      result_.refused.push_back(index);
    ++index;
  }
  result_.hp.clear();
  for (const Token& token : encounter_.tokens) result_.hp.push_back(token.hp());
  return result_;
}

Simulation simulate(const Encounter& start, std::span<const Order> script, const Batch& batch) {
  Encounter first = start;
  first.dice = dice_of(batch.seed, RunNumber{1});
  for (const Order& order : script) {
    if (!only_asks(order.step)) play(first, order);
  }
  const Tally blank = blank_tally(first);

  std::atomic<std::uint64_t> taken = 0;
  const auto work = [&] {
    Runner runner{start, script};
    Tally tally = blank;
    for (std::uint64_t done = 0; (done = taken.fetch_add(runs_per_share)) < batch.runs;) {
      for (const std::uint64_t last = std::min(done + runs_per_share, batch.runs); done < last;) {
        const RunNumber run{++done};
        tally.note(run, runner.play(dice_of(batch.seed, run)));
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
