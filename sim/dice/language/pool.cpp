#include "sim/dice/language/pool.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace areacast::dice {
namespace {

using Chances = std::vector<Distribution::Chance>;

/// A die stops exploding once a run so long is this rare, in rolls and odds alike, so it has a highest value.
constexpr double rarest_run = 1e-12;

Faces exploding_faces(const Pool& pool) {
  if (!pool.rules.explodes) return {};
  return pool.rules.explodes_on.empty() ? Faces{pool.sides, pool.sides} : pool.rules.explodes_on;
}

double share_of(Faces faces, int sides) {
  return std::max(0, std::min(faces.high, sides) - std::max(faces.low, 1) + 1) / static_cast<double>(sides);
}

int most_explosions(const Pool& pool) {
  const double chance = pool.explode_chance();
  if (chance == 0 || chance > 0.5) return 0;
  int explosions = 0;
  double run = 1;
  for (; run > rarest_run; ++explosions) run *= chance;
  return explosions;
}

bool keeps_high(KeepRule keep_rule) {
  return keep_rule == KeepRule::keep_highest || keep_rule == KeepRule::drop_lowest;
}

int roll_die(const Pool& pool, Dice& dice) {
  int total = 0;
  for (int explosions = 0;; ++explosions) {
    int face = dice.roll(pool.sides);
    if (pool.rules.reroll.has(face)) face = dice.roll(pool.sides);
    total += std::clamp(face, pool.rules.bounds.low, pool.rules.bounds.high);
    if (!exploding_faces(pool).has(face) || explosions == most_explosions(pool)) return total;
  }
}

Distribution repeated(const Distribution& die, int count) {
  if (count == 0) return Distribution{};
  const Distribution half = repeated(die, count / 2);
  return count % 2 == 0 ? half + half : half + half + die;
}

/// The total of the best `kept` of `count` dice. It deals out the values from best to worst: of the dice that
/// show nothing better, a binomial number show this one.
Distribution best_of(Chances best_first, int count, int kept) {
  std::vector<double> no_better(best_first.size() + 1, 0);
  for (std::size_t i = best_first.size(); i-- > 0;)
    no_better[i] = no_better[i + 1] + best_first[i].probability;
  const Amount width = kept * std::max(best_first.front().value, best_first.back().value) + 1;

  std::vector totals(kept + 1, std::vector<double>(width, 0));  // by the number of dice dealt, then the total
  totals[0][0] = 1;
  for (std::size_t i = 0; i < best_first.size(); ++i) {
    const double hit = best_first[i].probability / no_better[i];
    const double miss = no_better[i + 1] / no_better[i];
    std::vector<double> ways{1};  // the chance of each number of hits among the dice not dealt
    for (int dealt = count - 1; dealt >= 0; --dealt) {
      ways.push_back(0);
      for (std::size_t hits = ways.size() - 1; hits > 0; --hits)
        ways[hits] = ways[hits] * miss + ways[hits - 1] * hit;
      ways[0] *= miss;
      if (dealt >= kept) continue;
      const int room = kept - dealt;
      for (int hits = 1; hits <= room; ++hits) {
        const double chance =
            hits < room ? ways[hits] : std::accumulate(ways.begin() + room, ways.end(), 0.0);
        const Amount gain = hits * best_first[i].value;
        for (Amount sum = 0; sum + gain < width; ++sum)
          totals[dealt + hits][sum + gain] += totals[dealt][sum] * chance;
      }
      for (double& chance : totals[dealt]) chance *= ways[0];
    }
  }
  Chances chances;
  for (Amount sum = 0; sum < width; ++sum) chances.push_back({sum, totals[kept][sum]});
  return Distribution{std::move(chances)};
}

}  // namespace

int Pool::kept() const {
  if (rules.keep_rule == KeepRule::all) return count;
  const bool keeps = rules.keep_rule == KeepRule::keep_highest || rules.keep_rule == KeepRule::keep_lowest;
  return std::clamp(keeps ? rules.picked : count - rules.picked, 0, count);
}

double Pool::explode_chance() const { return share_of(exploding_faces(*this), sides); }

Amount Pool::roll(Dice& dice) const {
  if (sides < 1) return 0;
  Amount total = 0;
  if (rules == PoolRules{}) {
    for (int die = 0; die < count; ++die) total += dice.roll(sides);
    return total;
  }
  if (rules.keep_rule == KeepRule::all) {
    for (int die = 0; die < count; ++die) total += roll_die(*this, dice);
    return total;
  }
  std::array<int, most_sorted> values;
  for (int die = 0; die < count; ++die) values[die] = roll_die(*this, dice);
  std::sort(values.begin(), values.begin() + count);
  const int first = keeps_high(rules.keep_rule) ? count - kept() : 0;
  return std::accumulate(values.begin() + first, values.begin() + first + kept(), total);
}

Distribution Pool::one_die() const {
  if (sides < 1) return Distribution{};
  const double rerolled = share_of(rules.reroll, sides);
  Distribution later;  // what the rolls after an explosion add
  for (int explosions = most_explosions(*this); explosions >= 0; --explosions) {
    Chances chances;
    for (int face = 1; face <= sides; ++face) {
      const double chance = (rerolled + (rules.reroll.has(face) ? 0 : 1)) / sides;
      const Amount value = std::clamp(face, rules.bounds.low, rules.bounds.high);
      if (!exploding_faces(*this).has(face)) {
        chances.push_back({value, chance});
        continue;
      }
      for (const auto& more : later.chances())
        chances.push_back({value + more.value, chance * more.probability});
    }
    later = Distribution{std::move(chances)};
  }
  return later;
}

Distribution Pool::distribution() const {
  const Distribution die = one_die();
  if (kept() == count || kept() == 0) return repeated(die, kept());
  Chances values{die.chances().begin(), die.chances().end()};
  if (keeps_high(rules.keep_rule)) std::ranges::reverse(values);
  return best_of(std::move(values), count, kept());
}

double Pool::mean() const {
  if (sides > 0 && rules == PoolRules{}) return count * (sides + 1) / 2.0;
  return kept() == count ? count * one_die().mean() : distribution().mean();
}

}  // namespace areacast::dice
