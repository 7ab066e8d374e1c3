#include "render/window/tools/adviser.hpp"

#include "render/window/tools/phrases.hpp"

namespace areacast {
namespace {

template <class Answer>
std::optional<Answer> take(std::future<Answer>& answer) {
  if (!answer.valid() || answer.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
    return std::nullopt;
  return answer.get();
}

}  // namespace

Adviser::Adviser(const Encounter& encounter, const step::Use& use) {
  const auto kept = std::make_shared<const Encounter>(encounter);
  std::packaged_task find_places{[kept, use](const Wish& wish) {
    std::vector<std::string> places;
    std::ranges::transform(best_placements(*kept, use, wish), std::back_inserter(places),
                           [&](const Choice& choice) { return placement_keys(choice.use, *kept); });
    return places;
  }};
  std::packaged_task find_heat{[kept, use](const Wish& wish) { return heat_map(*kept, use, wish); }};
  places_ = find_places.get_future();
  heat_ = find_heat.get_future();
  worker_ = std::jthread{
      [first = std::move(find_places), second = std::move(find_heat)](std::stop_token dropped) mutable {
        const Wish wish{.dropped = std::move(dropped)};
        first(wish);
        if (!wish.dropped.stop_requested()) second(wish);
      }};
}

std::optional<std::vector<std::string>> Adviser::take_places() { return take(places_); }

std::optional<HeatMap> Adviser::take_heat() { return places_.valid() ? std::nullopt : take(heat_); }

}  // namespace areacast
