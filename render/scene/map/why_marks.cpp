#include "render/scene/map/why_marks.hpp"

#include <fmt/format.h>

#include "geometry/exposure.hpp"
#include "render/scene/core/theme.hpp"
#include "sim/files/output/log.hpp"
#include "sim/rules/queries/perception.hpp"

namespace areacast::render {
namespace {

std::ptrdiff_t count_stopped(const std::vector<Trace>& traces) {
  return std::ranges::count_if(traces, [](const Trace& trace) { return trace.stopped_at.has_value(); });
}

std::vector<Trace> best_traces(const PlacedArea& placed, std::span<const Cube> cubes) {
  std::vector<std::pair<const Area*, const Cube*>> covered;
  for (const PlacedArea& part : placed.each()) {
    for (const Cube& cube : cubes) {
      if (!cube.buried && part.area().covers(cube.centre, cube.half))
        covered.emplace_back(&part.area(), &cube);
    }
  }
  std::vector<Trace> best;
  for (const auto& pair : covered) {
    const Area& area = *pair.first;
    const Cube& cube = *pair.second;
    for (const Point& start : area.starts) {
      std::vector<Trace> traces;
      for (int index = 0; index < cube.samples(); ++index) {
        if (!cube.keeps(index)) continue;
        Trace& trace =
            traces.emplace_back(Trace{.from = start, .to = cube.sample(index), .to_corner = index != 0});
        if (const auto blockage = Route{start, area.legs}.blockage(placed.board, trace.to)) {
          trace.stopped_at = blockage->at;
          trace.stopped_by = blockage->by;
        }
      }
      if (best.empty() ||
          count_stopped(traces) * std::ssize(best) < count_stopped(best) * std::ssize(traces)) {
        best = std::move(traces);
      }
    }
  }
  return best;
}

Explanation explained(const Encounter& encounter, const PlacedArea& area, const std::string& subject,
                      std::optional<Cover> cover, std::span<const Cube> cubes) {
  if (!cover) return {{}, subject + " is outside the shape."};
  Explanation result{best_traces(area, cubes)};
  const auto stopped =
      std::ranges::find_if(result.traces, [](const Trace& trace) { return trace.stopped_at.has_value(); });
  const std::string verdict = *cover == Cover::total ? "is shielded" : "has " + cover_text(*cover);
  std::string reason = result.traces.empty() ? "" : ": every line reaches it";
  if (stopped != result.traces.end()) {
    const auto corners = std::ranges::count(result.traces, true, &Trace::to_corner);
    const auto hidden = std::ranges::count_if(
        result.traces, [](const Trace& trace) { return trace.to_corner && trace.stopped_at; });
    reason = fmt::format(": {} hides {} of its {} corners", obstruction_text(stopped->stopped_by, encounter),
                         hidden, corners);
    if (area.spread && *cover != Cover::total) reason += ", but the area spreads round corners";
  } else if (*cover != Cover::none) {
    reason = *cover == Cover::total ? ": it is inside a solid" : " from what the line to it crosses";
  }
  result.text = fmt::format("{} {}{}.", subject, verdict, reason);
  return result;
}

}  // namespace

Explanation explain(const Encounter& encounter, const PlacedArea& area, TokenId token) {
  const Body& body = *encounter[token].body;
  return explained(encounter, area, encounter[token].name(), area.exposure(token, body), body.cubes);
}

Explanation explain(const Encounter& encounter, const PlacedArea& area, Cell cell, Layer layer) {
  const Grid& grid = encounter.map->grid;
  const Point centre = raised(grid.centre(cell), layer.centre());
  std::optional<Cover> cover;
  if (area.area().covers_cell(centre)) cover = Cover::total;
  for (const LitCell& lit : area.cells_with_cover(grid, layer)) {
    if (lit.cell == cell) cover = lit.cover;
  }
  const std::array cubes{cell_cube(area.board, centre, grid.kind())};
  return explained(encounter, area, cell_name(cell), cover, cubes);
}

void draw_highlight(Drawing& drawing, const Stage& stage, ObstructionId id, Colour colour) {
  const Obstruction& obstruction = stage.encounter.board[id];
  if (!stage.shows(id)) return;
  Polyline line = stage.camera(obstruction.points);
  if (obstruction.solid) line.push_back(stage.camera(obstruction.points.front()));
  drawing.add(mark::Lines{{line}, {theme::ink, 8}});
  drawing.add(mark::Lines{{std::move(line)}, {colour, 5}});
}

void draw_traces(Drawing& drawing, const Stage& stage, const std::vector<Trace>& traces) {
  std::vector<ObstructionId> walls;
  for (const Trace& trace : traces) {
    if (trace.stopped_at) add_once(walls, trace.stopped_by);
  }
  for (const ObstructionId wall : walls) draw_highlight(drawing, stage, wall, theme::warning);
  for (const Trace& trace : traces) {
    const Pixel from = stage.camera(plan(trace.from));
    const Pixel to = stage.camera(plan(trace.to));
    const Pixel end = stage.camera(plan(trace.stopped_at.value_or(trace.to)));
    drawing.line(from, end, {theme::ink.faded(0.35), 3});
    drawing.line(from, end, {trace.stopped_at ? theme::safe : theme::white, 1.3});
    if (trace.stopped_at) drawing.line(end, to, {theme::ink.faded(0.6), 1, 3});
    drawing.add(mark::Disc{end, 3, trace.stopped_at ? theme::safe : theme::white, {theme::ink, 1}});
  }
}

std::vector<Contour> field_of_view(const Encounter& encounter, TokenId token, const Rect& within) {
  const Body& body = *encounter[token].body;
  const Point eye = raised(plan(body.anchor), body.outline.back().z());
  const Plan far = (within.low - plan(eye)).cwiseAbs().cwiseMax((within.high - plan(eye)).cwiseAbs());
  const double reach = far.cast<double>().norm() + corner_inset;
  const auto inside = [&](const Plan& spot) { return within.contains(spot); };
  return trace_contours({plan(eye), reach, 1080, 32, 6}, inside, [&](const Plan& spot) {
    const Point point = raised(spot, eye.z());
    return is_clear(encounter.board, eye, point, Sense::sight) && !is_obscured(encounter, token, point);
  });
}

std::vector<Contour> range_ring(const Encounter& encounter, TokenId token, Length range) {
  const Body& body = *encounter[token].body;
  const double reach = 1.5 * static_cast<double>(range.steps + width_of(body.size).steps);
  return trace_contours({plan(body.anchor), reach, 360, 8, 4}, [&](const Plan& spot) {
    return measure(body.box, raised(spot, body.anchor.z()), encounter.rules->measures.ruler()) <= range;
  });
}

}  // namespace areacast::render
