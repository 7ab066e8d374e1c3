// Reads dice and the rules attached to them, such as `4d6dl1`.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sim/dice/language/parser.hpp"

namespace areacast::dice {
namespace {

constexpr std::array<std::pair<std::string_view, KeepRule>, 6> keep_rule_signs{
    {{"kh", KeepRule::keep_highest},
     {"kl", KeepRule::keep_lowest},
     {"dh", KeepRule::drop_highest},
     {"dl", KeepRule::drop_lowest},
     {"k", KeepRule::keep_highest},
     {"d", KeepRule::drop_lowest}}};

}  // namespace

Term ExpressionParser::dice(Term count, std::size_t start) {
  take_attached("d");
  if (!at_digit() && peek() != '%' && peek() != '(') {
    fail(fmt::format("`{0}` needs the number of sides, as in `{0}6`", since(start)));
  }
  const Term sides = take_attached("%") ? constant_term(100)
                     : at_digit()       ? constant_term(number())
                                        : enclosed();

  PoolRules rules;
  const std::size_t rules_start = at_;
  while (at_letter() || peek() == '!') read_rule(rules, start);
  if (rules.explodes && rules.keep_rule != KeepRule::all && !since(rules_start).contains("!!")) {
    fail(
        "it is unclear whether an exploded roll is kept as a die of its own; `!!` adds it to the die that "
        "exploded");
  }
  Term result = dice_term(std::move(count), sides, rules);
  check_pool(*result, start);

  const bool several = !result->left->is_constant() || result->left->value > 1;
  if (several && rules.keep_rule == KeepRule::all && (peek() == '<' || peek() == '>' || peek() == '=')) {
    fail(fmt::format("dice do not count successes; to compare their total, put a space after `{}`",
                     since(start)));
  }
  return result;
}

void ExpressionParser::read_rule(PoolRules& rules, std::size_t start) {
  const auto once = [&](bool given) {
    if (given) fail(fmt::format("`{}` has two rules of one kind", since(start)));
  };
  const auto small_number = [&] {
    const Amount value = number();
    if (value > most_sides)
      fail(fmt::format("the last number of `{}` can be at most {}", since(start), most_sides));
    return static_cast<int>(value);
  };
  const std::string before = since(start);
  if (take_attached("ro")) {
    once(!rules.reroll.empty());
    if (peek() == '<' && peek(1) == '2' && !at_digit(2)) {
      fail("`ro<2` rerolls 1s and 2s in Roll20, but only 1s elsewhere; write `ro<=2` or `ro1`");
    }
    rules.reroll = faces();
    if (rules.reroll.empty()) rules.reroll = {1, 1};
  } else if (peek() == 'r' && (peek(1) < 'a' || peek(1) > 'z' || peek(1) == 'r')) {
    fail("a bare `r` rerolls without end in Roll20, but once in Foundry; write `ro` to reroll once");
  } else if (take_attached("!!") || take_attached("!")) {
    once(rules.explodes);
    rules.explodes = true;
    rules.explodes_on = faces();
  } else if (take_attached("min") || take_attached("mi")) {
    once(rules.bounds.low > 0);
    rules.bounds.low = small_number();
  } else if (take_attached("max") || take_attached("ma")) {
    once(rules.bounds.high != Faces::unbounded);
    rules.bounds.high = small_number();
  } else {
    const auto keep_rule =
        std::ranges::find_if(keep_rule_signs, [&](const auto& pair) { return take_attached(pair.first); });
    if (keep_rule == keep_rule_signs.end()) {
      fail(fmt::format("`{}` cannot be attached to `{}`; the rules are kh, kl, dh, dl, ro, !, min and max",
                       word(), before));
    }
    once(rules.keep_rule != KeepRule::all);
    rules.keep_rule = keep_rule->second;
    rules.picked = at_digit() ? small_number() : 1;
  }
}

Faces ExpressionParser::faces() {
  const bool below = take_attached("<");
  const bool above = !below && take_attached(">");
  const bool equal = take_attached("=");
  if (!below && !above && !equal && !at_digit()) return {};
  const int face = static_cast<int>(number());
  const int beyond = equal ? 0 : 1;
  const Faces named = below   ? Faces{1, face - beyond}
                      : above ? Faces{face + beyond, Faces::unbounded}
                              : Faces{face, face};
  if (named.high < 1) fail("no face of a die is below 1");
  return named;
}

void ExpressionParser::check_pool(const Expression::Node& node, std::size_t start) const {
  const auto require = [&](bool holds, std::string_view otherwise) {
    if (!holds) fail(fmt::format("`{}` {}", since(start), otherwise));
  };
  const PoolRules& rules = node.rules;
  require(!node.left->has_dice && !node.right->has_dice, "cannot roll for its own count or sides");
  require(rules.bounds.low <= rules.bounds.high, "has a `min` above its `max`");
  if (node.left->is_constant()) {
    const Amount count = node.left->value;
    require(count >= 0 && count <= most_dice, fmt::format("must have from 0 to {} dice", most_dice));
    require(rules.keep_rule == KeepRule::all || count <= most_sorted,
            fmt::format("can keep or drop from at most {} dice", most_sorted));
    require(rules.picked <= count, "keeps or drops more dice than it rolls");
  }
  if (node.right->is_constant()) {
    const Amount sides = node.right->value;
    require(sides >= 1 && sides <= most_sides, fmt::format("must have from 1 to {} sides", most_sides));
    require(rules.reroll.low <= sides && rules.explodes_on.low <= sides, "names a face that its dice lack");
    require(Pool{1, static_cast<int>(sides), rules}.explode_chance() <= 0.5,
            "can explode on at most half of its faces");
  }
}

}  // namespace areacast::dice
