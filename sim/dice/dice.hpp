// Seeded dice. One seed gives the same rolls on every machine.
#pragma once

#include <cstdint>
#include <string_view>

namespace areacast {

enum class Seed : std::uint64_t {};

/// `average` takes the luck out: an expression gives its mean, rounded down.
enum class Luck { rolled, average };

/// A stream of rolls. A branch depends on its parent's seed and its own key alone, so what is rolled for one
/// purpose never shifts the rolls for another.
class Dice {
 public:
  explicit Dice(Seed seed = {}, Luck luck = Luck::rolled);

  Dice branch(std::uint64_t key) const;
  Dice branch(std::string_view key) const;

  Luck luck() const { return luck_; }
  /// A fair roll from 1 to `sides`; with average luck, the mean rounded down.
  int roll(int sides);

 private:
  std::uint64_t key_;
  std::uint64_t rolls_ = 0;
  Luck luck_;
};

}  // namespace areacast
