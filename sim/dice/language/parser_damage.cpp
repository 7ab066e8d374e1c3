// Reads typed damage, such as `1d8 + str slashing + 2d6 fire`.
#include <fmt/format.h>

#include <algorithm>

#include "sim/dice/language/parser.hpp"

namespace areacast::dice {
namespace {

/// Shares terms out among types. A type takes the terms since the last one, but a bonus or a penalty that
/// follows a type stays with it: in `1d8 slashing + 3 + 1d6 fire`, the 3 is slashing.
class Parts {
 public:
  struct Part {
    Term amount;
    DamageType type;
  };

  void add(const Term& term) {
    if (term->has_dice && term->operation != Operation::negate && !rolls_) {
      if (last_) close(*last_);
      rolls_ = true;
    }
    open_ = sum_of(open_, term);
  }

  void close(DamageType type) {
    if (!open_) return;
    const auto part = std::ranges::find(parts_, type, &Part::type);
    if (part == parts_.end()) {
      parts_.push_back({open_, type});
    } else {
      part->amount = sum_of(part->amount, open_);
    }
    open_ = nullptr;
    rolls_ = false;
    last_ = type;
  }

  const std::vector<Part>& finish() {
    close(last_ && !rolls_ ? *last_ : DamageType{});
    return parts_;
  }

 private:
  std::vector<Part> parts_;
  Term open_;           ///< the terms that have no type yet
  bool rolls_ = false;  ///< whether they add dice
  std::optional<DamageType> last_;
};

}  // namespace

std::optional<DamageType> ExpressionParser::type_name() {
  const bool bracketed = take("[");
  const std::size_t start = at_;
  std::string name = word();
  if (name == "plus" || name == "and" || name == "damage") {
    at_ = start;
    name.clear();
  }
  if (name.find_first_of("0123456789") != std::string::npos) {
    fail(fmt::format("`{}` is no damage type; dice and their rules are written with no spaces", name));
  }
  if (bracketed && !take("]")) fail_wanting("a `]`");
  take_word("damage");
  if (name.empty()) return std::nullopt;
  return damage_type(name);
}

std::vector<DamagePart> ExpressionParser::whole_damage() {
  Parts parts;
  bool negative = false;
  do {
    const Term term = product();
    parts.add(negative ? joined(Operation::negate, term) : term);
    if (const std::optional<DamageType> type = type_name()) parts.close(*type);
    negative = take("-");
  } while (negative || take("+") || take(",") || take_word("plus") || take_word("and"));

  std::vector<DamagePart> damage;
  for (const auto& [amount, type] : parts.finish()) damage.push_back({finished(amount), type});
  return damage;
}

}  // namespace areacast::dice

namespace areacast {

DamageType damage_type(std::string_view word) {
  const std::string key = key_form(word);
  return DamageType{key == "sonic" ? "thunder" : key == "toxic" ? "poison" : key};
}

std::vector<DamagePart> parse_damage(std::string_view text) {
  return dice::ExpressionParser{text}.whole_damage();
}

}  // namespace areacast
