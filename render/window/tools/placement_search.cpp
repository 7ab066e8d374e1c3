#include "render/window/tools/placement_search.hpp"

#include "render/window/tools/phrases.hpp"

namespace areacast::render {
namespace {

template <class Answer>
std::optional<Answer> take(std::future<Answer>& answer) {
  if (!answer.valid() || answer.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
    return std::nullopt;
  return answer.get();
}

}  // namespace

PlacementSearch::PlacementSearch(const Encounter& encounter, const step::Use& use) {
  const auto kept = std::make_shared<const Encounter>(encounter);
  std::packaged_task find_places{[kept, use](const AimOptions& aim_options) {
    std::vector<std::string> places;
    std::ranges::transform(best_placements(*kept, use, aim_options), std::back_inserter(places),
                           [&](const Choice& choice) { return placement_keys(choice.use, *kept); });
    return places;
  }};
  std::packaged_task find_heat{
      [kept, use](const AimOptions& aim_options) { return heat_map(*kept, use, aim_options); }};
  places_ = find_places.get_future();
  heat_ = find_heat.get_future();
  worker_ = std::jthread{
      [first = std::move(find_places), second = std::move(find_heat)](std::stop_token stop) mutable {
        const AimOptions aim_options{.stop = std::move(stop)};
        first(aim_options);
        if (!aim_options.stop.stop_requested()) second(aim_options);
      }};
}

std::optional<std::vector<std::string>> PlacementSearch::take_places() { return take(places_); }

std::optional<HeatMap> PlacementSearch::take_heat() { return places_.valid() ? std::nullopt : take(heat_); }

}  // namespace areacast::render
