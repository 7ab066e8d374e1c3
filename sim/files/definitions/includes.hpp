// A scenario's parts, gathered from it and from all that it includes.
#pragma once

#include "sim/files/definitions/library.hpp"

namespace areacast {

/// Each list is in the order of reading: what is included comes before the file that includes it.
struct ScenarioParts {
  std::shared_ptr<Library> library = std::make_shared<Library>();
  std::vector<std::pair<Library::Category, Node>> definitions;  ///< the names that users' files define
  std::vector<Node> rules;
  std::vector<Node> tokens;  ///< one entry each; a later one has replaced any with its id
  std::optional<std::pair<Node, std::filesystem::path>> map;  ///< with the folder that its paths start from
  std::vector<std::filesystem::path> files;
};

inline constexpr std::uintmax_t scenario_bytes_limit = 8 << 20;

ScenarioParts gather_parts(const Node& root, const std::filesystem::path& file);

}  // namespace areacast
