#include "render/scene/map/area_figure.hpp"

#include <map>
#include <utility>

#include "geometry/areas/spread.hpp"
#include "geometry/exposure.hpp"
#include "geometry/shapes/piece.hpp"

namespace areacast::render {
namespace {

bool reaches(const PlacedArea& placed, const Point& point) {
  const Area& area = placed.area();
  const auto straight = [&](const Point& start) {
    return Route{start, area.legs}.reaches(placed.board, point);
  };
  if (std::ranges::any_of(area.starts, straight)) return true;
  return placed.spread && std::ranges::any_of(placed.spread->bends(), [&](const Bend& bend) {
           return (point - bend.at).squaredNorm() <= bend.left.steps * bend.left.steps &&
                  is_clear(placed.board, bend.at, point);
         });
}

PolarSampling sampling_for(const Area& area, const Grid& grid, Detail detail) {
  const Rect shape = plan(bounds_of(area.shape)).grown(is_hex(grid.kind()) ? hex_radius : 0);
  const Rect map = grid.extent();
  const Plan centre = plan(area.starts.empty() ? area.origin : area.starts.front());
  const Plan low = shape.low.cwiseMax(map.low) - centre;
  const Plan high = shape.high.cwiseMin(map.high) - centre;
  const double reach = low.cwiseAbs().cwiseMax(high.cwiseAbs()).cast<double>().norm() + corner_inset;
  const int cells = static_cast<int>(reach / cell_steps);
  if (detail == Detail::fine) return {centre, reach, 1440, std::clamp(cells * 8, 48, 240), 2};
  // A compound shape has holes and points of its own to find.
  if (!fills_hull(area.shape) && !is_stepped(area.shape))
    return {centre, reach, std::clamp(cells * 16, 144, 720), std::clamp(cells * 3, 20, 100), 5};
  return {centre, reach, std::clamp(cells * 9, 144, 720), std::clamp(cells * 3 / 4, 10, 60), 5};
}

/// The stretches of thin walls that are not cut out, and that lines reach.
std::vector<Contour> spines_of(const PlacedArea& area, const Piece& piece, const Rect& map, Coord z) {
  constexpr Coord pitch = cell_steps / 5;
  std::vector<Contour> stretches(1);
  for (const std::vector<Plan>& spine : piece.spines()) {
    for (std::size_t i = 1; i < spine.size(); ++i) {
      const Point leg = raised(spine[i] - spine[i - 1], 0);
      const Coord count = 1 + leg.cwiseAbs().maxCoeff() / pitch;
      for (Coord step = 0; step <= count; ++step) {
        const Point point = part_way(raised(spine[i - 1], z), leg, {step, count});
        if (map.contains(plan(point)) && piece.gap(point.cast<double>()) < corner_inset &&
            reaches(area, point)) {
          stretches.back().emplace_back(plan(point).cast<double>());
        } else if (!stretches.back().empty()) {
          stretches.emplace_back();
        }
      }
    }
    stretches.emplace_back();
  }
  std::erase_if(stretches, [](const Contour& stretch) { return stretch.size() < 2; });
  return stretches;
}

Outline outline_of(const PlacedArea& placed, const Grid& grid, Coord z, Detail detail) {
  const Area& area = placed.area();
  const auto* compound = std::get_if<Compound>(&area.shape);
  const Rect map = grid.extent();
  Outline outline{placed.sub_area};
  if (compound != nullptr) outline.spines = spines_of(placed, *compound->whole, map, z);
  if (compound != nullptr && compound->whole->is_thin()) return outline;

  // A shape that is counted in hexes has no truer outline than theirs.
  const bool by_hexes = is_hex(grid.kind()) && is_stepped(area.shape);
  const auto in_shape = [&](const Plan& spot) {
    const Point point = raised(by_hexes ? grid.centre(grid.cell_at(spot)) : spot, z);
    return map.contains(spot) && (compound != nullptr ? compound->whole->contains_ignoring_thin(point)
                                                      : contains(area.shape, point));
  };
  PolarSampling sampling = sampling_for(area, grid, detail);
  sampling.endless_shadows =
      area.starts.size() == 1 && area.starts[0].z() == z && !area.legs && !placed.spread;
  outline.cut = trace_contours(sampling, in_shape, [&](const Plan& spot) {
    const bool reached = reaches(placed, raised(spot, z));
    outline.shadowed |= !reached;
    return reached;
  });
  if (detail == Detail::quick && compound == nullptr)
    sampling.spokes /= 2;  // there are no thin shadows to find
  if (outline.cut.empty() && !outline.shadowed)
    z = (bounds_of(area.shape).low.z() + bounds_of(area.shape).high.z()) / 2;
  outline.whole = outline.shadowed || outline.cut.empty() ? trace_contours(sampling, in_shape) : outline.cut;
  return outline;
}

std::vector<AreaFigure::SubArea> sub_areas_of(const PlacedArea& area, const Grid& grid, Layer layer) {
  if (!area.feature || area.feature->sub_areas.empty()) return {};
  std::map<std::pair<std::int32_t, std::int32_t>, SubAreaSet> holding;
  for (const PlacedArea& part : area.parts) {
    for (const Cell cell : part.cells(grid, layer))
      holding[{cell.column, cell.row}].set(std::to_underlying(part.sub_area));
  }
  std::vector<AreaFigure::SubArea> sub_areas;
  sub_areas.reserve(area.feature->sub_areas.size());
  for (std::uint8_t number = 0; const SubArea& sub_area : area.feature->sub_areas)
    sub_areas.push_back({SubAreaId{++number}, sub_area.name});
  for (const auto& [cell, set] : holding) {
    const auto number = static_cast<std::size_t>(foremost(*area.feature, set));
    if (number > 0) sub_areas[number - 1].cells.push_back({cell.first, cell.second});
  }
  std::erase_if(sub_areas, [](const AreaFigure::SubArea& sub_area) { return sub_area.cells.empty(); });
  return sub_areas;
}

}  // namespace

bool fills(const PlacedArea& area, const Point& point) {
  return std::ranges::any_of(area.each(), [&](const PlacedArea& part) {
    return contains(part.area().shape, point) && reaches(part, point);
  });
}

AreaFigure figure_of(const PlacedArea& area, const Grid& grid, Layer layer, Detail detail) {
  AreaFigure figure{.cells = area.cells_with_cover(grid, layer),
                    .sub_areas = sub_areas_of(area, grid, layer)};
  for (const PlacedArea& part : area.each()) {
    const auto sub_area = std::to_underlying(part.sub_area);
    if (sub_area == 0 || area.feature->sub_areas[sub_area - 1].form)
      figure.outlines.push_back(outline_of(part, grid, layer.centre(), detail));
    if (sub_area != 0 || area.spec.shape == ShapeKind::aura) continue;
    const Placement& placement = part.placement;
    figure.origins.push_back(
        {part.area().origin, placement.moved_by ? std::optional{placement.asked} : std::nullopt});
  }
  return figure;
}

}  // namespace areacast::render
