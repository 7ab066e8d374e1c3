// Completion scripts for bash, zsh and fish.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/manual/manual.hpp"

namespace areacast::cli {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.contains(letter)) result += '\\';
    result += letter == '\n' ? ' ' : letter;
  }
  return result;
}

/// For bash and fish.
std::string shell_word(std::string_view text) { return '"' + escaped(text, "\"$\\") + '"'; }
/// A backquote is special in zsh's double quotes, but not in fish's.
std::string zsh_word(std::string_view text) { return '"' + escaped(text, "\"$\\`") + '"'; }

std::string words(const std::vector<std::string>& list, std::string_view between = " ") {
  return fmt::format("{}", fmt::join(list, between));
}

bool takes_files(const ManualCommand& command) {
  return std::ranges::any_of(command.operands, &ManualEntry::takes_file);
}

std::string bash_cases(const ManualCommand& command, const std::string& name) {
  std::string cases;
  std::vector<std::string> names;
  for (const ManualEntry& option : command.options) {
    names.insert(names.end(), option.names.begin(), option.names.end());
    if (option.value.empty()) continue;
    cases += fmt::format("    {}:{}) words={} files={} ;;\n", name, words(option.names, "|" + name + ":"),
                         shell_word(words(option.choices)), option.takes_file);
  }
  return cases + fmt::format("    {}:*) options={} files={} ;;\n", name, shell_word(words(names)),
                             name.empty() || takes_files(command));
}

std::string zsh_value(const ManualEntry& entry) {
  const std::string action = entry.takes_file ? "_files" : " ";
  return fmt::format(":{}:{}", escaped(entry.names.empty() ? entry.help : entry.value, ":"),
                     entry.choices.empty() ? action : fmt::format("({})", words(entry.choices)));
}

std::string zsh_specs(const ManualCommand& command) {
  std::string specs;
  const auto add = [&](const std::string& spec) { specs += " \\\n      " + zsh_word(spec); };
  for (const ManualEntry& option : command.options) {
    for (const std::string& name : option.names) {
      const bool is_flag = option.value.empty();
      add(fmt::format("{}{}{}[{}]{}", option.repeats ? "*" : "", name, is_flag ? "" : "=",
                      escaped(option.help, "[]"), is_flag ? "" : zsh_value(option)));
    }
  }
  for (const ManualEntry& operand : command.operands)
    add(fmt::format("{}{}", operand.repeats ? "*" : "", zsh_value(operand)));
  return specs;
}

std::string fish_options(const ManualCommand& command, const std::string& start) {
  std::string lines;
  for (const ManualEntry& option : command.options) {
    lines += start;
    for (const std::string& name : option.names) {
      lines += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    if (!option.value.empty()) lines += option.takes_file ? " -r -F" : " -x";
    if (!option.choices.empty()) lines += " -a " + shell_word(words(option.choices));
    lines += fmt::format(" -d {}\n", shell_word(option.help));
  }
  return lines;
}

}  // namespace

std::string bash_completion(const Manual& manual) {
  std::string cases = bash_cases(manual.program, "");
  std::vector<std::string> names;
  names.reserve(manual.commands.size());
  for (const ManualCommand& command : manual.commands) {
    cases += bash_cases(command, command.name);
    names.push_back(command.name);
  }
  return fmt::format(R"bash(_{0}() {{
  local word=$2 previous=$3 command= words= options= files=false
  # bash splits --name=value into three words.
  [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  if ((COMP_CWORD > 1)); then command=${{COMP_WORDS[1]}}; else words={1}; fi
  case $command:$previous in
{2}  esac
  [[ $word != -* ]] || words=$options
  COMPREPLY=($(compgen -W "$words" -- "$word"))
  if $files; then compopt -o default; fi
}}
complete -F _{0} {0}
)bash",
                     manual.program.name, shell_word(words(names)), cases);
}

std::string zsh_completion(const Manual& manual) {
  std::string summaries;
  std::string cases;
  for (const ManualCommand& command : manual.commands) {
    summaries += fmt::format("  {}\n", zsh_word(command.name + ":" + command.summary));
    cases += fmt::format("    {}) _arguments{} ;;\n", command.name, zsh_specs(command));
  }
  return fmt::format(R"zsh(#compdef {}
local curcontext=$curcontext state state_descr line
local -A opt_args
local -a summaries=(
{})
_arguments -C{} \
      ": :->command" "*:: :->rest" && return
if [[ $state == command ]]; then
  _describe command summaries || _files
else
  case $words[1] in
{}  esac
fi
)zsh",
                     manual.program.name, summaries, zsh_specs(manual.program), cases);
}

std::string fish_completion(const Manual& manual) {
  const std::string& program = manual.program.name;
  const std::string at_start = fmt::format("complete -c {} -n __fish_use_subcommand", program);
  std::string script = fmt::format(R"fish(function __{}_command_is
    set -l words (commandline -opc)
    test "$words[2]" = $argv[1]
end
)fish",
                                   program);
  script += fish_options(manual.program, at_start);
  for (const ManualCommand& command : manual.commands) {
    const std::string within =
        fmt::format("complete -c {0} -n '__{0}_command_is {1}'", program, command.name);
    script += fmt::format("{} -a {} -d {}\n", at_start, command.name, shell_word(command.summary));
    if (!takes_files(command)) script += within + " -f\n";
    script += fish_options(command, within);
  }
  return script;
}

}  // namespace areacast::cli
