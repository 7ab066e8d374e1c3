#include "sim/files/maps/plans/sketch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/files/maps/plans/sketch_marks.hpp"
#include "sim/files/maps/plans/typed.hpp"

namespace areacast::maps {
namespace {

constexpr std::size_t most_sketch_cells = 40'000;
/// From a pillar's middle to its side (2 ft), which leaves no way to stand in its cell.
constexpr Coord pillar_reach = 200;

constexpr std::array<Cell, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};  // two across, then two down

Cell operator+(Cell cell, Cell step) { return {cell.column + step.column, cell.row + step.row}; }

bool is_opening(Mark mark) {
  return mark == Mark::door || mark == Mark::open_door || mark == Mark::secret_door || mark == Mark::window ||
         mark == Mark::curtain;
}

struct Row {
  std::vector<std::string> characters;
  Source source;
};

/// A block of text, or a list of rows. Blank rows at the end of a block do not count.
std::vector<Row> rows_of(const Node& node) {
  std::vector<Row> rows;
  std::size_t bytes = 0;
  for (const Node& item : node.items()) {
    std::string_view rest = item.text();
    bytes += rest.size();
    if (bytes > 4 * most_sketch_cells)
      node.fail(fmt::format("a sketch has at most {} cells", most_sketch_cells));
    Source source = item.source();
    const bool block = rest.contains('\n');
    for (bool more = true; more; more = rest.find_first_not_of(" \r\n") != std::string_view::npos) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      if (block) source = {source.file, source.line + 1, 1};
      rows.push_back({characters_of(line.substr(0, line.find_last_not_of(" \t\r") + 1)), source});
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
  }
  return rows;
}

class SketchReader {
 public:
  SketchReader(const Fields& fields, const MapSettings& settings)
      : rows_(rows_of(fields.required("sketch"))) {
    const Node sketch = fields.required("sketch");
    const GridKind kind = settings.grid.value_or(GridKind::square);
    if (is_hex(kind)) sketch.fail("a sketch is drawn in squares; on hexes, give 'size' and type the walls");
    std::size_t columns = 0;
    for (const Row& row : rows_) columns = std::max(columns, row.characters.size());
    if (columns == 0) sketch.fail("this sketch is empty");
    if (columns * rows_.size() > most_sketch_cells)
      sketch.fail(fmt::format("a sketch has at most {} cells", most_sketch_cells));
    grid_ = grid_over(Position{columns, rows_.size()}, kind);
    loaded_.map.grid = grid_;
    fields.take("size", loaded_.map.grid, [&](const Node& size) { return read_size(size, kind); });
    loaded_.map.scale = settings.scale.value_or(Scale{});

    const Legend legend{fields["legend"], loaded_.map.scale};
    marks_.resize(columns * rows_.size(), Mark::floor);
    each_cell([&](Cell cell) { read_cell(cell, legend); });
    each_cell([&](Cell cell) {
      if (at(cell) == Mark::cross) marks_[slot(cell)] = is_corner(cell) ? Mark::wall : Mark::door;
    });
    each_cell([&](Cell cell) {
      if (at(cell) == Mark::floor && is_bare_corner(cell)) marks_[slot(cell)] = Mark::wall;
    });
  }

  LoadedMap read(std::vector<Patch>& holes) && {
    std::vector<Patch> rock;
    each_cell([&](Cell cell) {
      const Mark mark = at(cell);
      if (mark == Mark::rock) rock.push_back({grid_.outline(cell)});
      if (mark == Mark::hole) holes.push_back({grid_.outline(cell), true});
      if (mark == Mark::pillar) add_pillar(cell);
      if (mark == Mark::wall || mark == Mark::wall_across || mark == Mark::wall_down) add_wall(cell);
      if (is_opening(mark)) add_opening(cell);
    });
    each_cell([&](Cell cell) {
      if (!is_built(cell) || at(cell) == Mark::rock) return;
      join_at_corners(cell);
      join_to_rock_beside(cell);
    });
    for (std::vector<Plan>& outline : polygons_of(rock)) {
      add_obstruction(loaded_.map, {.points = std::move(outline), .solid = true});
    }
    return std::move(loaded_);
  }

 private:
  template <class Visit>
  void each_cell(Visit&& visit) const {
    for (std::int32_t row = 0; row < grid_.rows(); ++row) {
      for (std::int32_t column = 0; column < grid_.columns(); ++column) visit(Cell{column, row});
    }
  }
  std::size_t slot(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * grid_.columns() + cell.column;
  }
  Mark at(Cell cell) const { return grid_.contains(cell) ? marks_[slot(cell)] : Mark::floor; }
  std::string character_at(Cell cell) const {
    const bool drawn = grid_.contains(cell) && cell.column < std::ssize(rows_[cell.row].characters);
    return drawn ? rows_[cell.row].characters[cell.column] : " ";
  }

  [[noreturn]] void fail(Cell cell, std::string_view complaint) const {
    throw InputError{rows_[cell.row].source,
                     fmt::format("'{}' in {} {}", character_at(cell), cell_name(cell), complaint)};
  }

  void read_cell(Cell cell, const Legend& legend) {
    if (at(cell) == Mark::token) return;  // part of a large token
    const std::string character = character_at(cell);
    if (character == "\t") fail(cell, "is a tab, whose width is not known; use spaces or dots");
    const std::optional<Meaning> meaning = legend[character];
    if (!meaning)
      fail(cell, "has no meaning; use # - | + / $ = ~ O > or a letter, or give it one under 'legend:'");
    marks_[slot(cell)] = meaning->mark;
    if (meaning->mark != Mark::token) return;
    MapToken& token = loaded_.tokens.emplace_back(meaning->token);
    token.foot = foot_in(grid_, cell, token.size);
    const Coord width = width_of(token.size).steps / cell_steps;
    for (std::int32_t i = 0; i < width * width; ++i) {
      const Cell part =
          cell + Cell{static_cast<std::int32_t>(i % width), static_cast<std::int32_t>(i / width)};
      if (character_at(part) == character) marks_[slot(part)] = Mark::token;
    }
  }

  bool is_built(Cell cell) const {
    const Mark mark = at(cell);
    return mark != Mark::floor && mark != Mark::token && mark != Mark::hole && mark != Mark::pillar;
  }

  /// A `+` is a corner where thin walls turn or branch, and a door anywhere else.
  bool is_corner(Cell cell) const {
    const auto thin = [&](int step, Mark along) {
      const Mark next = at(cell + steps[step]);
      return next == along || next == Mark::wall || next == Mark::cross || is_opening(next);
    };
    return (thin(0, Mark::wall_across) || thin(1, Mark::wall_across)) &&
           (thin(2, Mark::wall_down) || thin(3, Mark::wall_down)) &&
           !(spans(cell, 0, Mark::rock) || spans(cell, 2, Mark::rock));
  }

  /// Rooms are often drawn with a dot or nothing where a `-` turns into a `|`.
  bool is_bare_corner(Cell cell) const {
    const auto is = [&](int step, Mark mark) { return at(cell + steps[step]) == mark; };
    return is(0, Mark::wall_across) != is(1, Mark::wall_across) &&
           is(2, Mark::wall_down) != is(3, Mark::wall_down);
  }

  /// What a run of openings ends at, going one way from `cell`.
  Cell past_openings(Cell cell, int step) const {
    constexpr int longest_run = 100;
    cell = cell + steps[step];
    for (int n = 0; n < longest_run && (is_opening(at(cell)) || at(cell) == Mark::cross); ++n)
      cell = cell + steps[step];
    return cell;
  }
  bool spans(Cell cell, int first_step, Mark ends) const {
    return at(past_openings(cell, first_step)) == ends && at(past_openings(cell, first_step + 1)) == ends;
  }

  /// Whether an opening's line runs across. It runs between the things that hold it, or the map's edge.
  bool runs_across(Cell cell) const {
    const auto hold = [&](int step) {
      const Cell end = past_openings(cell, step);
      return is_built(end) || at(end) == Mark::pillar ? 2 : (grid_.contains(end) ? 0 : 1);
    };
    const int across = hold(0) * hold(1);
    const int down = hold(2) * hold(3);
    if (across == 0 && down == 0) {
      fail(cell,
           "is a door, window or curtain, and needs a wall on both sides; for a token, name it under "
           "'legend:'");
    }
    return across >= down;
  }

  /// Where a thin wall stops, going from the middle of `cell` toward a neighbour: at the cell's edge, or
  /// else at the middle of a wall or pillar that does not come out to meet it.
  Plan end_toward(Cell cell, int step) const {
    const Cell next = cell + steps[step];
    const bool across = step < 2;
    const bool is_athwart = at(next) == (across ? Mark::wall_down : Mark::wall_across) ||
                            (is_opening(at(next)) && runs_across(next) != across);
    if (is_athwart || at(next) == Mark::pillar) return grid_.centre(next);
    return (grid_.centre(cell) + grid_.centre(next)) / 2;
  }

  void add_wall(Cell cell) {
    const Mark mark = at(cell);
    for (const int step : {0, 2}) {
      const bool along = mark == (step == 0 ? Mark::wall_across : Mark::wall_down);
      if (!along && mark != Mark::wall) continue;
      std::array<Plan, 2> ends{grid_.centre(cell), grid_.centre(cell)};
      for (const int side : {0, 1}) {
        if (along || is_built(cell + steps[step + side])) ends[side] = end_toward(cell, step + side);
      }
      if (ends[0] != ends[1]) extend_or_add(step / 2, cell, ends);
    }
  }

  /// Lengthens the last wall in this row or column if it ends here, so that a run of cells is one segment.
  void extend_or_add(int axis, Cell cell, const std::array<Plan, 2>& ends) {
    std::vector<Obstruction>& all = loaded_.map.obstructions;
    const auto [last, is_first] =
        last_wall_.try_emplace({axis, axis == 0 ? cell.row : cell.column}, all.size());
    if (!is_first && all[last->second].points.back() == ends[0]) {
      all[last->second].points.back() = ends[1];
      return;
    }
    last->second = all.size();
    add_obstruction(loaded_.map, wall_of(ObstructionKind::wall, {ends[0], ends[1]}));
  }

  /// Two built cells that touch only at a corner are sealed there, as two of rock are.
  void join_at_corners(Cell cell) {
    for (const int across : {0, 1}) {
      for (const int down : {2, 3}) {
        const Cell opposite = cell + steps[across] + steps[down];
        if (!is_built(opposite) || is_built(cell + steps[across]) || is_built(cell + steps[down])) continue;
        Plan end = grid_.centre(cell);
        if (at(cell) != Mark::wall) {
          const bool lies_across = is_opening(at(cell)) ? runs_across(cell) : at(cell) == Mark::wall_across;
          end = (end + grid_.centre(cell + steps[lies_across ? across : down])) / 2;
        }
        const Plan corner = (grid_.centre(cell) + grid_.centre(opposite)) / 2;
        add_obstruction(loaded_.map, wall_of(ObstructionKind::wall, {end, corner}));
      }
    }
  }

  /// A thin wall that passes rock is half a cell from it. That slot is closed at both of its ends.
  void join_to_rock_beside(Cell cell) {
    if (at(cell) != Mark::wall_across && at(cell) != Mark::wall_down) return;
    const int along = at(cell) == Mark::wall_across ? 0 : 2;
    for (const int side : {2 - along, 3 - along}) {
      const auto has_slot = [&](Cell by) { return at(by) == at(cell) && at(by + steps[side]) == Mark::rock; };
      if (!has_slot(cell) || (has_slot(cell + steps[along]) && has_slot(cell + steps[along + 1]))) continue;
      add_obstruction(loaded_.map,
                      wall_of(ObstructionKind::wall, {grid_.centre(cell), end_toward(cell, side)}));
    }
  }

  void add_opening(Cell cell) {
    const Mark mark = at(cell);
    const int step = runs_across(cell) ? 0 : 2;
    auto kind = ObstructionKind::door;
    if (mark == Mark::window) kind = ObstructionKind::window;
    if (mark == Mark::curtain) kind = ObstructionKind::curtain;
    Obstruction opening = wall_of(kind, {end_toward(cell, step), end_toward(cell, step + 1)});
    opening.starts_open = mark == Mark::open_door;
    add_obstruction(loaded_.map, std::move(opening), {.secret = mark == Mark::secret_door});
  }

  void add_pillar(Cell cell) {
    constexpr Coord far = pillar_reach;
    constexpr Coord near = pillar_reach * 41 / 99;  // tan(22.5 degrees), for a regular octagon
    Obstruction pillar{.points = {{near, -far},
                                  {far, -near},
                                  {far, near},
                                  {near, far},
                                  {-near, far},
                                  {-far, near},
                                  {-far, -near},
                                  {-near, -far}},
                       .solid = true};
    for (Plan& point : pillar.points) point += grid_.centre(cell);
    add_obstruction(loaded_.map, std::move(pillar));
  }

  std::vector<Row> rows_;
  Grid grid_;
  std::vector<Mark> marks_;
  std::map<std::pair<int, std::int32_t>, std::size_t> last_wall_;
  LoadedMap loaded_;
};

}  // namespace

LoadedMap read_sketch(const Fields& fields, const MapSettings& settings, std::vector<Patch>& holes) {
  return SketchReader{fields, settings}.read(holes);
}

}  // namespace areacast::maps
