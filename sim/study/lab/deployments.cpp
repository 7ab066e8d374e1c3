#include "sim/study/lab/deployments.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast {
namespace {

/// `x` is a foe and `o` an ally. The caster starts at `@`, and may walk to any `+`.
struct Diagram {
  const char* name;
  std::vector<std::string_view> rows;
};

const std::vector<Diagram>& diagrams() {
  // clang-format off
  static const std::vector<Diagram> all{
      {"rank",    {"....x", "....x", "....x", "...ox", "....x", "....x",
                   "@+++x", "....x", "...ox", "....x", "....x", "....x"}},
      {"column",  {"....o...........",
                   "@+++xxxxxxxxxxxx",
                   ".....o.........."}},
      {"cluster", {"...oxxxx",
                   "@+++xxxx",
                   "....xxxx",
                   ".....o.."}},
      {"scatter", {"......x.....x.",
                   "..............",
                   "....x.........",
                   ".....o.......x",
                   ".......x..x...",
                   "@++++++.......",
                   "....x.......x.",
                   "........x.....",
                   "..........o...",
                   ".....x.....x..",
                   "........x....."}},
      {"melee",   {".....x.x.",
                   "....xox..",
                   ".....x.ox",
                   "@+++ox.x.",
                   "....x.xox",
                   "......x.."}}};
  // clang-format on
  return all;
}

constexpr std::size_t foes_in_fight = 8;
constexpr std::size_t allies_in_fight = 3;
/// A fight takes this many cells, which is a room 35 ft square, or as few as `least_room` if walled in.
constexpr std::size_t usual_room = 49;
constexpr std::size_t least_room = 20;
/// The caster starts in one of this many cells, and walks no farther than 30 ft.
constexpr std::size_t wide_room = 120;
constexpr std::size_t longest_walk = 6;
constexpr int most_attempts = 200;

/// A cell that can be walked to from the middle of a fight.
struct Reached {
  Cell cell;
  Point anchor;
  std::size_t from = 0;  ///< the index of the cell before it on the path
};

class FightFinder {
 public:
  explicit FightFinder(const BattleMap& map)
      : grid_(map.grid), board_(map.obstructions), floor_(usual_floor(map)) {}

  /// The empty margin of a dungeon's map is open to its edge, so a fight keeps off the edge if it can.
  std::optional<Deployment> fight(Dice dice) const {
    std::vector<Reached> room;
    for (int tries = 0; tries < most_attempts; ++tries) {
      const int column = dice.roll(grid_.columns()) - 1;
      std::vector<Reached> found = room_round({column, dice.roll(grid_.rows()) - 1});
      if (found.size() < least_room) continue;
      room = std::move(found);
      const auto at_edge = [&](const Reached& each) { return is_at_edge(each.cell); };
      if (std::ranges::none_of(std::span{room}.first(std::min(usual_room, room.size())), at_edge)) break;
    }
    if (room.empty()) return std::nullopt;
    return deploy(room, dice);
  }

 private:
  bool is_at_edge(Cell cell) const {
    return std::ranges::any_of(grid_.neighbours(cell), [&](Cell next) { return !grid_.contains(next); });
  }

  std::optional<Point> anchor_in(Cell cell) const {
    const Point anchor = with_height(board_, grid_.centre(cell), floor_ + half_cell);
    const bool fits = grid_.contains(cell) && anchor.z() >= floor_ && is_free(board_, anchor) &&
                      is_free(board_, anchor, Sense::movement);
    return fits ? std::optional{anchor} : std::nullopt;
  }

  /// The cells that can be walked to from `middle`, nearest first.
  std::vector<Reached> room_round(Cell middle) const {
    std::vector<Reached> room;
    if (const std::optional<Point> anchor = anchor_in(middle)) room.push_back({middle, *anchor});
    std::set<std::pair<int, int>> seen{{middle.column, middle.row}};
    for (std::size_t index = 0; index < room.size() && room.size() < wide_room; ++index) {
      for (const Cell cell : grid_.neighbours(room[index].cell)) {
        if (seen.contains({cell.column, cell.row})) continue;
        const std::optional<Point> anchor = anchor_in(cell);
        if (!anchor || is_blocked(board_, room[index].anchor, *anchor, Sense::movement)) continue;
        seen.emplace(cell.column, cell.row);
        room.push_back({cell, *anchor, index});
      }
    }
    return room;
  }

  Deployment deploy(const std::vector<Reached>& room, Dice& dice) const {
    const auto foot = [&](std::size_t index) -> Point { return room[index].anchor - Point{0, 0, half_cell}; };
    const auto pick = [&](std::size_t count) { return dice.roll(static_cast<int>(count)) - std::size_t{1}; };

    // The caster starts in the farther half of the cells that have a clear path to the middle.
    std::vector<std::size_t> free;
    for (std::size_t index = 0; index < room.size(); ++index) {
      if (is_clear(board_, room[index].anchor, room.front().anchor)) free.push_back(index);
    }
    const std::size_t start = free[free.size() - 1 - pick((free.size() + 1) / 2)];

    Deployment fight{.name = cell_name(room.front().cell)};
    free.resize(std::min(usual_room, room.size()));
    std::iota(free.begin(), free.end(), 0);
    std::erase(free, start);
    while (fight.allies.size() < allies_in_fight) {
      const auto taken = free.begin() + static_cast<std::ptrdiff_t>(pick(free.size()));
      (fight.foes.size() < foes_in_fight ? fight.foes : fight.allies).push_back(foot(*taken));
      free.erase(taken);
    }
    for (std::size_t index = start, steps = 0; steps <= longest_walk; index = room[index].from, ++steps) {
      if (std::ranges::contains(fight.foes, foot(index))) break;
      if (!std::ranges::contains(fight.allies, foot(index))) add_once(fight.stances, foot(index));
    }
    return fight;
  }

  Grid grid_;
  Board board_;
  Coord floor_;
};

}  // namespace

std::vector<Deployment> standard_formations(const Grid& field) {
  std::vector<Deployment> formations;
  for (const auto& [name, rows] : diagrams()) {
    Deployment& formation = formations.emplace_back(Deployment{name});
    for (Cell cell = field_middle; const std::string_view row : rows) {
      cell.column = field_middle.column;
      for (const char sign : row) {
        const Point foot = raised(field.centre(cell), 0);
        if (sign == 'x') formation.foes.push_back(foot);
        if (sign == 'o') formation.allies.push_back(foot);
        if (sign == '@' || sign == '+') formation.stances.push_back(foot);
        ++cell.column;
      }
      ++cell.row;
    }
  }
  return formations;
}

std::vector<Deployment> fights_on(const BattleMap& map, Seed seed, std::size_t count) {
  const FightFinder finder{map};
  const Dice dice = Dice{seed}.branch("fights");
  std::vector<Deployment> fights;
  for (std::size_t number = 0; number < count; ++number) {
    if (std::optional<Deployment> fight = finder.fight(dice.branch(number)))
      fights.push_back(std::move(*fight));
  }
  return fights;
}

}  // namespace areacast
