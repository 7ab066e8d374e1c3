#include "sim/play/picks.hpp"

#include <limits>

namespace areacast {

step::Use aimed_at(step::Use use, Pick::As as, TokenId token) {
  if (as == Pick::As::targets) use.targets.push_back(token);
  if (as == Pick::As::at) use.at = token;
  if (as == Pick::As::toward) use.toward = token;
  return use;
}

std::vector<TokenId> nearest_takers(const Encounter& encounter, const step::Use& use, Pick::As as,
                                    std::size_t most) {
  std::vector<std::pair<Length, TokenId>> by_distance;
  for (const TokenId token : encounter.present()) {
    if (!is_meant_for(encounter, use, token)) continue;
    // As the crow flies: counted in cells, too many would tie.
    by_distance.emplace_back(
        distance_between(*encounter[*use.by].body, *encounter[token].body, Diagonals::euclidean), token);
  }
  std::ranges::sort(by_distance);
  std::vector<TokenId> takers;
  for (const auto& [distance, token] : by_distance) {
    if (takers.size() == most) break;
    const Outcome outcome = encounter.preview(aimed_at(use, as, token));
    if (std::ranges::find(outcome.results, token, &Result::token) != outcome.results.end())
      takers.push_back(token);
  }
  return takers;
}

std::size_t pick_count(const step::Use& use, const Pick& pick) {
  const Feature& feature = *use.feature;
  if (pick.as != Pick::As::targets || !feature.target.count) return 1;
  const Amount levels_up = std::max<Amount>(0, use.level.value_or(0) - feature.level.value_or(0));
  return *feature.target.count + feature.upcast.targets * levels_up;
}

std::optional<step::Use> with_pick(const Encounter& encounter, const step::Use& use, const Pick& pick) {
  const std::size_t count = pick_count(use, pick);
  const bool weakest = pick.rule == Pick::Rule::weakest;
  std::vector<TokenId> takers =
      nearest_takers(encounter, use, pick.as, weakest ? encounter.tokens.size() : count);
  if (takers.empty()) return std::nullopt;
  if (weakest) {
    std::ranges::stable_sort(takers, {}, [&](TokenId token) {
      return encounter[token].hp().value_or(std::numeric_limits<Amount>::max());
    });
    takers.resize(std::min(takers.size(), count));
  }
  step::Use picked = use;
  for (const TokenId token : takers) picked = aimed_at(std::move(picked), pick.as, token);
  return picked;
}

}  // namespace areacast
