// One language for dice, modifiers and prerequisites: `8d6`, `2d20kh1 + dex`, `might >= 3`.
// Parse once, then roll it or take its exact distribution.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "sim/dice/dice.hpp"
#include "sim/dice/distribution.hpp"
#include "sim/dice/name.hpp"

namespace areacast {

namespace dice {
class ExpressionParser;
}

/// Gives the names in an expression their values. With an empty function, every name is 0.
using StatLookup = std::function<Amount(Stat)>;

/// Says what is wrong in words for the user, and quotes the part at fault.
struct ExpressionError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Immutable and cheap to copy. Once it has parsed, nothing done with it fails.
class Expression {
 public:
  explicit Expression(Amount constant = 0);
  /// Throws ExpressionError.
  static Expression parse(std::string_view text);

  /// The expression in a tidy form, which parses to the same expression.
  std::string text() const;
  /// The stats that the expression names.
  std::vector<Stat> stats() const;
  bool has_dice() const;

  Amount roll(Dice& dice, const StatLookup& stats) const;
  Distribution distribution(const StatLookup& stats) const;
  /// The mean, rounded down: with no dice, the value. A comparison is 1 when it holds, and 0 when not.
  Amount average(const StatLookup& stats) const;

  /// The same with its names filled in and its plain arithmetic done: `1d8 + str` becomes `1d8 + 3`.
  Expression with_stats(const StatLookup& stats) const;
  /// The same with twice as many of each die, for a critical hit.
  Expression with_dice_doubled() const;
  /// This and `times` rolls of `other`: `8d6` and twice `1d6` is `10d6`. `times` is kept within 0..1000.
  Expression plus(const Expression& other, int times = 1) const;

  struct Node;

 private:
  explicit Expression(std::shared_ptr<const Node> root) : root_(std::move(root)) {}
  friend class dice::ExpressionParser;

  std::shared_ptr<const Node> root_;
};

struct DamagePart {
  Expression amount;
  DamageType type;
};

/// The type that a word names: sonic is thunder, and toxic is poison.
DamageType damage_type(std::string_view word);

/// Reads `4d6 fire + 4d6 radiant` or `1d8 + str slashing` into one part for each type, in the order written.
/// Throws ExpressionError.
std::vector<DamagePart> parse_damage(std::string_view text);

}  // namespace areacast
