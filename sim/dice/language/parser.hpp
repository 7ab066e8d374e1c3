// Reads expressions by recursive descent. Only this folder sees it.
#pragma once

#include <optional>

#include "sim/dice/language/node.hpp"

namespace areacast::dice {

class ExpressionParser {
 public:
  explicit ExpressionParser(std::string_view text);

  Expression whole_expression();
  std::vector<DamagePart> whole_damage();

 private:
  // parser.cpp: operators, loosest first
  Term logical_or();
  Term logical_and();
  Term logical_not();
  Term comparison();
  Term sum();
  Term product();
  Term signed_atom();
  Term atom();
  Term call(const std::string& name);
  Term enclosed();
  Expression finished(Term root);

  // parser_dice.cpp
  Term dice(Term count, std::size_t start);
  void read_rule(PoolRules& rules, std::size_t start);
  Faces faces();
  void check_pool(const Expression::Node& node, std::size_t start) const;

  // parser_damage.cpp
  std::optional<DamageType> type_name();

  // scanner.cpp
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  bool at_digit(std::size_t ahead = 0) const { return peek(ahead) >= '0' && peek(ahead) <= '9'; }
  bool at_letter() const;
  void skip_spaces();
  /// Takes `symbol` if it is next, with no space before it.
  bool take_attached(std::string_view symbol);
  bool take(std::string_view symbol);
  bool take_word(std::string_view wanted);
  std::string word();
  Amount number();
  std::string since(std::size_t start) const { return text_.substr(start, at_ - start); }
  [[noreturn]] void fail(std::string_view reason) const;
  [[noreturn]] void fail_wanting(std::string_view wanted) const;

  std::string_view written_;
  std::string text_;  ///< in lower case, with typographers' signs made plain
  std::size_t at_ = 0;
};

}  // namespace areacast::dice
