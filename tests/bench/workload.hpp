// The queries that are timed: seeded tokens, areas and lines on a map's floor.
#pragma once

#include "geometry/placement.hpp"
#include "tests/bench/maps.hpp"

namespace areacast::bench {

struct NamedArea {
  const char* name;
  AreaSpec spec;
};

/// The six shapes at their usual sizes.
std::vector<NamedArea> usual_areas();

class Workload {
 public:
  Workload(const Map& map, const Board& board, std::uint64_t seed)
      : map_(map), board_(board), random_(seed) {}

  /// Cones, lines and auras come from a token, and the others are put on a corner of a cell. `central` ones
  /// are within 60 ft of the middle of the map.
  std::vector<Area> areas(const AreaSpec& spec, int count, Measures measures = {}, bool central = false);
  /// Tokens at most `apart` cells apart on each axis. Unless a size is given, one in five is large.
  std::vector<std::pair<Body, Body>> pairs(int count, std::optional<Size> size = std::nullopt,
                                           int apart = 12);
  /// Lines of up to 60 ft on each axis, between any two spots on the floor.
  std::vector<std::pair<Point, Point>> lines(int count);

 private:
  Cell floor_cell();
  Cell floor_near(Cell cell, int apart = 12);
  std::optional<Body> body_in(Cell cell, Size size);

  const Map& map_;
  const Board& board_;
  Random random_;
};

}  // namespace areacast::bench
