// Lengths and coordinates as people type them: `20`, `20 ft`, `20'`, `6 m`, `4 squares`, `1 mile`.
#pragma once

#include "geometry/bodies/body.hpp"
#include "sim/files/yaml/node.hpp"
#include "sim/files/yaml/word_table.hpp"
#include "sim/rules/model/scale.hpp"

namespace areacast {

/// A number and the word after it, in its key form. The word may be empty.
struct Quantity {
  double count = 0;
  std::string unit;
};

/// Nothing if the text does not start with a number.
std::optional<Quantity> parse_quantity(std::string_view text);

/// Where the first number in a phrase starts, with its sign or its point, or `npos`. A hyphen after a word,
/// as in `up-to-5`, is no sign.
std::size_t number_start(std::string_view text);

/// The feet in a unit of length, given in its key form, or nothing if it is not one.
std::optional<double> feet_in(std::string_view unit, const Scale& scale);
/// What someone who writes lengths in `unit` wants them shown in.
Unit unit_of(std::string_view unit);

/// In feet. A bare number is feet, and a square is a cell of `scale`.
double read_feet(const Node& node, const Scale& scale);
/// A coordinate may be negative, and is within `coord_limit`.
Coord read_coord(const Node& node, const Scale& scale);
/// A length is not negative. Heights are read as lengths, as nothing is below the ground.
Length read_length(const Node& node, const Scale& scale);

namespace keys {
inline constexpr WordTable<Size> size_words{"size",
                                            {{"tiny", Size::tiny},
                                             {"small", Size::small},
                                             {"medium", Size::medium},
                                             {"large", Size::large},
                                             {"huge", Size::huge},
                                             {"gargantuan", Size::gargantuan}}};
}  // namespace keys

/// `[x, y]`, which may be off the map, or one of the map's cells (its centre), or a corner such as `F7.se`.
Plan read_spot(const Node& node, const Grid& grid, const Scale& scale);

}  // namespace areacast
