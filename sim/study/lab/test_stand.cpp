#include "sim/study/lab/test_stand.hpp"

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/place_area.hpp"
#include "sim/rules/queries/targeting.hpp"
#include "sim/study/aim.hpp"

namespace areacast {
namespace {

constexpr int full_turn = 360;
/// Headings are thinned until the squares of the reach, one for each placement, hold no more cells than this.
constexpr Coord most_cells = 1'000'000;

Encounter alone(const Lab& lab, const Feature& feature) {
  const std::shared_ptr<const BattleMap> field = open_field(lab);
  return deployed(lab, field, {.stances = {raised(field->grid.centre(field_middle), 0)}}, feature);
}

}  // namespace

TestStand::TestStand(const Lab& lab, const LabFeature& subject)
    : encounter_(alone(lab, *subject.use.feature)),
      use_(cast_in_lab(subject)),
      casting_(cast(encounter_, use_, use_.feature)),
      ranged_(seeks_origin(use_)),
      turns_(seeks_direction(use_)) {
  if (ranged_) use_.by.reset();
}

std::vector<Plan> TestStand::origins() const {
  if (!ranged_) return {grid().centre(field_middle)};
  const std::vector<Plan> corners = grid().outline(field_middle);
  std::vector<Plan> spots{corners.begin(), corners.begin() + (is_hex(grid().kind()) ? 2 : 1)};
  spots.push_back(grid().centre(field_middle));
  for (std::size_t side = 0; side < corners.size() / 2; ++side)
    spots.emplace_back((corners[side] + corners[side + 1]) / 2);
  return spots;
}

std::vector<std::optional<int>> TestStand::headings() const {
  if (!turns_) return {std::nullopt};
  const Coord across = 2 + reach().value().steps / cell_steps;
  const Coord at_each_heading = across * across * std::ssize(origins());
  int step = 45;
  for (const int finer : {15, 5, 3, 1}) {
    if (at_each_heading * (full_turn / finer) <= most_cells) step = finer;
  }
  std::vector<std::optional<int>> all;
  for (int heading = 0; heading < full_turn; heading += step) all.emplace_back(heading);
  return all;
}

std::expected<PlacedArea, Refusal> TestStand::try_at(const Plan& origin, std::optional<int> heading) const {
  step::Use use = use_;
  if (ranged_) use.at = origin;
  use.heading = heading;
  return place_area(encounter_, use, *casting_);
}

PlacedArea TestStand::place_at(const Plan& origin, std::optional<int> heading) const {
  return try_at(origin, heading).value();
}

std::expected<Length, Refusal> TestStand::reach() const {
  auto placed = try_at(origins().front(), turns_ ? std::optional{0} : std::nullopt);
  if (!placed) return std::unexpected{std::move(placed.error())};
  const Area& area = placed->area();
  const Rect bounds = plan(bounds_of(area.shape));
  return Length{(plan(area.origin) - bounds.low).cwiseMax(bounds.high - plan(area.origin)).maxCoeff()};
}

}  // namespace areacast
