#include "sim/files/yaml/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <vector>

#include "sim/dice/name.hpp"

namespace areacast {
namespace {

/// A message may quote a value of any length. This leaves out its middle, and splits no letter.
std::string abridged(std::string message) {
  constexpr std::size_t kept = 700;
  if (message.size() <= 3 * kept) return message;
  const auto letter_at = [&](std::size_t at) {
    while (at < message.size() && (message[at] & 0xC0) == 0x80) ++at;
    return at;
  };
  return message.substr(0, letter_at(kept)) + " ... " + message.substr(letter_at(message.size() - kept));
}

std::string located(const Source& source, const std::string& message) {
  if (source.line == 0) return fmt::format("{}: {}", source.file, message);
  return fmt::format("{}:{}:{}: {}", source.file, source.line, source.column, message);
}

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t typos_between(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& best = cost[i][j];
      best = std::max(i, j);
      if (i == 0 || j == 0) continue;
      best = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        best = std::min(best, cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

InputError::InputError(Source source, std::string message)
    : std::runtime_error(located(source, abridged(message))),
      source_(std::move(source)),
      message_(abridged(std::move(message))) {}

std::string suggestion(std::string_view word, std::span<const std::string> known) {
  constexpr std::size_t longest_word = 64;
  const std::string key = key_form(word.substr(0, longest_word));
  const std::string* nearest = nullptr;
  std::size_t fewest = key.size() / 3 + 2;
  for (const std::string& name : known) {
    const std::string other = key_form(name.substr(0, longest_word));
    const bool is_part = key.size() > 2 && other.contains(key);
    const std::size_t typos = std::min(typos_between(key, other), is_part ? 2 : fewest);
    if (typos < fewest && typos < std::max(key.size(), other.size())) {
      fewest = typos;
      nearest = &name;
    }
  }
  return nearest == nullptr ? "" : fmt::format("; did you mean '{}'?", *nearest);
}

std::string read_file(const std::filesystem::path& path, std::uintmax_t most_bytes) {
  const Source source{path.string()};
  std::error_code fault;
  const std::uintmax_t size = std::filesystem::file_size(path, fault);
  if (fault) throw InputError{source, "cannot read this file: " + fault.message()};
  if (size > most_bytes) {
    throw InputError{source, fmt::format("this file is larger than the limit of {} MB", most_bytes >> 20)};
  }
  std::string bytes(size, '\0');
  if (!std::ifstream{path, std::ios::binary}.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw InputError{source, fmt::format("cannot read this file: {}", std::strerror(errno))};
  }
  return bytes;
}

}  // namespace areacast
