// The maps that the benchmark runs on.
#pragma once

#include <filesystem>
#include <random>

#include "geometry/board/obstruction.hpp"
#include "geometry/core/grid.hpp"

namespace areacast::bench {

/// Seeded, and the same on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool one_in(int count) { return between(1, count) == 1; }

 private:
  std::mt19937_64 engine_;
};

struct Map {
  std::string name;
  Grid grid;
  std::vector<Obstruction> walls;
  std::vector<bool> rock;  ///< row by row, the cells where nobody stands; empty if there are none

  bool is_floor(Cell cell) const {
    return grid.contains(cell) &&
           (rock.empty() || !rock[static_cast<std::size_t>(cell.row) * grid.columns() + cell.column]);
  }
};

/// Rooms, corridors, doors and pillars, with at least this many walls.
Map dungeon(int walls, Random& random);
/// Ragged rock, with 0.7 walls a cell.
Map cave(Random& random);
/// A dungeon with low walls, crates, balconies and roofs.
Map keep(Random& random);

/// The map files in a folder that have walls. Embree knows no terrain, one-way or proximity walls, so these
/// become ordinary ones.
std::vector<Map> maps_in(const std::filesystem::path& folder);

}  // namespace areacast::bench
