// Walking: from cell to cell, or from corner to corner where there are no cells or they do not fit the walls.
#include <algorithm>
#include <array>
#include <boost/container_hash/hash.hpp>
#include <queue>
#include <unordered_map>

#include "geometry/core/exact.hpp"
#include "geometry/paths/enclosure.hpp"
#include "geometry/paths/mover.hpp"
#include "geometry/paths/path_search.hpp"

namespace areacast::paths {
namespace {

/// The search from cell to cell gives up after this many stances: all of a map of 300 by 300 cells.
constexpr std::size_t most_stances = 100'000;

/// After this many stances, and at each fourfold growth, the search checks whether the goal is walled off.
constexpr std::size_t first_enclosure_check = 256;

/// What a stride costs. Fractions of a cell are kept, so that two diagonals at 5/10/5 make 15 ft.
double cost_of(const Point& stride, Ruler ruler) {
  if (!ruler.counts_cells()) return stride.cast<double>().norm();
  constexpr Coord parts = 100;
  return static_cast<double>(measure(Point{stride * parts}, ruler).steps) / parts;
}

/// A last stride may be part of a cell, and counts as a whole one; a step off a wall does not count.
double whole_cost_of(const Point& stride, Ruler ruler) {
  if (!ruler.counts_cells()) return cost_of(stride, ruler);
  const Point trimmed = stride - stride.cwiseSign();
  if (is_hex(ruler.grid)) return static_cast<double>(measure(trimmed, ruler).steps);
  return cost_of(
      trimmed.unaryExpr([](Coord steps) { return ceil_div(std::abs(steps), cell_steps) * cell_steps; }),
      ruler);
}

Length rounded(double cost, Ruler ruler) {
  const Coord steps = nearest_step(cost);
  return {ruler.counts_cells() ? steps - steps % cell_steps : steps};
}

/// The blocks, one size smaller, that a token can squeeze into. A token of one cell stays whole.
std::vector<std::vector<Plan>> squeezed_parts(const Mover& mover, const Grid& grid, Size size) {
  if (mover.cells.size() == 1) return {mover.cells};
  const std::vector<Plan> smaller = footprint(grid.kind(), width_of(size).steps / cell_steps - 1);
  std::vector<std::vector<Plan>> parts;
  for (const Plan& first : mover.cells) {
    std::vector<Plan> part;
    for (const Plan& cell : smaller) {
      const Plan moved = cell - smaller.front() + first;
      if (std::ranges::contains(mover.cells, moved)) part.push_back(moved);
    }
    if (part.size() == smaller.size()) parts.push_back(std::move(part));
  }
  return parts;
}

/// Where a walker may go.
SearchScope scope_of(const Mover& mover, const Grid& grid, const Point& start, const Point& goal) {
  return {grid.extent().joined(mover.bounds), {start.z(), goal.z()}};
}

/// A* over stances: a position, and the part of the token that it stands on. That part changes only along an
/// open line, so it cannot cross a wall. Where the token starts or ends among pillars that split every part,
/// it may stand on its anchor alone nearby.
class CellWalk {
 public:
  CellWalk(const Mover& mover, const Grid& grid, const Body& body, const Point& goal, Ruler ruler)
      : mover_(mover),
        parts_(squeezed_parts(mover, grid, body.size)),
        blocks_(parts_.size()),
        start_(body.anchor),
        goal_(goal),
        scope_(scope_of(mover, grid, body.anchor, goal)),
        ruler_(ruler) {
    for (const Cell cell : grid.neighbours({})) strides_.emplace_back(grid.centre(cell) - grid.centre({}));
    strides_.emplace_back(Plan::Zero());
    if (body.size <= Size::large) return;
    // A token may always leave a cramped spot, but enters one only if two thirds of its cells have room.
    const Coord reach = width_of(body.size).steps - half_cell;
    if (!has_block(start_)) cramped_.push_back(Rect::around(plan(start_), reach));
    if (!has_block(goal_) && 3 * mover.cells_joined(goal_).size() >= 2 * mover.cells.size())
      cramped_.push_back(Rect::around(plan(goal_), reach));
    if (!cramped_.empty()) parts_.push_back({Plan::Zero()});
  }

  std::optional<Path> search() {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (can_stand_on(part, start_)) enqueue({start_, part, 0, 0, std::nullopt});
    }
    for (std::size_t next_check = first_enclosure_check; !queue_.empty() && best_.size() < most_stances;) {
      if (best_.size() >= next_check) {
        const auto spread = static_cast<Coord>(std::sqrt(next_check) * cell_steps / 2);
        const Rect near = Rect::between(plan(start_), plan(goal_)).grown(spread);
        if (is_shut_off(mover_.passage, scope_, near, plan(start_), plan(goal_))) break;
        next_check *= 4;
      }
      const std::size_t index = queue_.top().second;
      queue_.pop();
      const Stance here = stances_[index];
      if (best_.at(key_of(here)) < here.search_cost) continue;
      if (here.at == goal_ && can_stand_on(here.part, goal_)) return path_to(index);
      step_from(here, index);
    }
    return std::nullopt;
  }

 private:
  struct Stance {
    Point at;
    std::size_t part = 0;
    double cost = 0;  ///< by the table's rule
    /// What the search minimises: squeezing counts twice, and of equal paths the straightest wins.
    double search_cost = 0;
    std::optional<std::size_t> parent;
  };
  using Key = std::array<Coord, 4>;
  using Entry = std::pair<double, std::size_t>;

  static Key key_of(const Stance& stance) {
    return {stance.at.x(), stance.at.y(), stance.at.z(), static_cast<Coord>(stance.part)};
  }

  /// A cost for a stride's true length, so small that it only breaks ties.
  static double tie_break(const Point& stride) { return stride.cast<double>().norm() * 1e-6; }

  bool has_block(const Point& at) const {
    for (std::size_t part = 0; part < blocks_; ++part) {
      if (can_stand_on(part, at)) return true;
    }
    return false;
  }

  bool is_cramped(const Point& at) const {
    return std::ranges::any_of(cramped_, [&](const Rect& rect) { return rect.contains(plan(at)); });
  }

  /// Whether `part` is on the anchor's side of every wall.
  bool can_stand_on(std::size_t part, const Point& at) const {
    if (part == blocks_) return is_cramped(at) && mover_.passage.is_free(at);
    if (!mover_.is_undivided(parts_[part], at)) return false;
    const std::vector<Plan> joined = mover_.cells_joined(at);
    return std::ranges::all_of(parts_[part],
                               [&](const Plan& cell) { return std::ranges::contains(joined, cell); });
  }

  /// Whether the token can go from standing on one part to standing on another.
  bool can_shift(std::size_t from, std::size_t to, const Point& at) const {
    if (from == blocks_ || to == blocks_)
      return can_stand_on(blocks_, at) && can_stand_on(std::min(from, to), at);
    const Point shift = raised(parts_[to].front() - parts_[from].front(), 0);
    return mover_.can_move_without_cutting(parts_[from], at, at + shift) &&
           mover_.is_undivided(parts_[to], at);
  }

  bool improves(const Stance& stance) const {
    const auto known = best_.find(key_of(stance));
    return known == best_.end() || stance.search_cost < known->second - 1e-7;
  }

  void enqueue(const Stance& stance) {
    if (!improves(stance)) return;
    best_[key_of(stance)] = stance.search_cost;
    const Point left = goal_ - stance.at;
    // Doubling the tie-break makes the search head for the goal among paths of equal cost.
    queue_.emplace(stance.search_cost + cost_of(left, ruler_) + 2 * tie_break(left), stances_.size());
    stances_.push_back(stance);
  }

  void try_stride(const Stance& here, std::size_t index, const Point& to) {
    const double cost = whole_cost_of(to - here.at, ruler_);
    Stance next{to, here.part, here.cost + cost, here.search_cost + cost + tie_break(to - here.at), index};
    const std::vector<Plan>& part = parts_[here.part];
    if (here.part == blocks_ && !is_cramped(to)) return;
    if (!improves(next) || !mover_.can_move_without_cutting(part, here.at, to) ||
        !mover_.is_undivided(part, to))
      return;
    if (parts_.size() > 1 && !(mover_.can_move_without_cutting(mover_.cells, here.at, to) &&
                               mover_.is_undivided(mover_.cells, to))) {
      next.search_cost += cost;
    }
    enqueue(next);
  }

  void step_from(const Stance& here, std::size_t index) {
    const Point left = goal_ - here.at;
    const Coord rise = std::clamp(left.z(), -cell_steps, cell_steps);
    for (const Plan& stride : strides_) {
      if (!stride.isZero()) try_stride(here, index, here.at + raised(stride, 0));
      if (rise != 0) try_stride(here, index, here.at + raised(stride, rise));
    }
    if (left.cwiseAbs().maxCoeff() <= cell_steps + 1) try_stride(here, index, goal_);

    for (std::size_t part = 0; part < parts_.size(); ++part) {
      const Stance shifted{here.at, part, here.cost, here.search_cost, here.parent};
      if (improves(shifted) && can_shift(here.part, part, here.at)) enqueue(shifted);
    }
  }

  Path path_to(std::size_t index) const {
    Path path{{}, rounded(stances_[index].cost, ruler_)};
    for (std::optional at = index; at; at = stances_[*at].parent) path.points.push_back(stances_[*at].at);
    std::ranges::reverse(path.points);
    return path;
  }

  const Mover& mover_;
  std::vector<std::vector<Plan>> parts_;  ///< the blocks, and then the anchor if it is needed
  std::size_t blocks_;
  std::vector<Rect> cramped_;  ///< where the token may stand on its anchor alone
  Point start_;
  Point goal_;
  SearchScope scope_;
  Ruler ruler_;
  std::vector<Plan> strides_;
  std::vector<Stance> stances_;
  std::unordered_map<Key, double, boost::hash<Key>> best_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

/// Cuts the legs into strides of at most a cell, and measures them by the table's rule.
Path split_into_strides(const Path& path, Ruler ruler) {
  Path strides{{path.points.front()}, path.length};
  double cost = 0;
  for (std::size_t i = 1; i < path.points.size(); ++i) {
    const Point leg = path.points[i] - path.points[i - 1];
    const Coord count = ceil_div(measure(leg, Diagonals::euclidean).steps, cell_steps);
    for (Coord k = 1; k <= count; ++k)
      strides.points.push_back(part_way(path.points[i - 1], leg, {k, count}));
    cost += cost_of(leg, ruler);
  }
  constexpr double detours = cell_steps / 20.0;  // what standing off the corners may add
  if (ruler.counts_cells()) strides.length = rounded(cost - detours + cell_steps - 1, ruler);
  return strides;
}

std::optional<Path> anchor_path(Mover mover, const Grid& grid, const Body& body, const Point& goal,
                                Ruler ruler) {
  if (goal == body.anchor) return Path{{goal}, {}};
  if (!grid.extent().joined(mover.bounds).contains(plan(goal))) return std::nullopt;
  for (const Plan& cell : mover.cells) mover.bounds = mover.bounds.joined(Rect::around(plan(goal) + cell, 0));

  const bool fits_a_door = body.size <= Size::large;
  if (ruler.counts_cells() || !fits_a_door) {
    if (!ruler.counts_cells() && mover.can_move_without_cutting(mover.cells, body.anchor, goal) &&
        mover.is_undivided(mover.cells, goal)) {
      return split_into_strides({{body.anchor, goal}, measure(Point{goal - body.anchor}, ruler)}, ruler);
    }
    std::optional<Path> path = CellWalk{mover, grid, body, goal, ruler}.search();
    if (path || !fits_a_door) return path;
  }
  const SearchScope scope = scope_of(mover, grid, body.anchor, goal);
  if (const auto path = path_within(mover.passage, scope, body.anchor, goal, {unlimited_height}))
    return split_into_strides(*path, ruler);
  if (ruler.counts_cells() || goal.z() == body.anchor.z()) return std::nullopt;
  return CellWalk{mover, grid, body, goal, ruler}.search();  // only this can climb straight up
}

}  // namespace
}  // namespace areacast::paths

namespace areacast {

std::optional<Path> walk(const Board& board, const Grid& grid, const Body& body, const Point& to,
                         Ruler ruler) {
  const paths::Mover mover{board, grid, body};
  // A goal on a wall is reached on either side of it, and the token steps back to that side when it stands.
  std::vector<Point> goals{to + mover.lift};
  if (!mover.passage.is_free(goals.front())) {
    const Point on_wall = goals.front();
    goals.clear();
    for (const Point& step : {Point{1, 1, 0}, Point{-1, 1, 0}, Point{-1, -1, 0}, Point{1, -1, 0}}) {
      if (mover.passage.is_free(on_wall + step)) goals.emplace_back(on_wall + step);
    }
  }
  std::optional<Path> best;
  for (const Point& goal : goals) {
    std::optional<Path> path = paths::anchor_path(mover, grid, body, goal, ruler);
    if (path && (!best || path->length < best->length)) best = std::move(path);
  }
  if (best) {
    for (Point& point : best->points) point -= mover.lift;
  }
  return best;
}

}  // namespace areacast
