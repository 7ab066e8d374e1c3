#include "sim/study/lab/stencils.hpp"

#include <map>
#include <utility>

#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/odds.hpp"

namespace areacast {
namespace {

/// The mean damage to a foe with no cover in each sub-area.
std::vector<double> damage_by_sub_area(const Lab& lab, const LabFeature& subject) {
  const step::Use use = cast_in_lab(subject);
  const Deployment pair{.stances = {Point::Zero()}, .foes = {Point{4 * cell_steps, 0, 0}}};
  const Encounter encounter = deployed(lab, open_field(lab), pair, *use.feature);
  const Outcome preview{.casting = cast(encounter, use, use.feature)};
  std::vector<double> damage(preview.casting->sub_areas.size() + 1);
  for (std::size_t sub_area = 0; sub_area < damage.size(); ++sub_area) {
    const Result foe{TokenId{1}, Cover::none, static_cast<SubAreaId>(sub_area)};
    if (!strikes_later(preview.casting->feature(), foe.sub_area))
      damage[sub_area] = odds_of(encounter, use, preview, foe).damage.mean();
  }
  return damage;
}

}  // namespace

Stencils::Stencils(const Lab& lab, const LabFeature& subject) {
  const TestStand stand{lab, subject};
  const Grid& grid = stand.grid();
  const std::vector<double> damage = damage_by_sub_area(lab, subject);
  const std::vector<std::optional<int>> headings = stand.headings();
  for (const Plan& origin : stand.origins()) {
    for (const std::optional<int> heading : headings) {
      const PlacedArea area = stand.place_at(origin, heading);
      std::map<std::pair<int, int>, SubAreaSet> cells;
      for (const PlacedArea& part : area.each()) {
        for (const Cell cell : part.cells(grid, Layer{0}))
          cells[{cell.row, cell.column}].set(std::to_underlying(part.sub_area));
      }
      Stencil stencil{heading};
      for (const auto& [place, sub_areas] : cells) {
        const Cell cell{place.second, place.first};
        const Plan steps = steps_to(grid, cell) - steps_to(grid, field_middle);
        const SubAreaId sub_area = foremost(*subject.use.feature, sub_areas);
        stencil.cells.push_back({steps, grid.centre(cell) - origin, damage[std::to_underlying(sub_area)]});
        bounds_ = bounds_.joined({steps, steps});
      }
      if (stencils_.empty() || stencils_.back().cells != stencil.cells)
        stencils_.push_back(std::move(stencil));
    }
  }
}

std::vector<Stencils::Candidate> Stencils::candidates(const Grid& grid, const Deployment& deployment,
                                                      const std::vector<bool>& counts) const {
  const auto steps_of = [&](const Point& foot) { return steps_to(grid, grid.cell_at(plan(foot))); };
  Rect spread = Rect::around(steps_of(deployment.stances.front()), 0);
  for (const auto* group : {&deployment.stances, &deployment.foes, &deployment.allies}) {
    for (const Point& foot : *group) spread = spread.joined(Rect::around(steps_of(foot), 0));
  }
  // Each token marks every cell from which the stencil would catch it.
  const Plan low = spread.low - bounds_.high;
  const Plan size = spread.high - bounds_.low - low + Plan::Ones();
  const auto slot_of = [&](const Plan& steps) {
    return (steps.y() - low.y()) * size.x() + steps.x() - low.x();
  };
  std::vector<std::size_t> slots(size.prod());  // one more than a place in `found`
  const Rect extent = grid.extent();
  std::vector<Candidate> found;
  for (const Stencil& stencil : stencils_) {
    const std::size_t earlier = found.size();
    for (std::size_t token = 1; const Point& foot : deployment.foes) {
      if (!counts[token++]) continue;
      const Plan steps = steps_of(foot);
      for (const CoveredCell& covered : stencil.cells) {
        std::size_t& slot = slots[slot_of(steps - covered.steps)];
        if (slot <= earlier) {
          const Plan origin = plan(foot) - covered.offset;
          if (!extent.contains(origin)) continue;
          found.push_back({.origin = origin, .heading = stencil.heading});
          slot = found.size();
        }
        ++found[slot - 1].hits.foes;
        found[slot - 1].hits.damage += covered.damage;
      }
    }
    const auto mark = [&](const Point& foot, auto&& change) {
      const Plan steps = steps_of(foot);
      for (const CoveredCell& covered : stencil.cells) {
        if (const std::size_t slot = slots[slot_of(steps - covered.steps)]; slot > earlier)
          change(found[slot - 1]);
      }
    };
    for (std::size_t token = 1 + deployment.foes.size(); const Point& foot : deployment.allies) {
      if (counts[token++]) mark(foot, [](Candidate& candidate) { ++candidate.hits.allies; });
    }
    for (std::size_t stance = 0; counts.front() && stance < deployment.stances.size(); ++stance)
      mark(deployment.stances[stance], [&](Candidate& candidate) { candidate.stances |= 1U << stance; });
  }
  return found;
}

}  // namespace areacast
