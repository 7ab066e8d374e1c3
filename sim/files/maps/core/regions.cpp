#include "sim/files/maps/core/regions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/polygon/polygon.hpp>

namespace areacast::maps {
namespace {

/// The time and memory that it takes to join outlines grow with the number of times that their edges cross.
void check_outlines(const std::vector<Patch>& patches) {
  constexpr std::size_t most_crossings = 10'000;
  using Edge = std::pair<Plan, Plan>;
  std::vector<Edge> edges;
  for (const Patch& patch : patches) {
    const std::vector<Plan>& points = patch.outline;
    check_corners(edges.size() + points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
      edges.emplace_back(points[i], points[(i + 1) % points.size()]);
  }
  const auto parts = [](const Edge& edge, const Edge& other) {
    const Coord first = cross(edge.second - edge.first, other.first - edge.first);
    const Coord second = cross(edge.second - edge.first, other.second - edge.first);
    return std::min(first, second) < 0 && std::max(first, second) > 0;
  };
  std::size_t crossings = 0;
  for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
    crossings += std::count_if(edges.begin(), edge,
                               [&](const Edge& other) { return parts(*edge, other) && parts(other, *edge); });
    if (crossings > most_crossings)
      throw MapFault{fmt::format("the edges of a floor and its holes cross more than the limit of {} times",
                                 most_crossings)};
  }
}

}  // namespace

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

void check_corners(std::size_t corners) {
  constexpr std::size_t most_corners = 5000;
  if (corners > most_corners)
    throw MapFault{fmt::format("a floor and its holes have more than the limit of {} corners", most_corners)};
}

void add_slab(BattleMap& map, const std::vector<Patch>& patches, Coord height, Senses stops) {
  check_outlines(patches);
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

}  // namespace areacast::maps
