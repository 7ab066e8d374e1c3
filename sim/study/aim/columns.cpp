#include "sim/study/aim/columns.hpp"

#include <utility>

#include "geometry/core/polygon.hpp"
#include "geometry/exposure.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast::aiming {
namespace {

/// The lattice spots within `rect`, counted in half cells.
Rect lattice_in(const Rect& rect) {
  return {{ceil_div(rect.low.x(), half_cell), ceil_div(rect.low.y(), half_cell)},
          {floor_div(rect.high.x(), half_cell), floor_div(rect.high.y(), half_cell)}};
}

}  // namespace

std::vector<Column> list_columns(Scorer& scorer, const AreaBounds& area_bounds) {
  const Encounter& encounter = scorer.encounter();
  const step::Use& use = scorer.use();
  const std::optional<Length> range = range_of(encounter, scorer.casting().feature(), use.by);
  const Body* user = use.by ? encounter[*use.by].body.get() : nullptr;
  const Rect in_range = lattice_in(range ? plan(user->box).grown(range->steps + cell_steps)
                                         : Rect::around(Plan::Zero(), coord_limit));

  std::vector<std::pair<TokenId, Rect>> spots_by_token;
  for (const TokenId token : scorer.wanted()) {
    const Rect body = plan(encounter[token].body->box);
    const Rect spots =
        lattice_in({body.low - plan(area_bounds.box().high), body.high - plan(area_bounds.box().low)});
    if (spots.meets(in_range))
      spots_by_token.push_back(
          {token, {spots.low.cwiseMax(in_range.low), spots.high.cwiseMin(in_range.high)}});
  }
  if (spots_by_token.empty()) return {};
  Rect all = spots_by_token.front().second;
  for (const auto& spots : spots_by_token) all = all.joined(spots.second);

  const Rect map = encounter.map->grid.extent();
  const Ruler ruler = encounter.rules->measures.ruler();
  std::vector<Column> columns;
  std::vector<Rank> row(all.high.x() - all.low.x() + 1);
  for (Coord y = all.low.y(); y <= all.high.y() && !scorer.is_stopped(); ++y) {
    bool touched = false;
    for (const auto& [token, spots] : spots_by_token) {
      if (y < spots.low.y() || y > spots.high.y()) continue;
      touched = true;
      const Score score = scorer.score(token, Cover::none);
      for (Coord x = spots.low.x(); x <= spots.high.x(); ++x) {
        const Plan spot = Plan{x, y} * half_cell;
        if (!any_cube(*encounter[token].body, spot,
                      [&](const Plan& to) { return area_bounds.may_cover(to); }))
          continue;
        Rank& bound = row[x - all.low.x()];
        bound.negated_score -= score;
        if (!scorer.turns()) bound.scatter += scorer.scatter(token, raised(spot, 0), {0, 0, 0});
      }
    }
    for (Coord x = all.low.x(); touched && x <= all.high.x(); ++x) {
      Rank bound = std::exchange(row[x - all.low.x()], {});
      const Plan spot = Plan{x, y} * half_cell;
      if (bound.negated_score == 0) continue;
      if (range && measure(user->box, raised(spot, user->anchor.z()), ruler) > *range) continue;
      bound.off_map = !map.contains(spot);
      bound.tie_break = {spot.y(), spot.x(), 0, 0};
      columns.push_back({spot, bound});
    }
  }
  return columns;
}

TallWalls::TallWalls(const Scorer& scorer, const AreaBounds& area_bounds, std::span<const Column> columns,
                     Coord top) {
  if (columns.empty()) return;
  const Encounter& encounter = scorer.encounter();
  Rect near = Rect::around(columns.front().spot, 0);
  for (const Column& column : columns) near = near.joined({column.spot, column.spot});
  near = {near.low + plan(area_bounds.box().low), near.high + plan(area_bounds.box().high)};
  // A forced use is placed with no regard to its user's paths.
  if (scorer.use().by && !scorer.use().force) {
    const Body& user = *encounter[*scorer.use().by].body;
    near = near.joined(plan(user.box));
    eyes_.push_back(plan(user.anchor));
    for (const Point& eye : user.outline) add_once(eyes_, plan(eye));
  }

  std::vector<Obstruction> tall;
  for (const ObstructionId id : encounter.board.ids_near(near)) {
    if (!encounter.board.stops(id, Sense::effect)) continue;
    const Obstruction& wall = encounter.board[id];
    if (wall.bottom <= 0 && wall.top > top && encounter.board.always_stops(id, Sense::effect)) {
      tall.push_back({.points = wall.points, .solid = wall.solid});
    } else {
      are_only_obstructions_ = false;
    }
  }
  board_ = Board{std::move(tall)};
}

bool TallWalls::hides(const Plan& spot) const {
  const auto is_cut_off = [&](const Plan& eye) {
    return is_blocked(board_, raised(eye, 0), raised(spot, 0));
  };
  return !eyes_.empty() && std::ranges::all_of(eyes_, is_cut_off);
}

Cover TallWalls::least_cover(const Plan& spot, const Body& body) const {
  if (board_.size() == 0) return Cover::none;
  const Point start = raised(spot, body.anchor.z());
  return cover_from(board_, {&start, 1}, std::nullopt, body.cubes);
}

}  // namespace areacast::aiming
