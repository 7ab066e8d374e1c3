// Writes an expression in a tidy form, with no more parentheses than it needs.
#include <fmt/format.h>

#include <utility>

#include "sim/dice/language/node.hpp"

namespace areacast::dice {
namespace {

/// How tightly an operation binds, loosest first.
enum Rank { logical_or, logical_and, logical_not, comparison, sum, product, sign, atom };

struct Spelling {
  std::string_view word;
  Rank rank = atom;
};

Spelling spelling_of(Operation operation) {
  switch (operation) {
    case Operation::negate: return {"-", sign};
    case Operation::logical_not: return {"not ", logical_not};
    case Operation::add: return {"+", sum};
    case Operation::subtract: return {"-", sum};
    case Operation::multiply: return {"*", product};
    case Operation::divide: return {"/", product};
    case Operation::least: return {"min"};
    case Operation::greatest: return {"max"};
    case Operation::less: return {"<", comparison};
    case Operation::at_most: return {"<=", comparison};
    case Operation::equal: return {"==", comparison};
    case Operation::unequal: return {"!=", comparison};
    case Operation::at_least: return {">=", comparison};
    case Operation::more: return {">", comparison};
    case Operation::logical_and: return {"and", logical_and};
    case Operation::logical_or: return {"or", logical_or};
    default: return {};
  }
}

std::string faces_text(Faces faces) {
  if (faces.empty()) return "";
  if (faces.low == faces.high) return fmt::format("{}", faces.low);
  return faces.high == Faces::unbounded ? fmt::format(">={}", faces.low) : fmt::format("<={}", faces.high);
}

std::string_view keep_rule_text(KeepRule rule) {
  switch (rule) {
    case KeepRule::all: return "";
    case KeepRule::keep_highest: return "kh";
    case KeepRule::keep_lowest: return "kl";
    case KeepRule::drop_highest: return "dh";
    case KeepRule::drop_lowest: return "dl";
  }
  std::unreachable();
}

std::string rules_text(const PoolRules& rules) {
  std::string text;
  if (!rules.reroll.empty()) text += "ro" + faces_text(rules.reroll);
  if (rules.explodes) text += (rules.keep_rule == KeepRule::all ? "!" : "!!") + faces_text(rules.explodes_on);
  if (rules.bounds.low > 0) text += fmt::format("min{}", rules.bounds.low);
  if (rules.bounds.high != Faces::unbounded) text += fmt::format("max{}", rules.bounds.high);
  if (rules.keep_rule != KeepRule::all)
    text += fmt::format("{}{}", keep_rule_text(rules.keep_rule), rules.picked);
  return text;
}

std::string text_of(const Node& node, int least_rank = logical_or);

std::string size_text(const Node& node) {
  return node.is_constant() ? text_of(node) : fmt::format("({})", text_of(node));
}

std::string text_of(const Node& node, int least_rank) {
  const auto [word, rank] = spelling_of(node.operation);
  if (rank < least_rank) return fmt::format("({})", text_of(node));
  switch (node.operation) {
    case Operation::constant: return fmt::format("{}", node.value);
    case Operation::stat: return node.stat.text();
    case Operation::dice:
      return fmt::format("{}d{}{}", size_text(*node.left), size_text(*node.right), rules_text(node.rules));
    case Operation::divide_up:
      return fmt::format("ceil({} / {})", text_of(*node.left, product), text_of(*node.right, sign));
    case Operation::least:
    case Operation::greatest:
      return fmt::format("{}({}, {})", word, text_of(*node.left), text_of(*node.right));
    case Operation::negate:
    case Operation::logical_not: return fmt::format("{}{}", word, text_of(*node.left, rank));
    default:
      return fmt::format("{} {} {}", text_of(*node.left, rank == comparison ? sum : rank), word,
                         text_of(*node.right, rank + 1));
  }
}

}  // namespace
}  // namespace areacast::dice

namespace areacast {

std::string Expression::text() const { return dice::text_of(*root_); }

}  // namespace areacast
