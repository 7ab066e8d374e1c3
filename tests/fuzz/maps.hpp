// What the targets of the map readers share.
#pragma once

#include <unistd.h>

#include <fstream>

#include "geometry/lines.hpp"
#include "sim/files/maps/read_map.hpp"
#include "tests/fuzz/target.hpp"

namespace areacast::maps {

/// Reads the text of a `map:`, indexes its walls, and looks across it from each token.
inline void try_map(std::string_view yaml) {
  try {
    const LoadedMap loaded = read_map(Node::parse(yaml, "fuzz.yaml"), {});
    const BattleMap& map = loaded.map;
    require(map.labels.size() == map.obstructions.size(), "each obstruction has a label");
    const Board board{map.obstructions};
    const Point corner = raised(map.grid.extent().high, half_cell);
    is_blocked(board, {0, 0, half_cell}, corner, Sense::effect);
    for (const MapToken& token : loaded.tokens)
      is_blocked(board, raised(token.foot, token.elevation), corner, Sense::sight);
  } catch (const InputError& error) {
    require(!error.message().empty(), "an error says what is wrong");
  }
}

/// The file is written in the working folder.
inline void try_map_file(std::string_view bytes, const std::string& extension) {
  const std::string name = "fuzz-" + std::to_string(getpid()) + extension;
  std::ofstream{name, std::ios::binary} << bytes;
  try_map(bytes.size() % 4 == 0 ? "{grid: hex, weld: 2, file: " + name + "}" : name);
  std::filesystem::remove(name);
}

}  // namespace areacast::maps
