// One line of a script: which step it is, and what goes with it.
#pragma once

#include "sim/files/definitions/library.hpp"
#include "sim/play/order.hpp"

namespace areacast {

struct ScriptLine {
  Order order;
  std::string_view kind;  ///< the step's key, such as `use`
  std::optional<Node> expect;
  std::string say;  ///< read out before the step
  Source source;
};

/// Reads one line of a script, such as `{use: {feature: fireball, by: mage, at: F7}}`, against the tokens
/// and walls of `encounter`. Commands and the window go through this too.
ScriptLine read_line(const Node& line, const Library& library, const Encounter& encounter);

}  // namespace areacast
