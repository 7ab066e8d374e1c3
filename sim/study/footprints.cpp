#include "sim/study/footprints.hpp"

#include <limits>
#include <unordered_map>

#include "sim/rules/casting.hpp"
#include "sim/rules/targeting.hpp"
#include "sim/study/stakes.hpp"

namespace areacast {
namespace {

constexpr int full_turn = 360;
/// Headings are thinned until no more cells than this are looked at.
constexpr Coord most_cells = 4'000'000;

/// Tells patterns of cells apart. Two that differ share one about once in 2^64.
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

/// Each cell in whole steps along two of the grid's own axes.
std::vector<Plan> steps_to(const Grid& grid, const std::vector<Cell>& cells) {
  std::vector<Plan> spots;
  spots.reserve(cells.size());
  for (const Cell cell : cells) {
    spots.push_back(is_hex(grid.kind())
                        ? Plan{plan(hex_axes(grid.kind(), grid.centre(cell) - grid.centre({}))) / hex_step}
                        : Plan{cell.column, cell.row});
  }
  return spots;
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

/// An entrant on the open field, with its caster alone.
class Stand {
 public:
  Stand(const Lab& lab, const Entrant& entrant)
      : encounter_(alone(lab, *entrant.use.feature)),
        use_(cast_in_lab(entrant)),
        casting_(cast(encounter_, use_, use_.feature)),
        ranged_(seeks_origin(use_)),
        turns_(seeks_direction(use_)) {
    if (ranged_) use_.by.reset();
  }

  const Grid& grid() const { return encounter_.map->grid; }
  bool ranged() const { return ranged_; }
  bool turns() const { return turns_; }

  /// Every other corner and middle of a side is one of these, in another cell.
  std::vector<Plan> origins() const {
    if (!ranged_) return {grid().centre(field_middle)};
    const std::vector<Plan> corners = grid().outline(field_middle);
    std::vector<Plan> spots{corners.begin(), corners.begin() + (is_hex(grid().kind()) ? 2 : 1)};
    spots.push_back(grid().centre(field_middle));
    for (std::size_t side = 0; side < corners.size() / 2; ++side)
      spots.emplace_back((corners[side] + corners[side + 1]) / 2);
    return spots;
  }

  std::variant<PlacedArea, Refusal> place_at(const Plan& origin, int heading) {
    if (ranged_) use_.at = origin;
    if (turns_) use_.heading = heading;
    return place_area(encounter_, use_, *casting_);
  }

  std::variant<Length, Refusal> reach() {
    const Plan origin = origins().front();
    auto placed = place_at(origin, 0);
    if (auto* refusal = std::get_if<Refusal>(&placed)) return std::move(*refusal);
    const Area& area = std::get<PlacedArea>(placed).area();
    const Rect bounds = plan(bounds_of(area.shape));
    return Length{(plan(area.origin) - bounds.low).cwiseMax(bounds.high - plan(area.origin)).maxCoeff()};
  }

 private:
  static Encounter alone(const Lab& lab, const Feature& feature) {
    const std::shared_ptr<const BattleMap> field = open_field(lab);
    return deployed(lab, field, {.stances = {raised(field->grid.centre(field_middle), 0)}}, feature);
  }

  Encounter encounter_;
  step::Use use_;
  CastingRef casting_;
  bool ranged_;
  bool turns_;
};

int heading_step(Stand& stand) {
  if (!stand.turns()) return full_turn;
  const Coord across = 2 + std::get<Length>(stand.reach()).steps / cell_steps;
  const Coord at_each_heading = across * across * std::ssize(stand.origins());
  for (const int step : {1, 3, 5}) {
    if (at_each_heading * (full_turn / step) <= most_cells) return step;
  }
  return 15;
}

}  // namespace

std::variant<Length, Refusal> reach_of(const Lab& lab, const Entrant& entrant) {
  return Stand{lab, entrant}.reach();
}

Footprints footprints_of(const Lab& lab, const Entrant& entrant, Coverage coverage) {
  auto rules = std::make_shared<Rules>(*lab.rules);
  rules->measures.coverage = coverage;
  Lab ruled = lab;
  ruled.rules = std::move(rules);
  Stand stand{ruled, entrant};
  const std::vector<Plan> origins = stand.origins();
  const int step = heading_step(stand);
  const std::size_t headings = full_turn / step;
  const auto placements = static_cast<double>(origins.size() * headings);

  Footprints found{.coverage = coverage};
  std::vector<std::size_t> sums(headings);
  std::unordered_map<Signature, std::size_t> as_it_lies;
  std::unordered_map<Signature, std::size_t> in_any_turn;
  for (const Plan& origin : origins) {
    for (int heading = 0; heading < full_turn; heading += step) {
      const auto area = std::get<PlacedArea>(stand.place_at(origin, heading));
      std::vector<Cell> cells = area.cells(stand.grid(), area.layer());
      sums[heading / step] += cells.size();
      std::vector<Plan> spots = steps_to(stand.grid(), cells);
      const auto [seen, is_new] = as_it_lies.try_emplace(signature_of(spots));
      if (is_new) {
        const Signature signature = signature_in_any_turn(std::move(spots), is_hex(stand.grid().kind()));
        seen->second = in_any_turn.try_emplace(signature, found.distinct.size()).first->second;
      }
      if (seen->second == found.distinct.size()) {
        found.distinct.push_back({std::move(cells), plan(area.area().origin),
                                  stand.turns() ? std::optional{heading} : std::nullopt, !stand.ranged()});
      }
      ++found.distinct[seen->second].share;
    }
  }
  for (Imprint& footprint : found.distinct) footprint.share /= placements;
  std::ranges::stable_sort(found.distinct, {}, [](const Imprint& each) { return each.cells.size(); });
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
