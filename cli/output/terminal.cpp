#include "cli/output/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

namespace areacast::cli {
namespace {

bool has_colour() {
  static const bool colour = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  return colour;
}

std::string escape_controls(std::string_view text) {
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<unsigned char>(text[i]);
    // U+0080 to U+009F are control characters too.
    const bool is_high_control =
        byte == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
    if (is_high_control) byte = static_cast<unsigned char>(text[++i]);
    safe += byte < ' ' || byte == 0x7F || is_high_control ? fmt::format("\\x{:02X}", byte)
                                                          : std::string(1, text[i]);
  }
  return safe;
}

TextStyle style_for(LogLine::Tone tone) {
  switch (tone) {
    case LogLine::Tone::heading: return TextStyle::bold;
    case LogLine::Tone::plain: return TextStyle::plain;
    case LogLine::Tone::harm: return TextStyle::harm;
    case LogLine::Tone::safe: return TextStyle::safe;
    case LogLine::Tone::aside: return TextStyle::dim;
    case LogLine::Tone::refusal: return TextStyle::warning;
  }
  std::unreachable();
}

/// The ANSI codes of a style. Harm is orange and safety blue, which colour-blind eyes tell apart.
std::string_view ansi_codes(TextStyle style) {
  switch (style) {
    case TextStyle::plain: return "";
    case TextStyle::bold: return "1";
    case TextStyle::dim: return "2";
    case TextStyle::harm: return "38;5;208";
    case TextStyle::safe: return "38;5;75";
    case TextStyle::warning: return "1;38;5;220";
    case TextStyle::lit: return "1;38;5;16;48;5;208";
    case TextStyle::lit_with_cover: return "1;38;5;16;48;5;223";
  }
  std::unreachable();
}

}  // namespace

std::string styled(TextStyle style, std::string_view text) {
  if (style == TextStyle::plain || !has_colour()) return escape_controls(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", ansi_codes(style), escape_controls(text));
}

std::size_t columns_of(std::string_view text) {
  // The library pads by columns, so what it adds to reach a width tells how many the text takes.
  const std::string safe = escape_controls(text);
  const std::size_t width = 2 * safe.size();
  return width - (fmt::format("{:<{}}", safe, width).size() - safe.size());
}

std::string padded(TextStyle style, std::string_view text, std::size_t width) {
  return styled(style, text) + std::string(width - std::min(width, columns_of(text)), ' ');
}

void print_table(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], columns_of(row[column]));
  }
  fmt::print("\n");
  for (const Row& row : rows) {
    const TextStyle style = &row == rows.data() ? TextStyle::dim : TextStyle::plain;
    std::string line = padded(style, row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column)
      line += std::string(widths[column] - columns_of(row[column]) + 3, ' ') + styled(style, row[column]);
    fmt::print("  {}\n", line);
  }
}

void print_log(const std::vector<LogLine>& lines, std::size_t number) {
  std::size_t width = 0;
  for (const LogLine& line : lines) width = std::max(width, columns_of(line.subject));
  for (const auto& [tone, subject, text] : lines) {
    const std::string lead = tone == LogLine::Tone::heading && number > 0 ? fmt::format("{}.", number) : "";
    fmt::print("{:>3} {}{}\n", lead, subject.empty() ? "" : padded(TextStyle::plain, subject, width + 2),
               styled(style_for(tone), text));
  }
}

void print_error(std::string_view text) {
  std::fflush(stdout);
  fmt::print(stderr, "{}\n", escape_controls(text));
}

}  // namespace areacast::cli
