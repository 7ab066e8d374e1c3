#include "sim/dice/dice.hpp"

namespace areacast {
namespace {

/// The rolls are SplitMix64 (Steele, Lea and Flood): a counter in odd strides, scrambled.
constexpr std::uint64_t stride = 0x9E37'79B9'7F4A'7C15;

std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58'476D'1CE4'E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D0'49BB'1331'11EB;
  return bits ^ (bits >> 31);
}

}  // namespace

Dice::Dice(Seed seed, Luck luck) : key_(scrambled(static_cast<std::uint64_t>(seed))), luck_(luck) {}

Dice Dice::branch(std::uint64_t key) const { return Dice{Seed{key_ ^ scrambled(~key * stride + 1)}, luck_}; }

Dice Dice::branch(std::string_view key) const {
  std::uint64_t hash = 0xCBF2'9CE4'8422'2325;  // FNV-1a, as std::hash differs between platforms
  for (const char letter : key) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100'0000'01B3;
  return branch(hash);
}

int Dice::roll(int sides) {
  if (sides < 1) return 0;
  if (luck_ == Luck::average) return sides / 2 + sides % 2;
  // Scaling 64 bits favours no face by more than 1 in 2^64.
  const __uint128_t bits = scrambled(key_ + ++rolls_ * stride);
  return 1 + static_cast<int>((bits * static_cast<unsigned>(sides)) >> 64);
}

}  // namespace areacast
