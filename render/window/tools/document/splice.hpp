// Changes to a scenario's text that keep every comment and every line that its author typed.
// Each throws InputError if the text is not YAML.
#pragma once

#include <filesystem>
#include <optional>

#include "sim/dice/dice.hpp"
#include "sim/files/yaml/node.hpp"

namespace areacast::render {

/// A step to put into a script.
struct Insertion {
  std::size_t after = 0;  ///< how many of the script's own steps come before it
  std::string line;       ///< such as `open: gate`
};

/// The value of a key of the document's root.
std::optional<Node::Entry> top_entry(const Node& root, std::string_view key);

/// `insertions` are in the order in which they are played.
std::string with_steps(std::string text, const std::vector<Insertion>& insertions);

/// Sets the key `seed`. An old value stays in a comment.
std::string with_seed(std::string text, Seed seed);

/// Makes the paths of maps and included files, which are now found from `from`, relative to `to`.
std::string with_paths_moved(std::string text, const std::filesystem::path& from,
                             const std::filesystem::path& to);

}  // namespace areacast::render
