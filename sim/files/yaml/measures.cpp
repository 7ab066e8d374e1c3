#include "sim/files/yaml/measures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "sim/dice/name.hpp"
#include "sim/files/yaml/fields.hpp"

namespace areacast {
namespace {

/// The direction from the centre of a cell to each corner, as (east, south).
constexpr WordTable<std::pair<Coord, Coord>> corner_words{
    "corner", {{"nw", {-1, -1}}, {"ne", {1, -1}}, {"se", {1, 1}}, {"sw", {-1, 1}}}};

Plan corner_of(const Node& node, const Grid& grid, Cell cell, std::string name) {
  const auto [east, south] = choose(Node::scalar(std::move(name), node.source()), corner_words);
  const Plan outward{east, south};
  return std::ranges::max(grid.outline(cell), {}, [&](const Plan& corner) { return corner.dot(outward); });
}

}  // namespace

std::optional<double> feet_in(std::string_view unit, const Scale& scale) {
  const auto is = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::contains(words, unit);
  };
  if (is({"", "ft", "foot", "feet", "\u2032"})) return 1;
  if (is({"m", "metre", "metres", "meter", "meters"})) return feet_per_metre;
  if (is({"sq", "square", "squares", "cell", "cells", "hex", "hexes"})) return scale.feet_per_cell;
  if (is({"in", "inch", "inches"})) return 1.0 / 12;
  if (is({"yd", "yard", "yards"})) return 3;
  if (is({"mi", "mile", "miles"})) return 5280;
  if (is({"cm"})) return feet_per_metre / 100;
  if (is({"km", "kilometre", "kilometres", "kilometer", "kilometers"})) return 1000 * feet_per_metre;
  return std::nullopt;
}

Unit unit_of(std::string_view unit) {
  const bool metric = unit == "m" || unit == "cm" || unit == "km" || unit.contains("met");
  return metric ? Unit::metres : Unit::feet;
}

std::optional<Quantity> parse_quantity(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double count = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), count);
  if (fault != std::errc{} || !std::isfinite(count)) return std::nullopt;
  std::string_view unit{end, text.end()};
  constexpr std::string_view no_break_space = "\u00A0";
  if (unit.starts_with(no_break_space)) unit.remove_prefix(no_break_space.size());
  if (unit.ends_with('.')) unit.remove_suffix(1);
  return Quantity{count, key_form(unit)};
}

std::size_t number_start(std::string_view text) {
  std::size_t start = text.find_first_of("0123456789");
  if (start == std::string_view::npos) return start;
  const auto follows_no_word = [&](std::size_t at) {
    return at == 0 || text[at - 1] == ' ' || text[at - 1] == '-';
  };
  for (const char lead : {'.', '-'}) {
    if (start > 0 && text[start - 1] == lead && follows_no_word(start - 1)) --start;
  }
  return start;
}

double read_feet(const Node& node, const Scale& scale) {
  const std::optional<Quantity> quantity = parse_quantity(node.text());
  const std::optional<double> unit = quantity ? feet_in(quantity->unit, scale) : std::nullopt;
  if (quantity && quantity->unit.starts_with(',')) {
    node.fail(fmt::format("'{}' has a comma in it; write 1.5 or 1000", node.text()));
  }
  if (!unit) {
    node.fail(fmt::format("'{}' is not a length; write it as 20, 20 ft, 1.5 m or 4 squares", node.text()));
  }
  return quantity->count * *unit;
}

Coord read_coord(const Node& node, const Scale& scale) {
  const double feet = read_feet(node, scale);
  if (std::abs(feet) > scale.feet({coord_limit})) {
    node.fail(fmt::format("'{}' is beyond the limit of {}", node.text(), scale.text({coord_limit})));
  }
  return scale.length(feet).steps;
}

Length read_length(const Node& node, const Scale& scale) {
  const Coord steps = read_coord(node, scale);
  if (steps < 0) node.fail(fmt::format("'{}' is negative, which no length or height can be", node.text()));
  return {steps};
}

Plan read_spot(const Node& node, const Grid& grid, const Scale& scale) {
  if (node.is_list()) {
    const std::vector<Node> items = node.items();
    if (items.size() != 2) node.fail("this point needs two numbers, as in [20, 35]");
    return {read_coord(items[0], scale), read_coord(items[1], scale)};
  }
  const std::string& text = node.text();
  const std::size_t dot = text.find('.');
  const std::optional<Cell> cell = parse_cell(std::string_view{text}.substr(0, dot));
  if (!cell)
    node.fail(fmt::format("'{}' is not a place; write a cell (F7), a corner (F7.se) or [x, y]", text));
  if (!grid.contains(*cell)) {
    node.fail(fmt::format("{} is off the map, which ends at {}", text,
                          cell_name({grid.columns() - 1, grid.rows() - 1})));
  }
  return dot == std::string::npos ? grid.centre(*cell) : corner_of(node, grid, *cell, text.substr(dot + 1));
}

}  // namespace areacast
