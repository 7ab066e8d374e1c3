// The man page and the shells' completions, written from the command line's own description.
#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace areacast::cli {

/// Adds the hidden option `--print-manual man|bash|zsh|fish`, which prints that file and ends the parse.
void add_manual(CLI::App& app);

/// An option or an operand.
struct ManualEntry {
  std::vector<std::string> names;  ///< with their dashes; an operand has none
  std::string value;               ///< such as FILE; a flag has none
  std::vector<std::string> choices;
  std::string help;
  bool takes_file = false;
  bool required = false;
  bool repeats = false;
};

/// The program, or one of its commands.
struct ManualCommand {
  std::string name;
  std::string summary;
  std::string footer;
  std::vector<ManualEntry> options;
  std::vector<ManualEntry> operands;
};

struct Manual {
  std::string version;
  ManualCommand program;
  std::vector<ManualCommand> commands;
};

std::string man_page(const Manual& manual);
std::string bash_completion(const Manual& manual);
std::string zsh_completion(const Manual& manual);
std::string fish_completion(const Manual& manual);

}  // namespace areacast::cli
