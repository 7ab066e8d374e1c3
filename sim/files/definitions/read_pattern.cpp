#include "sim/files/definitions/read_pattern.hpp"

#include <fmt/format.h>

#include <sstream>

#include "geometry/core/polygon.hpp"

namespace areacast {
namespace {

constexpr Coord widest_pattern = 64;

/// A block of text, or a list of its lines.
std::vector<std::string> rows_of(const Node& node) {
  std::vector<std::string> rows;
  for (const Node& item : node.items()) {
    std::istringstream lines{item.text()};
    for (std::string line; std::getline(lines, line);) {
      line.erase(line.find_last_not_of(" \t\r") + 1);
      rows.push_back(std::move(line));
    }
  }
  // Where every row has a space between its cells, the spaces are not cells.
  const auto is_spaced = [](const std::string& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if ((row[i] == ' ') != (i % 2 == 1)) return false;
    }
    return true;
  };
  const auto any_has = [&](char mark) {
    return std::ranges::any_of(rows, [&](const std::string& row) { return row.contains(mark); });
  };
  if (!any_has(' ')) return rows;
  if (std::ranges::all_of(rows, is_spaced)) {
    if (!any_has('.'))
      node.fail("the spaces in this pattern may or may not be gaps; take them out, or write . for each");
    for (std::string& row : rows) std::erase(row, ' ');
  } else if (rows.size() == 1) {
    node.fail("YAML has joined this pattern's rows into one; put them under 'cells: |'");
  }
  return rows;
}

}  // namespace

std::vector<Plan> read_pattern(const Node& node) {
  std::vector<Plan> cells;
  std::optional<Plan> origin;
  for (Coord y = 0; const std::string& row : rows_of(node)) {
    if (y >= widest_pattern || std::ssize(row) > widest_pattern)
      node.fail(fmt::format("a pattern is at most {} cells each way", widest_pattern));
    for (Coord x = 0; const char mark : row) {
      const Plan cell = Plan{x++, y} * cell_steps;
      const bool is_origin = std::string_view{"@Oo"}.contains(mark);
      const bool is_covered = std::string_view{"#XxOo"}.contains(mark);
      if (!is_origin && !is_covered && mark != '.' && mark != ' ') {
        node.fail(
            fmt::format("row {} of this pattern has an unknown mark in column {}; use X or # for a cell that "
                        "is covered, . for one that is not, and O or @ for an origin that is or is not",
                        y + 1, x));
      }
      if (is_origin && origin) node.fail(fmt::format("row {} of this pattern has a second origin", y + 1));
      if (is_origin) origin = cell;
      if (is_covered) cells.push_back(cell);
    }
    ++y;
  }
  if (cells.empty()) node.fail("this pattern covers no cell; mark those that it covers with X");
  const Rect all = bounds_of(cells);
  for (Plan& cell : cells) cell -= origin.value_or((all.low + all.high) / 2);
  return cells;
}

}  // namespace areacast
