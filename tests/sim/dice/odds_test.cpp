// Rolls and exact odds, against known figures and against each other.
#include <doctest/doctest.h>

#include <cmath>
#include <map>

#include "sim/dice/expression.hpp"

namespace areacast {
namespace {

Amount stat(Stat name) { return name == Stat{"tier"} ? 3 : name == Stat{"weak"} ? -3 : 0; }
Distribution odds(std::string_view text) { return Expression::parse(text).distribution(stat); }
Amount average(std::string_view text) { return Expression::parse(text).average(stat); }
doctest::Approx precisely(double value) { return doctest::Approx{value}.epsilon(1e-10); }

std::string any_of(Dice& dice, std::initializer_list<const char*> choices) {
  return choices.begin()[dice.roll(static_cast<int>(choices.size())) - 1];
}

std::string any_expression(Dice& dice, int depth) {
  if (depth == 0) {
    if (dice.roll(4) == 1) return any_of(dice, {"2", "tier", "weak", "-1"});
    std::string text = any_of(dice, {"2", "4", "(tier)"});
    text += any_of(dice, {"d4", "d6"});
    text += any_of(dice, {"", "", "ro1", "ro<=2", "min2", "max3"});
    return text + any_of(dice, {"", "", "kh1", "kl2", "dh1", "kh2"});
  }
  std::string text = any_of(dice, {"(", "(", "-(", "max(2, ", "min(d8!, "});
  text += any_expression(dice, depth - 1);
  text += any_of(dice, {" + ", " + ", " - ", " / ", " >= ", " and "});
  return text + any_expression(dice, dice.roll(depth) - 1) + ")";
}

/// The largest gap between the sampled and the exact chance of at least any value.
double worst_gap(const Expression& expression, Dice& dice, int rolls) {
  const Distribution exact = expression.distribution(stat);
  std::map<Amount, int> counts;
  for (const auto& chance : exact.chances()) counts[chance.value] = 0;
  for (int roll = 0; roll < rolls; ++roll) ++counts.at(expression.roll(dice, stat));
  double worst = 0;
  double left = rolls;
  for (const auto& [value, count] : counts) {
    worst = std::max(worst, std::abs(left / rolls - exact.at_least(value)));
    left -= count;
  }
  return worst;
}

TEST_CASE("exact odds match the textbook") {
  CHECK(odds("8d6").mean() == precisely(28));
  CHECK(odds("2d6").at_least(10) == precisely(6.0 / 36));
  CHECK(odds("2d20kh1").mean() == precisely(13.825));
  CHECK(odds("2d20kl1").at_least(11) == precisely(0.25));
  CHECK(odds("4d6dl1").mean() == precisely(15869.0 / 1296));
  CHECK(odds("2d6ro<=2").mean() == precisely(25.0 / 3));
  CHECK(odds("d6!").mean() == precisely(4.2));
  CHECK(odds("d6min2").mean() == precisely(22.0 / 6));
  CHECK(odds("8d6 / 2").mean() == precisely(13.75));
  CHECK(odds("1d(2+2*tier)").at_least(8) == precisely(0.125));
  CHECK(odds("d6 * 1000000 + d6").chances().size() == 36);
  CHECK(odds("100d100").mean() == precisely(5050));
  CHECK(odds("1000d6").mean() == precisely(3500));
}

TEST_CASE("an average is the mean, rounded down") {
  CHECK(average("3d6 + tier") == 13);
  CHECK(average("d2!") == 3);
  CHECK(average("3d6ro<=2 * 2") == 25);
  CHECK(average("weak / 2") == -2);
  CHECK(average("ceil(tier / 2)") == 2);
  CHECK(average("tier >= 3 and not weak > 0") == 1);
  CHECK(average("tier > 3 or missing") == 0);
  Dice dice{Seed{1}, Luck::average};
  CHECK(dice.branch("save").roll(20) == 10);
  CHECK(Expression::parse("8d6").roll(dice, {}) == 28);
}

TEST_CASE("no stat makes an expression fail") {
  CHECK(average("(weak)d6 + 2d(weak) + 5 / missing") == 0);
  CHECK(average("(tier * 1000)d1") == 100);
  CHECK(average("1000000000 * 1000000000 * 1000000000") == 1'000'000'000);
  CHECK(average("1d(tier - 2)!") == 1);
}

TEST_CASE("rolls agree with the exact odds") {
  constexpr int rolls = 4000;
  constexpr double chance_gap = 0.043;  // fair rolls pass it once in a million (Dvoretzky-Kiefer-Wolfowitz)
  Dice dice{Seed{2024}};
  std::vector<std::string> texts{"3d6!", "3d4ro1!!min2kh2", "2d10!>=9",   "d6 * d6",
                                 "d%",   "(tier)d(tier)",   "(tier)d6dl1"};
  while (texts.size() < 80) texts.push_back(any_expression(dice, dice.roll(3) - 1));
  for (const std::string& text : texts) {
    CAPTURE(text);
    const Expression expression = Expression::parse(text);
    CHECK(worst_gap(expression, dice, rolls) < chance_gap);
    const double mean = expression.distribution(stat).mean();
    CHECK(odds(expression.text()).mean() == precisely(mean));
    CHECK(expression.plus(expression, 2).distribution(stat).mean() == precisely(3 * mean));
    CHECK(expression.average(stat) == static_cast<Amount>(std::floor(mean + 1e-8)));
  }
}

TEST_CASE("a seed gives the same rolls everywhere") {
  Dice dice{Seed{0}};  // SplitMix64 from 0 begins 0xE220A839..., 0x6E789E6A..., 0x06C45D18...
  for (const int expected : {0xE220, 0x6E78, 0x06C4}) CHECK(dice.roll(0x10000) == expected + 1);
}

TEST_CASE("branches are independent of each other, and of their parent's rolls") {
  Dice dice{Seed{7}};
  const int first = dice.branch("damage").roll(1'000'000);
  dice.roll(6);
  CHECK(dice.branch("damage").roll(1'000'000) == first);
  CHECK(dice.branch("save").roll(1'000'000) != first);
  CHECK(dice.branch(1).branch(2).roll(1'000'000) != dice.branch(2).branch(1).roll(1'000'000));
  int matches = 0;
  for (std::uint64_t key = 0; key < 6000; ++key)
    matches += dice.branch(key).roll(6) == dice.branch(key + 1).roll(6);
  CHECK(std::abs(matches - 1000) < 120);
}

}  // namespace
}  // namespace areacast
