#include "sim/dice/language/parser.hpp"

#include <fmt/format.h>

#include <array>

namespace areacast::dice {

Expression ExpressionParser::whole_expression() { return finished(logical_or()); }

Expression ExpressionParser::finished(Term root) {
  if (take(")")) fail("a `)` has no `(`");
  if (at_ < text_.size()) fail_wanting("a sign such as `+`");
  if (!has_quick_odds(*root))
    fail("there are too many outcomes to work out exact odds; use fewer or smaller dice");
  return Expression{std::move(root)};
}

Term ExpressionParser::logical_or() {
  Term left = logical_and();
  while (take_word("or")) left = joined(Operation::logical_or, left, logical_and());
  return left;
}

Term ExpressionParser::logical_and() {
  Term left = logical_not();
  while (take_word("and")) left = joined(Operation::logical_and, left, logical_not());
  return left;
}

Term ExpressionParser::logical_not() {
  return take_word("not") ? joined(Operation::logical_not, logical_not()) : comparison();
}

Term ExpressionParser::comparison() {
  constexpr std::array<std::pair<std::string_view, Operation>, 7> signs{{{"<=", Operation::at_most},
                                                                         {">=", Operation::at_least},
                                                                         {"==", Operation::equal},
                                                                         {"!=", Operation::unequal},
                                                                         {"<", Operation::less},
                                                                         {">", Operation::more},
                                                                         {"=", Operation::equal}}};
  const auto next_sign = [&]() -> std::optional<Operation> {
    for (const auto& [sign, operation] : signs) {
      if (take(sign)) return operation;
    }
    return std::nullopt;
  };
  Term left = sum();
  if (const std::optional<Operation> operation = next_sign()) left = joined(*operation, left, sum());
  if (next_sign()) fail("two comparisons need `and` or `or` between them");
  return left;
}

Term ExpressionParser::sum() {
  Term left = product();
  while (true) {
    const bool adds = take("+");
    if (!adds && !take("-")) return left;
    left = joined(adds ? Operation::add : Operation::subtract, left, product());
  }
}

Term ExpressionParser::product() {
  Term left = signed_atom();
  while (true) {
    const bool multiplies = take("*");
    if (!multiplies && !take("/")) return left;
    const Term right = signed_atom();
    if (!multiplies && right->is_constant() && right->value == 0) fail("nothing can be divided by 0");
    left = joined(multiplies ? Operation::multiply : Operation::divide, left, right);
  }
}

Term ExpressionParser::signed_atom() {
  if (take("-")) return joined(Operation::negate, signed_atom());
  return take("+") ? signed_atom() : atom();
}

Term ExpressionParser::atom() {
  skip_spaces();
  const std::size_t start = at_;
  if (peek() == 'd' && (at_digit(1) || peek(1) == '%' || peek(1) == '('))
    return dice(constant_term(1), start);
  if (at_digit() || peek() == '(') {
    const Term value = at_digit() ? constant_term(number()) : enclosed();
    return peek() == 'd' ? dice(value, start) : value;
  }
  const std::string name = word();
  if (name.empty() || name == "and" || name == "or" || name == "not") {
    at_ = start;
    fail_wanting("a number, dice or a stat");
  }
  if (name == "nan" || name == "inf" || name == "infinity" || name == "\u221E")
    fail(fmt::format("`{}` is not a number, and cannot name a stat", name));
  return take("(") ? call(name) : stat_term(Stat{name});
}

Term ExpressionParser::enclosed() {
  take("(");
  Term inside = logical_or();
  if (!take(")")) fail_wanting("a `)`");
  return inside;
}

Term ExpressionParser::call(const std::string& name) {
  const bool rounds = name == "floor" || name == "ceil";
  if (!rounds && name != "min" && name != "max") {
    fail(fmt::format("`{}` is no function; there are min, max, floor and ceil", name));
  }
  Term result = logical_or();
  if (rounds) {
    if (result->operation != Operation::divide)
      fail(fmt::format("`{0}` takes a division, as in `{0}(level / 2)`", name));
    if (name == "ceil") result = joined(Operation::divide_up, result->left, result->right);
  } else {
    if (!take(",")) fail(fmt::format("`{0}` takes two or more values, as in `{0}(1, str)`", name));
    do {
      result = joined(name == "min" ? Operation::least : Operation::greatest, result, logical_or());
    } while (take(","));
  }
  if (!take(")")) fail_wanting("a `)`");
  return result;
}

}  // namespace areacast::dice

namespace areacast {

Expression Expression::parse(std::string_view text) {
  return dice::ExpressionParser{text}.whole_expression();
}

}  // namespace areacast
