// What the characters of a sketch stand for.
#pragma once

#include <map>

#include "sim/files/maps/core/map_builder.hpp"

namespace areacast::maps {

enum class Mark {
  floor,
  rock,
  wall,
  wall_across,
  wall_down,
  cross,
  door,
  open_door,
  secret_door,
  window,
  curtain,
  pillar,
  hole,
  token
};

struct Meaning {
  Mark mark = Mark::floor;
  MapToken token;
};

/// The usual marks, with the scenario's own over them.
class Legend {
 public:
  Legend(const std::optional<Node>& node, const Scale& scale);
  /// Nothing for punctuation or a symbol that has no meaning. Any other letter or digit is a token of that
  /// name.
  std::optional<Meaning> operator[](const std::string& character) const;

 private:
  std::map<std::string, Meaning> own_;
};

/// Splits UTF-8 text into its characters.
std::vector<std::string> characters_of(std::string_view text);

}  // namespace areacast::maps
