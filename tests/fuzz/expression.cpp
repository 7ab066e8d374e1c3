// Once an expression has parsed, nothing done with it fails, and its text, rolls and odds agree.
#include "sim/dice/expression.hpp"

#include <cmath>

#include "tests/fuzz/target.hpp"

namespace areacast {
namespace {

void try_out(const Expression& expression, Amount stat) {
  const StatLookup stats = [&](Stat) { return stat; };
  Dice dice{Seed{1}};
  const Amount roll = expression.roll(dice, stats);
  const Distribution odds = expression.distribution(stats);
  require(std::abs(odds.at_least(odds.chances().front().value) - 1) < 1e-6, "the chances add up to 1");
  if (!expression.has_dice()) require(roll == expression.average(stats), "with no dice, a roll is the mean");

  Dice same{Seed{1}};
  require(expression.with_stats(stats).roll(same, {}) == roll, "filling in the stats changes no roll");
  expression.with_dice_doubled().roll(dice, stats);
  expression.plus(expression, 3).text();

  const std::string tidy = expression.text();
  constexpr std::size_t longest_text = 500;
  if (tidy.size() <= longest_text) require(Expression::parse(tidy).text() == tidy, "tidy text reads back");
}

std::vector<Expression> readings_of(std::string_view text) {
  std::vector<Expression> readings;
  try {
    for (const DamagePart& part : parse_damage(text)) readings.emplace_back(part.amount);
  } catch (const ExpressionError&) {
    readings.clear();
  }
  try {
    return {Expression::parse(text)};
  } catch (const ExpressionError&) {
    return readings;
  }
}

}  // namespace
}  // namespace areacast

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace areacast;
  constexpr Amount stats[] = {0, 3, -2, 7, 1'000'000'000, -1'000'000'000};
  for (const Expression& expression : readings_of(as_text(data, size)))
    try_out(expression, stats[size % std::size(stats)]);
  return 0;
}
