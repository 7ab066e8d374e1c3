// Writing to a terminal. Users' text stays text: no control character in it gets through.
#pragma once

#include <string>
#include <string_view>

#include "sim/files/output/log.hpp"

namespace areacast::cli {

enum class TextStyle { plain, bold, dim, harm, safe, warning, lit, lit_with_cover };

/// The text with its control characters written out, and in colour if standard output is a terminal.
std::string styled(TextStyle style, std::string_view text);
/// The same, with spaces after it up to `width` columns.
std::string padded(TextStyle style, std::string_view text, std::size_t width);
/// How many columns a terminal gives the text.
std::size_t columns_of(std::string_view text);

using Row = std::vector<std::string>;
/// Prints an empty line, then the table. The first row is the headings.
void print_table(const std::vector<Row>& rows);

void print_log(const std::vector<LogLine>& lines, std::size_t number);
/// Prints a line on standard error.
void print_error(std::string_view text);

}  // namespace areacast::cli
