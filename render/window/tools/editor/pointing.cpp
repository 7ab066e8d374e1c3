#include "render/window/tools/editor/pointing.hpp"

#include "geometry/board/space.hpp"
#include "geometry/core/polygon.hpp"
#include "geometry/lines.hpp"
#include "render/scene/map/token_marks.hpp"

namespace areacast::render {
namespace {

/// How near the pointer has to come to a line, in steps.
double pick_radius(const Stage& stage) { return std::min(8 / stage.camera.cell, 0.3) * cell_steps; }

Plan nearest_of(const std::vector<Plan>& spots, const Plan& to) {
  return *std::ranges::min_element(spots, {}, [&](const Plan& spot) { return (spot - to).squaredNorm(); });
}

template <class Visit>
void each_near(const Stage& stage, const Plan& spot, Visit&& visit) {
  const Board& board = stage.encounter.board;
  for (const ObstructionId id : board.ids_near(Rect::around(spot, cell_steps))) {
    if (stage.shows(id)) visit(id, board[id]);
  }
}

}  // namespace

Plan snapped(const Grid& grid, const Plan& spot, Snap snap) {
  if (snap == Snap::free || grid.kind() == GridKind::none) return spot;
  const Cell cell = grid.cell_at(spot);
  std::vector<Plan> stops = snap == Snap::centres ? std::vector<Plan>{} : grid.outline(cell);
  if (snap != Snap::corners) stops.push_back(grid.centre(cell));
  return nearest_of(stops, spot);
}

Plan on_side_of(const Board& board, const Plan& pointer, const Plan& target, Coord z) {
  constexpr double gap = 4;  // steps; far enough that rounding leaves it off the wall
  const Point from = raised(pointer, z);
  const std::optional<Blockage> blockage = first_blockage(board, from, raised(target, z));
  if (!blockage && is_free(board, raised(target, z))) return target;
  const Plan wall = blockage ? plan(blockage->at) : target;
  const Eigen::Vector2d back = (pointer - wall).cast<double>().normalized() * gap;
  const Plan beside = wall + Plan{nearest_step(back.x()), nearest_step(back.y())};
  return is_free(board, raised(beside, z)) && is_clear(board, from, raised(beside, z)) ? beside : pointer;
}

Plan snapped_foot(const Grid& grid, const Plan& spot, Size size, Snap snap) {
  const Rect extent = grid.extent();
  const Coord half = std::max(half_cell, width_of(size).steps / 2);
  Plan inside = spot.cwiseMin(extent.high - Plan{half, half}).cwiseMax(half);
  if (snap == Snap::free || grid.kind() == GridKind::none) return inside;
  const Cell first = first_cell(grid, inside, size);
  return foot_in(grid,
                 {std::clamp(first.column, 0, grid.columns() - 1), std::clamp(first.row, 0, grid.rows() - 1)},
                 size);
}

std::optional<TokenId> token_at(const Stage& stage, const Plan& spot) {
  std::optional<TokenId> top;
  for (const TokenId id : stage.encounter.present()) {
    const Token& token = stage.encounter[id];
    const Coord radius = std::max(width_of(token.body->size).steps, cell_steps * 3 / 4) * 9 / 20;
    if ((plan(token.body->anchor) - spot).squaredNorm() > radius * radius || !stage.shows(token)) continue;
    if (!top || stacking(stage.encounter[*top]) <= stacking(token)) top = id;
  }
  return top;
}

std::optional<ObstructionId> obstruction_at(const Stage& stage, const Plan& spot, bool openings) {
  std::optional<ObstructionId> found;
  double least = pick_radius(stage);
  each_near(stage, spot, [&](ObstructionId id, const Obstruction& obstruction) {
    const auto raises_it = [&](const Zone& zone) { return zone.wall == id; };
    if (openings && obstruction.kind == ObstructionKind::wall) return;
    if (openings && std::ranges::any_of(stage.encounter.zones, raises_it)) return;
    if (!found && obstruction.solid && locate(obstruction.points, spot) == Location::inside) found = id;
    obstruction.each_segment([&](const Plan& a, const Plan& b) {
      const double distance = std::sqrt(squared_distance_to(a, b, spot));
      if (distance > least) return;
      least = distance;
      found = id;
    });
  });
  return found;
}

std::optional<Plan> joint_at(const Stage& stage, const Plan& spot) {
  std::vector<Plan> joints;
  each_near(stage, spot, [&](ObstructionId, const Obstruction& obstruction) {
    joints.insert(joints.end(), obstruction.points.begin(), obstruction.points.end());
  });
  if (joints.empty() || (nearest_of(joints, spot) - spot).cast<double>().norm() > pick_radius(stage))
    return std::nullopt;
  return nearest_of(joints, spot);
}

}  // namespace areacast::render
