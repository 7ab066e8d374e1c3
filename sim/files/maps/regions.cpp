#include "sim/files/maps/regions.hpp"

#include <fmt/format.h>

#include <boost/polygon/polygon.hpp>

namespace areacast {

std::vector<std::vector<Plan>> polygons_of(const std::vector<Patch>& patches) {
  namespace bp = boost::polygon;
  using namespace bp::operators;
  bp::polygon_set_data<int> region;
  // Each cut takes a sweep over the whole region, so a run of holes is cut at once.
  for (auto patch = patches.begin(); patch != patches.end();) {
    const bool hole = patch->hole;
    bp::polygon_set_data<int> holes;
    for (; patch != patches.end() && patch->hole == hole; ++patch) {
      if (patch->outline.size() < 3) continue;
      std::vector<bp::point_data<int>> points;
      for (const Plan& point : patch->outline) {
        points.emplace_back(static_cast<int>(point.x()), static_cast<int>(point.y()));
      }
      (hole ? holes : region).insert(bp::polygon_data<int>{points.begin(), points.end()});
    }
    if (hole) region -= holes;
  }

  std::vector<bp::polygon_data<int>> pieces;
  region.get(pieces);
  std::vector<std::vector<Plan>> polygons;
  for (const auto& piece : pieces) {
    std::vector<Plan>& points = polygons.emplace_back();
    for (const auto& point : piece) points.emplace_back(point.x(), point.y());
    if (points.size() > 1 && points.front() == points.back()) points.pop_back();
  }
  return polygons;
}

Patch whole_floor(const Grid& grid) { return {corners_of(grid.extent().grown(cell_steps))}; }

void add_slab(BattleMap& map, const std::vector<Patch>& patches, Coord height, Senses stops) {
  constexpr std::size_t most_corners = 5000;  // the edges may all cross each other
  std::size_t corners = 0;
  for (const Patch& patch : patches) corners += patch.outline.size();
  if (corners > most_corners) {
    throw MapFault{
        fmt::format("a floor and its holes have {} corners, and the limit is {}", corners, most_corners)};
  }
  for (std::vector<Plan>& polygon : polygons_of(patches)) {
    add_obstruction(map,
                    {.points = std::move(polygon),
                     .solid = true,
                     .bottom = std::max<Coord>(height - slab_thickness, 0),
                     .top = height,
                     .stops = stops},
                    {.slab = true});
  }
}

}  // namespace areacast
