#include "sim/rules/model/clock.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace areacast {

std::string time_text(Seconds time) {
  using namespace std::chrono_literals;
  const bool in_rounds = time % round_length == 0s;
  const std::pair<Seconds, const char*> units[] = {
      {365 * 24h, "year"},
      {24h, "day"},
      {1h, "hour"},
      {1min, "minute"},
      in_rounds ? std::pair{round_length, "round"} : std::pair{1s, "second"}};
  std::vector<std::string> parts;
  for (const auto& [length, unit] : units) {
    const auto count = time / length;
    if (count > 0) parts.push_back(fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s"));
    time %= length;
  }
  return parts.empty() ? "no time" : fmt::format("{}", fmt::join(parts, " "));
}

}  // namespace areacast
