// The man page, in roff.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "cli/manual/manual.hpp"

namespace areacast::cli {
namespace {

/// Text that roff prints as it is, so that it can be pasted into a shell.
std::string literal(std::string_view text) {
  std::string roff = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\': roff += "\\e"; break;
      case '-': roff += "\\-"; break;
      case '\'': roff += "\\(aq"; break;
      case '\n': roff += "\n\\&"; break;
      default: roff += letter;
    }
  }
  return roff;
}

std::string bold(std::string_view text) { return fmt::format("\\fB{}\\fR", literal(text)); }

std::string value_of(const ManualEntry& entry) {
  if (!entry.choices.empty()) return bold(fmt::format("{}", fmt::join(entry.choices, "|")));
  return fmt::format("\\fI{}\\fR{}", literal(entry.value), entry.repeats && entry.names.empty() ? "..." : "");
}

std::string heading_of(const ManualEntry& entry) {
  const std::string names = bold(fmt::format("{}", fmt::join(entry.names, ", ")));
  if (entry.names.empty()) return value_of(entry);
  return entry.value.empty() ? names : names + " " + value_of(entry);
}

std::string item(const ManualEntry& entry) {
  return fmt::format(".TP\n{}\n{}\n", heading_of(entry), literal(entry.help));
}

std::string paragraphs(const std::string& footer) {
  std::string roff;
  std::istringstream lines{footer};
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) roff += fmt::format(".PP\n{}\n", literal(line));
  }
  return roff;
}

std::string section_of(const ManualCommand& command, const ManualCommand& program) {
  std::string usage = bold(program.name + " " + command.name);
  std::string items;
  for (const ManualEntry& operand : command.operands) {
    usage +=
        operand.required ? fmt::format(" {}", value_of(operand)) : fmt::format(" [{}]", value_of(operand));
    items += item(operand);
  }
  bool has_choice = false;
  for (const ManualEntry& option : command.options) {
    // What every command takes, such as --help, is told once.
    if (std::ranges::contains(program.options, option.names, &ManualEntry::names)) continue;
    if (option.required) usage += fmt::format(" {}", heading_of(option));
    has_choice |= !option.required;
    items += item(option);
  }
  return fmt::format(".SS {}\n{}{}\n.PP\n{}.\n{}{}", literal(command.name), usage,
                     has_choice ? " [\\fIOPTION\\fR]..." : "", literal(command.summary), items,
                     paragraphs(command.footer));
}

}  // namespace

std::string man_page(const Manual& manual) {
  const ManualCommand& program = manual.program;
  std::string page = fmt::format(R"(.TH AREACAST 1 "" "{version}"
.nh
.ad l
.SH NAME
{name} \- tabletop combat geometry simulator
.SH SYNOPSIS
\fB{name}\fR [\fIFILE\fR]
.br
\fB{name}\fR \fICOMMAND\fR [\fIARGUMENT\fR]...
.SH DESCRIPTION
{summary}
{footer}.SH OPTIONS
)",
                                 fmt::arg("version", manual.version), fmt::arg("name", program.name),
                                 fmt::arg("summary", literal(program.summary)),
                                 fmt::arg("footer", paragraphs(program.footer)));
  for (const ManualEntry& option : program.options) page += item(option);
  page += ".SH COMMANDS\n";
  for (const ManualCommand& command : manual.commands) page += section_of(command, program);
  return page + R"(.SH EXIT STATUS
0 for success, 1 if something that a scenario expects is not so, and 2 for bad input.
.SH SEE ALSO
The rest of the manual and the example scenarios are installed in \fIshare/doc/areacast\fR, under
\fI/usr\fR or the prefix that was chosen. Start with \fIREADME.md\fR.
)";
}

}  // namespace areacast::cli
