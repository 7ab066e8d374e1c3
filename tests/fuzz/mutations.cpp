// Random bytes seldom leave a file well formed, so most changes here swap a whole number, word or line.
#include <algorithm>
#include <array>
#include <cctype>
#include <random>
#include <string>
#include <vector>

#include "tests/fuzz/target.hpp"

namespace areacast {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr std::array awkward_numbers{"0",           "-1",         "1",    "2",     "0.5",    "0.001",
                                     "1e-300",      "100",        "1000", "9999",  "100000", "1000000000",
                                     "-1000000000", "2147483648", "1e18", "1e308", "-1e308"};

/// The longest runs of characters that `belongs` accepts.
template <class Test>
Pieces runs_of(std::string_view text, Test belongs) {
  Pieces runs;
  for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), belongs)) != text.end();) {
    const auto* end = std::find_if_not(at, text.end(), belongs);
    runs.emplace_back(at, end);
    at = end;
  }
  return runs;
}

Pieces numbers_in(std::string_view text) {
  return runs_of(text, [](unsigned char letter) { return std::isdigit(letter) != 0 || letter == '.'; });
}
Pieces words_in(std::string_view text) {
  return runs_of(text, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; });
}
Pieces fields_in(std::string_view text) {
  return runs_of(text, [](char letter) { return !std::string_view{"\n,{}[]"}.contains(letter); });
}
Pieces lines_in(std::string_view text) {
  return runs_of(text, [](char letter) { return letter != '\n'; });
}

/// Writes `text` to `out` with one of `olds` replaced by one of `news`, and gives its size.
template <class News>
std::size_t swap_one(std::string_view text, const Pieces& olds, const News& news, std::minstd_rand& random,
                     std::uint8_t* out, std::size_t room) {
  std::string changed{text};
  if (!olds.empty() && !news.empty()) {
    const std::string_view old = olds[random() % olds.size()];
    changed.replace(old.data() - text.data(), old.size(), news[random() % news.size()]);
  }
  changed.resize(std::min(changed.size(), room));
  std::ranges::copy(changed, out);
  return changed.size();
}

std::size_t graft(std::string_view text, std::string_view donor, std::minstd_rand& random, std::uint8_t* out,
                  std::size_t room) {
  constexpr std::array cutters{numbers_in, words_in, fields_in, lines_in};
  const auto cut = cutters[random() % cutters.size()];
  return swap_one(text, cut(text), cut(donor), random, out, room);
}

}  // namespace
}  // namespace areacast

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  using namespace areacast;
  std::minstd_rand random{seed};
  const std::string_view text = as_text(data, size);
  switch (random() % 3) {
    case 0: return swap_one(text, numbers_in(text), awkward_numbers, random, data, room);
    case 1: return graft(text, text, random, data, room);
    default: return LLVMFuzzerMutate(data, size, room);
  }
}

std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size, const std::uint8_t* other,
                                      std::size_t other_size, std::uint8_t* out, std::size_t room,
                                      unsigned seed) {
  using namespace areacast;
  std::minstd_rand random{seed};
  return graft(as_text(data, size), as_text(other, other_size), random, out, room);
}
