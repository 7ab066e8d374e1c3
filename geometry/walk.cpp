// Walking: from cell to cell, or from corner to corner where there are no cells or they do not fit the walls.
#include <algorithm>
#include <array>
#include <map>
#include <queue>

#include "geometry/exact.hpp"
#include "geometry/mover.hpp"
#include "geometry/way_search.hpp"

namespace areacast {
namespace {

/// The search from cell to cell gives up after this many stances: all of a map of 300 by 300 cells.
constexpr std::size_t most_stances = 100'000;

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

/// The blocks, one size smaller, that a token can squeeze into. One of a single cell stays whole.
std::vector<std::vector<Plan>> squeezed_parts(const Mover& mover, const Grid& grid, Size size) {
  if (mover.cells.size() == 1) return {mover.cells};
  const std::vector<Plan> smaller = footprint(grid.kind(), width_of(size).steps / cell_steps - 1);
  std::vector<std::vector<Plan>> parts;
  for (const Plan& first : mover.cells) {
    std::vector<Plan> part;
    for (const Plan& cell : smaller) {
      const Plan moved = cell - smaller.front() + first;
      if (std::ranges::count(mover.cells, moved) > 0) part.push_back(moved);
    }
    if (part.size() == smaller.size()) parts.push_back(std::move(part));
  }
  return parts;
}

/// A* over stances. The part that bears the token changes only by an open line, so it cannot cross a wall.
class CellWalk {
 public:
  CellWalk(const Mover& mover, const Grid& grid, Size size, const Point& goal, Ruler ruler)
      : mover_(mover), parts_(squeezed_parts(mover, grid, size)), goal_(goal), ruler_(ruler) {
    for (const Cell cell : grid.neighbours({})) strides_.emplace_back(grid.centre(cell) - grid.centre({}));
    strides_.emplace_back(Plan::Zero());
  }

  std::optional<Way> from(const Point& start) {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (bears(part, start)) offer({start, part, 0, 0, std::nullopt});
    }
    while (!queue_.empty() && best_.size() < most_stances) {
      const std::size_t index = queue_.top().second;
      queue_.pop();
      const Stance here = stances_[index];
      if (best_.at(key_of(here)) < here.effort) continue;
      if (here.at == goal_ && bears(here.part, goal_)) return way_to(index);
      step_from(here, index);
    }
    return std::nullopt;
  }

 private:
  struct Stance {
    Point at;
    std::size_t part = 0;
    double cost = 0;  ///< by the table's rule
    double effort =
        0;  ///< what is kept least: squeezing counts twice, and of equal ways the straightest wins
    std::optional<std::size_t> parent;
  };
  using Key = std::array<Coord, 4>;
  using Entry = std::pair<double, std::size_t>;

  static Key key_of(const Stance& stance) {
    return {stance.at.x(), stance.at.y(), stance.at.z(), static_cast<Coord>(stance.part)};
  }

  /// So small that it only breaks ties.
  static double leaning(const Point& stride) { return stride.cast<double>().norm() * 1e-6; }

  /// Whether `part` is on the anchor's side of every wall.
  bool bears(std::size_t part, const Point& at) const {
    const Passage thin{mover_.passage.board, Sense::movement};
    return mover_.holds_together(parts_[part], at) &&
           std::ranges::all_of(parts_[part], [&](const Plan& cell) {
             const Point centre = at + raised(cell, 0);
             return cell.isZero() || (thin.is_free(centre) && thin.is_open(at, centre));
           });
  }

  bool improves(const Stance& stance) const {
    const auto known = best_.find(key_of(stance));
    return known == best_.end() || stance.effort < known->second - 1e-7;
  }

  void offer(const Stance& stance) {
    if (!improves(stance)) return;
    best_[key_of(stance)] = stance.effort;
    const Point left = goal_ - stance.at;
    // Overrating the leaning makes the search head for the goal among ways of one cost.
    queue_.emplace(stance.effort + cost_of(left, ruler_) + 2 * leaning(left), stances_.size());
    stances_.push_back(stance);
  }

  void try_stride(const Stance& here, std::size_t index, const Point& to) {
    const double cost = whole_cost_of(to - here.at, ruler_);
    Stance next{to, here.part, here.cost + cost, here.effort + cost + leaning(to - here.at), index};
    const std::vector<Plan>& part = parts_[here.part];
    if (!improves(next) || !mover_.slides(part, here.at, to) || !mover_.holds_together(part, to)) return;
    if (parts_.size() > 1 &&
        !(mover_.slides(mover_.cells, here.at, to) && mover_.holds_together(mover_.cells, to))) {
      next.effort += cost;
    }
    offer(next);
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
      const Stance shifted{here.at, part, here.cost, here.effort, here.parent};
      if (!improves(shifted)) continue;
      const Point shift = raised(parts_[part].front() - parts_[here.part].front(), 0);
      if (mover_.slides(parts_[here.part], here.at, here.at + shift) &&
          mover_.holds_together(parts_[part], here.at)) {
        offer(shifted);
      }
    }
  }

  Way way_to(std::size_t index) const {
    Way way{{}, rounded(stances_[index].cost, ruler_)};
    for (std::optional at = index; at; at = stances_[*at].parent) way.points.push_back(stances_[*at].at);
    std::ranges::reverse(way.points);
    return way;
  }

  const Mover& mover_;
  std::vector<std::vector<Plan>> parts_;
  Point goal_;
  Ruler ruler_;
  std::vector<Plan> strides_;
  std::vector<Stance> stances_;
  std::map<Key, double> best_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

/// Cuts the legs into strides of at most a cell, and measures them by the table's rule.
Way paced(const Way& way, Ruler ruler) {
  Way strides{{way.points.front()}, way.length};
  double cost = 0;
  for (std::size_t i = 1; i < way.points.size(); ++i) {
    const Point leg = way.points[i] - way.points[i - 1];
    const Coord count = ceil_div(measure(leg, Diagonals::euclidean).steps, cell_steps);
    for (Coord k = 1; k <= count; ++k) strides.points.push_back(part_way(way.points[i - 1], leg, {k, count}));
    cost += cost_of(leg, ruler);
  }
  constexpr double detours = cell_steps / 20.0;  // what standing off the corners may add
  if (ruler.counts_cells()) strides.length = rounded(cost - detours + cell_steps - 1, ruler);
  return strides;
}

std::optional<Way> anchor_way(Mover mover, const Grid& grid, const Body& body, const Point& goal,
                              Ruler ruler) {
  if (goal == body.anchor) return Way{{goal}, {}};
  if (!grid.extent().joined(mover.bounds).contains(plan(goal))) return std::nullopt;
  for (const Plan& cell : mover.cells) mover.bounds = mover.bounds.joined(Rect::around(plan(goal) + cell, 0));

  const bool fits_a_door = body.size <= Size::large;
  if (ruler.counts_cells() || !fits_a_door) {
    if (!ruler.counts_cells() && mover.slides(mover.cells, body.anchor, goal) &&
        mover.holds_together(mover.cells, goal)) {
      return paced({{body.anchor, goal}, measure(Point{goal - body.anchor}, ruler)}, ruler);
    }
    std::optional<Way> way = CellWalk{mover, grid, body.size, goal, ruler}.from(body.anchor);
    if (way || !fits_a_door) return way;
  }
  const TurnScope scope{grid.extent().joined(mover.bounds), {body.anchor.z(), goal.z()}};
  if (const auto way = way_within(mover.passage, scope, body.anchor, goal, {unlimited_height}))
    return paced(*way, ruler);
  if (ruler.counts_cells() || goal.z() == body.anchor.z()) return std::nullopt;
  return CellWalk{mover, grid, body.size, goal, ruler}.from(body.anchor);  // only this can climb straight up
}

}  // namespace

std::optional<Way> walk(const Board& board, const Grid& grid, const Body& body, const Point& to,
                        Ruler ruler) {
  const Mover mover{board, grid, body};
  // A goal on a wall is reached on either side of it, and the token steps back to that side when it stands.
  std::vector<Point> goals{to + mover.lift};
  if (!mover.passage.is_free(goals.front())) {
    const Point on_wall = goals.front();
    goals.clear();
    for (const Point& step : {Point{1, 1, 0}, Point{-1, 1, 0}, Point{-1, -1, 0}, Point{1, -1, 0}}) {
      if (mover.passage.is_free(on_wall + step)) goals.emplace_back(on_wall + step);
    }
  }
  std::optional<Way> best;
  for (const Point& goal : goals) {
    std::optional<Way> way = anchor_way(mover, grid, body, goal, ruler);
    if (way && (!best || way->length < best->length)) best = std::move(way);
  }
  if (best) {
    for (Point& point : best->points) point -= mover.lift;
  }
  return best;
}

}  // namespace areacast
