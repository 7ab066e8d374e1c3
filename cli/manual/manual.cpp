#include "cli/manual/manual.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/split.hpp>
#include <map>

namespace areacast::cli {
namespace {

ManualEntry entry_of(const CLI::Option& option) {
  ManualEntry entry{.help = option.get_description(),
                    .required = option.get_required(),
                    .repeats = option.get_expected_max() > 1};
  for (const std::string& name : option.get_snames()) entry.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) entry.names.push_back("--" + name);
  if (option.get_items_expected_max() == 0) return entry;

  // A type's name is followed by what its checks say of it, as in `TEXT:{rolled,average}`.
  const std::string type = option.get_type_name();
  entry.value = type.substr(0, type.find(':'));
  entry.takes_file = entry.value == "FILE" || entry.value == "OUT" || entry.help.contains(" file");
  if (const std::size_t list = type.find(":{"); list != std::string::npos) {
    const std::string choices = type.substr(list + 2, type.find('}', list) - list - 2);
    boost::split(entry.choices, choices, [](char letter) { return letter == ','; });
  }
  if (entry.value == "TEXT") entry.value = boost::to_upper_copy(option.get_single_name());
  return entry;
}

ManualCommand command_of(const CLI::App& app) {
  ManualCommand command{.name = app.get_name(), .summary = app.get_description(), .footer = app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_group().empty()) continue;
    (option->nonpositional() ? command.options : command.operands).push_back(entry_of(*option));
  }
  return command;
}

Manual manual_of(const CLI::App& app) {
  Manual manual{.version = app.version(), .program = command_of(app)};
  for (const CLI::App* command : app.get_subcommands({})) {
    if (!command->get_group().empty()) manual.commands.push_back(command_of(*command));
  }
  return manual;
}

}  // namespace

void add_manual(CLI::App& app) {
  static const std::map<std::string, std::string (*)(const Manual&)> writers{
      {"man", man_page}, {"bash", bash_completion}, {"zsh", zsh_completion}, {"fish", fish_completion}};
  const auto print = [&app](const std::string& kind) {
    fmt::print("{}", writers.at(kind)(manual_of(app)));
    throw CLI::Success{};
  };
  app.add_option_function<std::string>("--print-manual", print)->check(CLI::IsMember(writers))->group("");
}

}  // namespace areacast::cli
