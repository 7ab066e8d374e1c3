// The parser's lowest level: symbols, words, numbers and errors.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sim/dice/language/parser.hpp"

namespace areacast::dice {
namespace {

/// The longest expression, in bytes. The limit also bounds the parser's recursion.
constexpr std::size_t longest_text = 500;

/// What text pasted from a book or a web page has in place of plain signs.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> plain_signs{{{"\u2212", "-"},
                                                                                     {"\u2013", "-"},
                                                                                     {"\u00D7", "*"},
                                                                                     {"\u00F7", "/"},
                                                                                     {"\u2264", "<="},
                                                                                     {"\u2265", ">="},
                                                                                     {"\u2260", "!="},
                                                                                     {"\u2019", "'"},
                                                                                     {"\u00A0", " "},
                                                                                     {"\t", " "},
                                                                                     {"\r", " "},
                                                                                     {"\n", " "}}};

}  // namespace

ExpressionParser::ExpressionParser(std::string_view text) : written_(text) {
  if (text.size() > longest_text) {
    throw ExpressionError{
        fmt::format("an expression can be {} characters long, and this has {}", longest_text, text.size())};
  }
  while (!text.empty()) {
    const auto sign =
        std::ranges::find_if(plain_signs, [&](const auto& pair) { return text.starts_with(pair.first); });
    if (sign != plain_signs.end()) {
      text_ += sign->second;
      text.remove_prefix(sign->first.size());
    } else {
      text_ += text[0] >= 'A' && text[0] <= 'Z' ? static_cast<char>(text[0] - 'A' + 'a') : text[0];
      text.remove_prefix(1);
    }
  }
  skip_spaces();
  if (at_ == text_.size()) throw ExpressionError{"this is empty; write a number or dice, such as `8d6`"};
}

bool ExpressionParser::at_letter() const {
  return (peek() >= 'a' && peek() <= 'z') || static_cast<unsigned char>(peek()) >= 0x80;
}

void ExpressionParser::skip_spaces() {
  while (peek() == ' ') ++at_;
}

bool ExpressionParser::take_attached(std::string_view symbol) {
  if (text_.compare(at_, symbol.size(), symbol) != 0) return false;
  at_ += symbol.size();
  return true;
}

bool ExpressionParser::take(std::string_view symbol) {
  skip_spaces();
  return take_attached(symbol);
}

bool ExpressionParser::take_word(std::string_view wanted) {
  const std::size_t start = at_;
  if (word() == wanted) return true;
  at_ = start;
  return false;
}

std::string ExpressionParser::word() {
  skip_spaces();
  const std::size_t start = at_;
  while (at_letter() || (at_ > start && (at_digit() || peek() == '_'))) ++at_;
  return since(start);
}

Amount ExpressionParser::number() {
  if (!at_digit()) fail_wanting("a number");
  Amount value = 0;
  for (; at_digit(); ++at_) {
    value = value * 10 + (peek() - '0');
    if (value > amount_limit) fail(fmt::format("a number can be at most {}", amount_limit));
  }
  if (peek() == '.' && at_digit(1)) fail("numbers are whole; for one and a half times, write `* 3 / 2`");
  return value;
}

void ExpressionParser::fail(std::string_view reason) const {
  if (reason.starts_with(fmt::format("`{}`", text_))) throw ExpressionError{std::string{reason}};
  throw ExpressionError{fmt::format("in `{}`, {}", written_, reason)};
}

void ExpressionParser::fail_wanting(std::string_view wanted) const {
  const std::size_t next = text_.find_first_not_of(' ', at_);
  if (next == std::string::npos) fail(fmt::format("{} is missing at the end", wanted));
  fail(fmt::format("{} should come before `{}`", wanted, text_.substr(next)));
}

}  // namespace areacast::dice
