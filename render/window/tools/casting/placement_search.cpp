#include "render/window/tools/casting/placement_search.hpp"

#include "render/scene/core/theme.hpp"
#include "render/window/tools/document/step_yaml.hpp"

namespace areacast::render {
namespace {

/// Returns whether `future` was ready, in which case `result` has its value.
template <class Value>
bool take_if_ready(std::future<Value>& future, Value& result) {
  if (!future.valid() || future.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return false;
  result = future.get();
  return true;
}

}  // namespace

PlacementSearch::PlacementSearch(const Encounter& encounter, const step::Use& use) {
  const auto copy = std::make_shared<const Encounter>(encounter);
  std::packaged_task find_places{[copy, use](const AimOptions& aim_options) {
    std::vector<std::string> places;
    std::ranges::transform(best_placements(*copy, use, aim_options), std::back_inserter(places),
                           [&](const Choice& choice) { return placement_keys(choice.use, *copy); });
    return places;
  }};
  std::packaged_task find_heat{
      [copy, use](const AimOptions& aim_options) { return heat_map(*copy, use, aim_options); }};
  future_places_ = find_places.get_future();
  future_heat_ = find_heat.get_future();
  thread_ = std::jthread{
      [first = std::move(find_places), second = std::move(find_heat)](std::stop_token stop) mutable {
        const AimOptions aim_options{.stop = std::move(stop)};
        first(aim_options);
        if (!aim_options.stop.stop_requested()) second(aim_options);
      }};
}

bool PlacementSearch::collect() {
  return future_places_.valid() ? take_if_ready(future_places_, places_) : take_if_ready(future_heat_, heat_);
}

void draw_heat_map(Drawing& drawing, const Stage& stage, const HeatMap& heat,
                   const std::optional<Plan>& user) {
  std::array bands{mark::Tiles{{}, theme::teams[4].faded(0.45)}, mark::Tiles{{}, theme::teams[0].faded(0.7)},
                   mark::Tiles{{}, theme::zone}, mark::Tiles{{}, theme::ink}};
  const auto add = [&](const Pixel& at, double score) {
    const double share = score / heat.best;
    const std::size_t band = share > 0.98 ? 3 : share > 0.75 ? 2 : share > 0.4 ? 1 : 0;
    if (!stage.camera.frame.contains(at)) return;
    bands[band].pieces.push_back(
        Frame{at, at}
            .grown(std::max(1.0, stage.camera.cell * 0.03 * static_cast<double>(band + 1)))
            .corners());
  };
  for (const HeatMap::Spot& spot : heat.spots) {
    if (stage.map().grid.extent().contains(plan(spot.at))) add(stage.camera(plan(spot.at)), spot.score);
  }
  for (const HeatMap::Ray& ray : heat.rays) {
    const Pixel path = plan(heading_direction(ray.heading)).cast<double>().normalized();
    if (user) add(stage.camera(*user) + path * stage.camera.cell * 2.5, ray.score);
  }
  for (mark::Tiles& band : bands) drawing.add(std::move(band));
}

}  // namespace areacast::render
