// What the expression language reads, and what it refuses.
#include <doctest/doctest.h>

#include "sim/dice/expression.hpp"

namespace areacast {
namespace {

using Texts = std::initializer_list<std::pair<std::string, std::string>>;

std::string damage_text(std::string_view text) {
  std::string all;
  for (const DamagePart& part : parse_damage(text))
    all += "<" + part.amount.text() + "|" + part.type.text() + ">";
  return all;
}

std::string refusal(std::string_view text) {
  try {
    parse_damage(text);
  } catch (const ExpressionError& error) {
    return error.what();
  }
  return "accepted";
}

TEST_CASE("dice are read as people type them, and the tidy form reads back") {
  for (const auto& [typed, tidy] :
       Texts{{"8D6+3", "8d6 + 3"},
             {" d20\r\n", "1d20"},
             {"d%", "1d100"},
             {"2d20kh", "2d20kh1"},
             {"4d6k3", "4d6kh3"},
             {"4d6d1", "4d6dl1"},
             {"2d6ro<3", "2d6ro<=2"},
             {"d20ro", "1d20ro1"},
             {"3d6!", "3d6!"},
             {"d10!>8", "1d10!>=9"},
             {"4d6kh3!!", "4d6!!kh3"},
             {"8d6mi2", "8d6min2"},
             {"1d8 \u2212 DEX", "1d8 - dex"},
             {"+3", "3"},
             {"-2", "-2"},
             {"(1d4+1)\u00D72", "(1d4 + 1) * 2"},
             {"1-(2-x)", "1 - (2 - x)"},
             {"(tier)d6", "(tier)d6"},
             {"1d(2+2*tier)", "1d(2 + 2 * tier)"},
             {"MAX(1,str,dex)", "max(max(1, str), dex)"},
             {"floor(level/2)", "level / 2"},
             {"ceil((level+1)/2)", "ceil((level + 1) / 2)"},
             {"not(a=1 or b\u22652) and order", "not (a == 1 or b >= 2) and order"},
             {"d6>=5", "1d6 >= 5"}}) {
    CHECK(Expression::parse(typed).text() == tidy);
    CHECK(Expression::parse(tidy).text() == tidy);
  }
}

TEST_CASE("damage has one part for each type") {
  for (const auto& [typed, parts] :
       Texts{{"4d6 fire + 4d6 radiant", "<4d6|fire><4d6|radiant>"},
             {"1d8 + str Slashing", "<1d8 + str|slashing>"},
             {"1d8 slashing + 3 + 1d6 fire - 1", "<1d8 + 3|slashing><1d6 - 1|fire>"},
             {"2d6", "<2d6|>"},
             {"1d8 cold + 2 fire + 1d4 cold", "<1d8 + 1d4|cold><2|fire>"},
             {"2d6 fire + 1d6", "<2d6|fire><1d6|>"},
             {"2d6 fire - 1d4", "<2d6 - 1d4|fire>"},
             {"1d6 sonic, 1d6[toxic]", "<1d6|thunder><1d6|poison>"},
             {"2d10 piercing damage plus 5 fire damage", "<2d10|piercing><5|fire>"}}) {
    CHECK(damage_text(typed) == parts);
  }
}

TEST_CASE("a refusal names its cause") {
  for (const auto& [typed, cause] : Texts{{"8d fire", "`8d` needs the number of sides"},
                                          {"2d6r1", "Foundry"},
                                          {"2d6r<3", "Roll20"},
                                          {"2d6ro<2", "ro<=2"},
                                          {"", "empty"},
                                          {"1d6 +", "missing at the end"},
                                          {"(1d6", "`)`"},
                                          {"1d6)", "no `(`"},
                                          {"1d0", "sides"},
                                          {"1d1001", "1000 sides"},
                                          {"1001d6", "1000 dice"},
                                          {"101d6kh1", "100 dice"},
                                          {"1000d1000", "too many outcomes"},
                                          {"100d100kh50", "too many outcomes"},
                                          {"d1000*d1000*d1000", "too many outcomes"},
                                          {"99999999999999999999", "at most"},
                                          {"1d1!", "half"},
                                          {"2 * \u2019", "should come before `'`"},
                                          {"1d6 + NaN", "not a number"},
                                          {"inf", "not a number"},
                                          {"4d6!kh3", "`!!`"},
                                          {"2d6kh3", "more dice"},
                                          {"2d20 kh1", "no spaces"},
                                          {"8d6fire", "attached"},
                                          {"8d6>4", "successes"},
                                          {"1.5", "whole"},
                                          {"1/0", "by 0"},
                                          {"(1d4)d6", "own count"},
                                          {"sqrt(4)", "no function"},
                                          {"d6ro7", "lack"},
                                          {"d6min5max2", "above"},
                                          {"4d6kh3dl1", "two rules"},
                                          {"8d6 fire cold", "before `cold`"},
                                          {std::string(9000, '('), "500"}}) {
    CHECK_MESSAGE(refusal(typed).contains(cause), refusal(typed));
  }
  CHECK_THROWS_AS(Expression::parse("1 < x < 3"), ExpressionError);
  CHECK_THROWS_AS(Expression::parse("8d6 fire"), ExpressionError);
}

TEST_CASE("critical hits and higher levels add dice") {
  const auto read = Expression::parse;
  CHECK(read("2d6 + 1d4 + str").with_dice_doubled().text() == "4d6 + 2d4 + str");
  CHECK(read("2d8kh1").with_dice_doubled().text() == "2d8kh1 + 2d8kh1");
  CHECK(read("8d6").plus(read("1d6"), 2).text() == "10d6");
  CHECK(read("3d4 + 3").plus(read("1d4 + 1 - wis"), 3).text() == "6d4 - 3 * wis + 6");
  CHECK(read("8d6").plus(read("1d8"), 0).text() == "8d6");
  CHECK(Expression{}.plus(read("1d8")).text() == "1d8");
  CHECK(read("(tier)d6 + str * tier").stats() == std::vector{Stat{"tier"}, Stat{"str"}});
}

}  // namespace
}  // namespace areacast
