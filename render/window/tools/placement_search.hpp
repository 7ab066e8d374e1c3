// The search for an area's best places. It runs on a thread of its own, so the window never waits for it.
#pragma once

#include <future>
#include <thread>

#include "sim/study/aim.hpp"

namespace areacast::render {

/// The search is given up when this is destroyed.
class PlacementSearch {
 public:
  PlacementSearch(const Encounter& encounter, const step::Use& use);

  /// Each gives its answer once, when it is ready. The places are a use's keys, the best first, and come
  /// before the heat map.
  std::optional<std::vector<std::string>> take_places();
  std::optional<HeatMap> take_heat();
  bool is_done() const { return !places_.valid() && !heat_.valid(); }

 private:
  std::future<std::vector<std::string>> places_;
  std::future<HeatMap> heat_;
  std::jthread worker_;
};

}  // namespace areacast::render
