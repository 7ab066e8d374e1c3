#include "sim/play/tally.hpp"

#include <cmath>
#include <utility>

namespace areacast {
namespace {

/// 95% of a normal distribution is within this many standard deviations of its mean.
constexpr double z95 = 1.959963984540054;

}  // namespace

void Occurrence::add(const Occurrence& other) {
  count += other.count;
  if (other.first && (!first || other.first < first)) first = other.first;
}

Estimate Occurrence::chance(std::uint64_t runs) const {
  const auto n = static_cast<double>(runs);
  const auto hits = static_cast<double>(count);
  const double middle = (hits + z95 * z95 / 2) / (n + z95 * z95);
  const double reach = z95 * std::sqrt(hits * (n - hits) / n + z95 * z95 / 4) / (n + z95 * z95);
  return {hits / n, count == 0 ? 0 : middle - reach, count == runs ? 1 : middle + reach};
}

Estimate Tally::OfToken::mean_hp() const {
  if (hp.empty()) return {};
  double n = 0;
  double sum = 0;
  for (const auto& [amount, count] : hp) {
    n += static_cast<double>(count);
    sum += static_cast<double>(count) * static_cast<double>(amount);
  }
  const double mean = sum / n;
  double squares = 0;
  for (const auto& [amount, count] : hp) {
    const double off = static_cast<double>(amount) - mean;
    squares += static_cast<double>(count) * off * off;
  }
  const double reach = n > 1 ? z95 * std::sqrt(squares / (n - 1) / n) : 0;
  return {mean, std::max(mean - reach, static_cast<double>(hp.begin()->first)),
          std::min(mean + reach, static_cast<double>(hp.rbegin()->first))};
}

void Tally::note(RunNumber run, const RunResult& result) {
  ++runs;
  const std::size_t owned = std::min(tokens.size(), result.hp.size());
  for (std::size_t index = 0; index < owned; ++index) {
    if (const std::optional<Amount> hp = result.hp[index]) ++tokens[index].hp[*hp];
    if (result.hp[index] == 0) tokens[index].down.note(run);
  }
  const auto is_down = [&](TokenId token) {
    const auto index = std::to_underlying(token);
    return index < owned && result.hp[index] == 0;
  };
  for (OfTeam& team : teams) {
    if (std::ranges::any_of(team.members, is_down)) team.any_down.note(run);
    if (std::ranges::all_of(team.members, is_down)) team.all_down.note(run);
  }
  for (const std::size_t step : result.refused) refusals[step].note(run);
}

void Tally::add(const Tally& other) {
  runs += other.runs;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    for (const auto& [amount, count] : other.tokens[index].hp) tokens[index].hp[amount] += count;
    tokens[index].down.add(other.tokens[index].down);
  }
  for (std::size_t index = 0; index < teams.size(); ++index) {
    teams[index].any_down.add(other.teams[index].any_down);
    teams[index].all_down.add(other.teams[index].all_down);
  }
  for (const auto& [step, occurrence] : other.refusals) refusals[step].add(occurrence);
}

}  // namespace areacast
