// Seeded dice. One seed gives the same rolls on every machine.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace areacast {

enum class Seed : std::uint64_t {};

/// `average` takes the luck out: an expression gives its mean, rounded down.
enum class Luck { rolled, average };

/// The rolls are SplitMix64 (Steele, Lea and Flood): a counter in odd strides, scrambled.
namespace split_mix {
inline constexpr std::uint64_t stride = 0x9E37'79B9'7F4A'7C15;

constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58'476D'1CE4'E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D0'49BB'1331'11EB;
  return bits ^ (bits >> 31);
}
}  // namespace split_mix

/// A hash of what some dice are rolled for. Hashing is slower than branching, so keep keys that recur.
enum class DiceKey : std::uint64_t {};

constexpr DiceKey dice_key(std::uint64_t number) {
  return DiceKey{split_mix::scrambled(~number * split_mix::stride + 1)};
}

constexpr DiceKey dice_key(std::string_view text) {
  std::uint64_t hash = 0xCBF2'9CE4'8422'2325;  // FNV-1a, as std::hash differs between platforms
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100'0000'01B3;
  return dice_key(hash);
}

/// A stream of rolls. A branch depends on its parent's seed and its own key alone, so what is rolled for one
/// purpose never shifts the rolls for another.
class Dice {
 public:
  explicit Dice(Seed seed = {}, Luck luck = Luck::rolled)
      : key_(split_mix::scrambled(std::to_underlying(seed))), luck_(luck) {}

  Dice branch(DiceKey key) const { return Dice{Seed{key_ ^ std::to_underlying(key)}, luck_}; }
  Dice branch(std::uint64_t key) const { return branch(dice_key(key)); }
  Dice branch(std::string_view key) const { return branch(dice_key(key)); }

  Luck luck() const { return luck_; }
  /// A fair roll from 1 to `sides`; with average luck, the mean rounded down.
  int roll(int sides) {
    if (sides < 1) return 0;
    if (luck_ == Luck::average) return sides / 2 + sides % 2;
    // Scaling 64 bits favours no face by more than 1 in 2^64.
    const __uint128_t bits = split_mix::scrambled(key_ + ++rolls_ * split_mix::stride);
    return 1 + static_cast<int>((bits * static_cast<unsigned>(sides)) >> 64);
  }

 private:
  std::uint64_t key_;
  std::uint64_t rolls_ = 0;
  Luck luck_;
};

}  // namespace areacast
