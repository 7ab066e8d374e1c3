// The search for an area's best places. It runs on a thread of its own, so the window never waits.
#pragma once

#include <future>
#include <thread>

#include "render/scene/map/stage.hpp"
#include "sim/study/aim.hpp"

namespace areacast::render {

/// Destroying a search stops it.
class PlacementSearch {
 public:
  PlacementSearch(const Encounter& encounter, const step::Use& use);

  /// Takes in the next result, if it is ready: first the places, and then the heat map. Returns whether one
  /// was.
  bool collect();
  bool is_done() const { return !future_places_.valid() && !future_heat_.valid(); }

  /// Each is a use's keys, the best first. Empty until they are collected.
  const std::vector<std::string>& places() const { return places_; }
  const HeatMap& heat() const { return heat_; }

 private:
  std::vector<std::string> places_;
  HeatMap heat_;
  std::future<std::vector<std::string>> future_places_;
  std::future<HeatMap> future_heat_;
  std::jthread thread_;
};

/// Better places are larger and brighter dots. Directions are drawn in a ring round `user`.
void draw_heat_map(Drawing& drawing, const Stage& stage, const HeatMap& heat,
                   const std::optional<Plan>& user);

}  // namespace areacast::render
