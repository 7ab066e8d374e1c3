#include "geometry/exposure.hpp"

#include <boost/container/small_vector.hpp>

#include "geometry/board/space.hpp"
#include "geometry/bodies/cover.hpp"

namespace areacast {

bool Route::reaches(const Board& board, const Point& sample, Sense sense) const {
  if (!legs) return is_clear(board, start, sample, sense);
  const Point elbow = raised(plan(sample), legs->height_for(sample.z()));
  return is_clear(board, raised(plan(start), elbow.z()), elbow, sense) &&
         is_clear(board, elbow, sample, sense);
}

std::optional<Blockage> Route::blockage(const Board& board, const Point& sample) const {
  if (!legs) return first_blockage(board, start, sample);
  const Point elbow = raised(plan(sample), legs->height_for(sample.z()));
  const std::optional<Blockage> level = first_blockage(board, raised(plan(start), elbow.z()), elbow);
  return level ? level : first_blockage(board, elbow, sample);
}

Cover cover_from(const Board& board, std::span<const Point> starts, const std::optional<Legs>& legs,
                 std::span<const Cube> cubes) {
  return least_cover(board, starts, cubes, [&](const Point& start, const Point& sample, Sense sense) {
    return Route{start, legs}.reaches(board, sample, sense);
  });
}

std::optional<Cover> exposure(const Board& board, const Area& area, const Body& body, bool is_source) {
  if (is_source && area.source) {
    if (!area.include_origin) return std::nullopt;
    return cover_from(board, area.starts, area.legs, body.cubes);
  }
  if (!area.centre_bounds().meets(body.box)) return std::nullopt;
  boost::container::small_vector<Cube, 8> covered;
  for (const Cube& cube : body.cubes) {
    if (area.covers(cube.centre, cube.half)) covered.push_back(cube);
  }
  if (covered.empty()) return std::nullopt;
  return cover_from(board, area.starts, area.legs, {covered.data(), covered.size()});
}

std::optional<Cover> cell_exposure(const Board& board, const Area& area, const Point& centre) {
  if (!area.covers_cell(centre)) return std::nullopt;
  const Cube cube = cell_cube(board, centre, area.grid);
  return cover_from(board, area.starts, area.legs, {&cube, 1});
}

std::optional<ObstructionId> shield_of(const Board& board, const Area& area, const Body& body) {
  const Route route{area.starts.front(), area.legs};
  std::optional<ObstructionId> cutting;  // what cuts a covered cube off from the rest of the token
  for (const Cube& cube : body.cubes) {
    if (!area.covers(cube.centre, cube.half)) continue;
    for (int index = 0; index < cube.samples(); ++index) {
      if (!cube.keeps(index)) continue;
      if (const auto blockage = route.blockage(board, cube.sample(index))) return blockage->by;
    }
    const std::optional<Blockage> between = first_blockage(board, body.anchor, cube.centre);
    if (!cutting) cutting = between ? between->by : occupant(board, cube.centre);
  }
  return cutting;
}

}  // namespace areacast
