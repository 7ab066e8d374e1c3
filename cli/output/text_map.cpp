#include "cli/output/text_map.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "cli/output/terminal.hpp"
#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"

namespace areacast::cli {
namespace {

/// A map of more cells than this either way would not fit a terminal.
constexpr int widest = 32;

class TextMap {
 public:
  TextMap(const Encounter& encounter, const Outcome& outcome)
      : encounter_(encounter), grid_(encounter.map->grid), area_(*outcome.area), layer_(area_.layer()) {
    origin_ = grid_.cell_at(plan(area_.area().starts.front()));
    lit_ = area_.cells(grid_, layer_);
    if (lit_.empty() && !area_.asked_layer) {  // a burst in the air
      layer_ = Layer::holding(area_.area().origin.z());
      lit_ = area_.cells(grid_, layer_);
    }
    height_ = layer_.centre();
    if (lit_.empty()) return;
    block_ = {lit_.front(), lit_.front()};
    for (const Cell cell : lit_) include(cell);
    for (const TokenId token : outcome.shielded) include(cell_of(encounter[token].body->cubes.front()));
    include({block_.first.column - 1, block_.first.row - 1});
    include({block_.last.column + 1, block_.last.row + 1});
  }

  void print() {
    std::string count = fmt::format("{} cell{} lit", lit_.size(), lit_.size() == 1 ? "" : "s");
    if (layer_.index > 0)
      count += fmt::format(", {} up", encounter_.map->scale.text({layer_.index * cell_steps}));
    if (lit_.empty() || block_.last.column - block_.first.column >= widest ||
        block_.last.row - block_.first.row >= widest) {
      return fmt::print("    {}\n", styled(TextStyle::dim, count));
    }
    for (const auto& [cell, cover] : area_.cells_with_cover(grid_, layer_))
      covers_[{cell.column, cell.row}] = cover;
    mark_tokens();
    std::string letters;
    for (int column = block_.first.column; column <= block_.last.column; ++column)
      letters += fmt::format("{:<3}", column_name(column));
    fmt::print("\n         {}\n",
               styled(TextStyle::dim, letters.substr(0, letters.find_last_not_of(' ') + 1)));
    for (int row = block_.first.row; row <= block_.last.row; ++row) print_row(row);
    std::string key = count + "   \u2593\u2593 no cover";
    if (std::ranges::any_of(covers_, [](const auto& entry) { return entry.second != Cover::none; }))
      key += "   \u2591\u2591 cover";
    fmt::print("    {}\n", styled(TextStyle::dim, key + (shows_origin_ ? "   () origin" : "")));
    if (!names_.empty())
      fmt::print("    {}\n", styled(TextStyle::dim, fmt::format("{}", fmt::join(names_, ", "))));
  }

 private:
  Cell cell_of(const Cube& cube) const { return grid_.cell_at(plan(cube.centre)); }
  Point middle(Cell cell) const { return raised(grid_.centre(cell), height_); }

  void include(Cell cell) {
    const int column = std::clamp(cell.column, 0, grid_.columns() - 1);
    const int row = std::clamp(cell.row, 0, grid_.rows() - 1);
    block_ = {{std::min(block_.first.column, column), std::min(block_.first.row, row)},
              {std::max(block_.last.column, column), std::max(block_.last.row, row)}};
  }

  /// Two columns for a token: its first letter, and then its number or another of its letters.
  std::string mark_for(const Token& token) const {
    std::vector<std::string> letters;
    for (const unsigned char byte : token.name()) {
      const bool continues = (byte & 0xC0) == 0x80 && !letters.empty();
      if (continues) letters.back() += static_cast<char>(byte);
      if (!continues && (byte >= 0x80 || std::isalnum(byte) != 0))
        letters.emplace_back(1, static_cast<char>(byte));
    }
    std::string first = letters.empty() ? "T" : letters.front();
    first[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(first[0])));
    if (columns_of(first) > 1) return first;
    if (!letters.empty())
      letters.front() =
          std::isdigit(static_cast<unsigned char>(letters.back()[0])) != 0 ? letters.back() : "";
    for (const char spare : std::string_view{" 123456789"}) letters.emplace_back(1, spare);
    for (const std::string& second : letters) {
      const std::string mark = first + second;
      const auto is_taken = [&](const std::string& name) { return name.starts_with(mark); };
      if (columns_of(mark) == 2 && std::ranges::none_of(names_, is_taken)) return first + second;
    }
    return first + "?";
  }

  void mark_tokens() {
    const Rect view =
        Rect::between(grid_.centre(block_.first), grid_.centre(block_.last)).grown(2 * cell_steps);
    for (const TokenId id : encounter_.present_in(view)) {
      std::string mark;
      for (const Cube& cube : encounter_[id].body->cubes) {
        const Cell cell = cell_of(cube);
        const bool in_view = cell.column >= block_.first.column && cell.column <= block_.last.column &&
                             cell.row >= block_.first.row && cell.row <= block_.last.row;
        if (!in_view || marks_.contains({cell.column, cell.row}) ||
            is_blocked(area_.board, cube.centre, raised(plan(cube.centre), height_)))
          continue;
        if (mark.empty()) {
          mark = mark_for(encounter_[id]);
          names_.push_back(mark + " " + encounter_[id].name());
        }
        marks_[{cell.column, cell.row}] = mark;
      }
    }
  }

  bool is_rock(Cell cell) const { return solid_around(area_.board, middle(cell)).has_value(); }

  /// A wall through a cell's very centre counts as being before it.
  bool is_walled(Cell from, Cell to) const {
    if (is_hex(grid_.kind()) || !grid_.contains(to) || is_rock(from) || is_rock(to)) return false;
    return is_blocked(area_.board, middle(from) + Point{1, 1, 0}, middle(to) + Point{1, 1, 0});
  }

  std::string face(Cell cell) {
    const auto cover = covers_.find({cell.column, cell.row});
    const TextStyle style = cover == covers_.end()         ? TextStyle::bold
                            : cover->second == Cover::none ? TextStyle::lit
                                                           : TextStyle::lit_with_cover;
    if (const auto mark = marks_.find({cell.column, cell.row}); mark != marks_.end())
      return styled(style, mark->second);
    if (cell == origin_) {
      shows_origin_ = true;
      return styled(style, "()");
    }
    if (cover != covers_.end())
      return styled(TextStyle::harm, cover->second == Cover::none ? "\u2593\u2593" : "\u2591\u2591");
    return styled(TextStyle::dim, is_rock(cell) ? "##" : "\u00B7 ");
  }

  void print_row(int row) {
    const bool shifted = !has_hex_columns(grid_.kind()) && grid_.centre({0, row}).x() > half_cell;
    std::string cells = shifted ? " " : "";
    std::string under;
    for (int column = block_.first.column; column <= block_.last.column; ++column) {
      cells += face({column, row}) + (is_walled({column, row}, {column + 1, row}) ? "\u2502" : " ");
      under +=
          row < block_.last.row && is_walled({column, row}, {column, row + 1}) ? "\u2500\u2500\u2500" : "   ";
    }
    fmt::print("    {} {}\n", styled(TextStyle::dim, fmt::format("{:>4}", row + 1)),
               cells.substr(0, cells.find_last_not_of(' ') + 1));
    if (const std::size_t last = under.find_last_not_of(' '); last != std::string::npos)
      fmt::print("         {}\n", under.substr(0, last + 1));
  }

  const Encounter& encounter_;
  const Grid& grid_;
  const PlacedArea& area_;
  Layer layer_;
  Coord height_ = 0;
  Cell origin_;
  bool shows_origin_ = false;
  CellBlock block_;
  std::vector<Cell> lit_;
  std::map<std::pair<int, int>, Cover> covers_;
  std::map<std::pair<int, int>, std::string> marks_;
  std::vector<std::string> names_;
};

}  // namespace

void print_text_map(const Encounter& encounter, const Outcome& outcome) {
  TextMap{encounter, outcome}.print();
}

}  // namespace areacast::cli
