#include "sim/study/lab/footprints.hpp"

#include <limits>
#include <unordered_map>

namespace areacast {
namespace {

/// A hash of a pattern of cells. Two different patterns collide about once in 2^64.
using Signature = std::uint64_t;

/// The same for any order and any shift of the spots.
Signature signature_of(const std::vector<Plan>& spots) {
  Plan low = Plan::Constant(std::numeric_limits<Coord>::max());
  for (const Plan& spot : spots) low = low.cwiseMin(spot);
  Signature sum = 0;
  for (const Plan& spot : spots) {
    auto bits = static_cast<Signature>(((spot.x() - low.x() + 1) << 32) + spot.y() - low.y());
    for (int round = 0; round < 3; ++round) bits = (bits ^ (bits >> 29)) * 0x9E3779B97F4A7C15U;
    sum += bits;
  }
  return sum;
}

/// The same for any turn or mirror of the grid, too.
Signature signature_in_any_turn(std::vector<Plan> spots, bool hexes) {
  Signature least = std::numeric_limits<Signature>::max();
  for (int mirror = 0; mirror < 2; ++mirror) {
    for (int turn = 0; turn < (hexes ? 6 : 4); ++turn) {
      least = std::min(least, signature_of(spots));
      for (Plan& spot : spots) spot = Plan{-spot.y(), spot.x() + (hexes ? spot.y() : 0)};
    }
    for (Plan& spot : spots) std::swap(spot.x(), spot.y());
  }
  return least;
}

}  // namespace

Footprints footprints_of(const Lab& lab, const LabFeature& subject, Coverage coverage) {
  auto rules = std::make_shared<Rules>(*lab.rules);
  rules->measures.coverage = coverage;
  Lab ruled = lab;
  ruled.rules = std::move(rules);
  const TestStand stand{ruled, subject};
  const std::vector<Plan> origins = stand.origins();
  const std::vector<std::optional<int>> headings = stand.headings();
  const auto placements = static_cast<double>(origins.size() * headings.size());

  Footprints found{.coverage = coverage};
  std::vector<std::size_t> sums(headings.size());
  std::unordered_map<Signature, std::size_t> as_it_lies;
  std::unordered_map<Signature, std::size_t> in_any_turn;
  for (const Plan& origin : origins) {
    for (std::size_t turn = 0; const std::optional<int> heading : headings) {
      const PlacedArea area = stand.place_at(origin, heading);
      std::vector<Cell> cells = area.cells(stand.grid(), Layer{0});
      sums[turn++] += cells.size();
      std::vector<Plan> spots(cells.size());
      std::ranges::transform(cells, spots.begin(), [&](Cell cell) { return steps_to(stand.grid(), cell); });
      const auto [seen, is_new] = as_it_lies.try_emplace(signature_of(spots));
      if (is_new) {
        const Signature signature = signature_in_any_turn(std::move(spots), is_hex(stand.grid().kind()));
        seen->second = in_any_turn.try_emplace(signature, found.distinct.size()).first->second;
      }
      if (seen->second == found.distinct.size()) {
        found.distinct.push_back({std::move(cells), origin, heading, !stand.ranged()});
      }
      ++found.distinct[seen->second].share;
    }
  }
  for (Footprint& footprint : found.distinct) footprint.share /= placements;
  std::ranges::stable_sort(found.distinct, {}, [](const Footprint& each) { return each.cells.size(); });
  found.cells = {found.distinct.front().cells.size(), 0, found.distinct.back().cells.size()};
  for (const std::size_t sum : sums) {
    found.cells.mean += static_cast<double>(sum);
    if (stand.turns())
      found.by_heading.push_back(static_cast<double>(sum) / static_cast<double>(origins.size()));
  }
  found.cells.mean /= placements;
  return found;
}

}  // namespace areacast
