#include "render/scene/area_marks.hpp"

#include "geometry/polygon.hpp"
#include "geometry/reach.hpp"
#include "geometry/spread.hpp"
#include "render/scene/theme.hpp"

namespace areacast {
namespace {

bool reaches(const PlacedArea& placed, const Point& point) {
  const Area& area = placed.area();
  const auto straight = [&](const Point& start) {
    return Route{start, area.legs}.reaches(placed.board, point);
  };
  if (std::ranges::any_of(area.starts, straight)) return true;
  return placed.spread && std::ranges::any_of(placed.spread->bends(), [&](const Bend& bend) {
           return (point - bend.at).squaredNorm() <= bend.left.steps * bend.left.steps &&
                  is_clear(placed.board, bend.at, point);
         });
}

Survey survey_of(const Area& area, const Grid& grid, Detail detail) {
  const Rect shape = plan(bounds_of(area.shape)).grown(is_hex(grid.kind()) ? hex_radius : 0);
  const Rect map = grid.extent();
  const Plan centre = plan(area.starts.empty() ? area.origin : area.starts.front());
  const Plan low = shape.low.cwiseMax(map.low) - centre;
  const Plan high = shape.high.cwiseMin(map.high) - centre;
  const double reach = low.cwiseAbs().cwiseMax(high.cwiseAbs()).cast<double>().norm() + corner_inset;
  const int cells = static_cast<int>(reach / cell_steps);
  if (detail == Detail::fine) return {centre, reach, 1440, std::clamp(cells * 8, 48, 240), 2};
  return {centre, reach, std::clamp(cells * 9, 144, 720), std::clamp(cells * 3 / 4, 10, 60), 5};
}

/// Only the outline of a gridless area is true, so it is filled in place of its cells.
bool is_gridless(const Stage& stage) { return stage.map().grid.kind() == GridKind::none; }

mark::Tiles tiles_of(const Stage& stage, const AreaFigure& figure, std::optional<Cover> cover, Colour fill) {
  mark::Tiles tiles{{}, fill};
  // A hairline between cells lets them be counted on any art.
  const double shrunk = stage.camera.cell < 16 ? 1 : 1 - 1 / stage.camera.cell;
  Polyline corners = stage.camera(stage.map().grid.outline({}));
  for (Pixel& corner : corners) corner = (corner - stage.camera(stage.map().grid.centre({}))) * shrunk;
  const Rect seen = stage.camera.seen().grown(cell_steps);
  for (const LitCell& lit : figure.cells) {
    if ((cover && lit.cover != *cover) || !seen.contains(stage.map().grid.centre(lit.cell))) continue;
    const Pixel centre = stage.camera(stage.map().grid.centre(lit.cell));
    for (Pixel& corner : tiles.pieces.emplace_back(corners)) corner += centre;
  }
  return tiles;
}

bool shows(const Stage& stage, const Zone& zone) {
  if (zone.wall) return stage.shows(*zone.wall);
  if (!zone.area || zone.dormant) return false;
  const std::optional<TokenId> source = zone.area->source;
  if (source && stage.for_players && stage.encounter[*source].character->hidden) return false;
  const Box bounds = bounds_of(zone.area->area().shape);
  return bounds.low.z() < stage.storey.top && bounds.high.z() >= stage.storey.bottom &&
         plan(bounds).meets(stage.camera.seen());
}

bool starts_on_storey(const Stage& stage, const PlacedArea& area) {
  return storey_at(stage.map(), area.layer().centre()).bottom == stage.storey.bottom;
}

}  // namespace

std::vector<Polyline> on_page(const Camera& camera, const std::vector<Contour>& contours) {
  std::vector<Polyline> rings;
  for (const Contour& contour : contours) {
    Polyline& ring = rings.emplace_back();
    for (const Eigen::Vector2d& point : contour) ring.push_back(camera.at(point));
  }
  return rings;
}

Layer layer_on(const Stage& stage, const PlacedArea& area) {
  return starts_on_storey(stage, area) ? area.layer() : Layer::holding(stage.storey.bottom + half_cell);
}

Colour zone_fill(Veil veil) {
  if (veil == Veil::none) return theme::zone.faded(0.24);
  return (veil == Veil::fog ? theme::fog : theme::darkness).faded(0.6);
}

bool fills(const PlacedArea& area, const Point& point) {
  return contains(area.area().shape, point) && reaches(area, point);
}

AreaFigure figure_of(const PlacedArea& area, const Grid& grid, Layer layer, Detail detail) {
  AreaFigure figure{.cells = area.cells_with_cover(grid, layer),
                    .origin = area.area().origin,
                    .asked = area.placement.asked,
                    .moved = area.placement.moved_by.has_value(),
                    .from_token = area.spec.shape == ShapeKind::aura};
  Survey survey = survey_of(area.area(), grid, detail);
  const Rect map = grid.extent();
  const Coord z = layer.centre();
  // A shape that is counted in hexes has no truer outline than theirs.
  const bool by_hexes = is_hex(grid.kind()) && is_stepped(area.area().shape);
  const auto in_shape = [&](const Plan& spot) {
    return map.contains(spot) &&
           contains(area.area().shape, raised(by_hexes ? grid.centre(grid.cell_at(spot)) : spot, z));
  };
  const std::vector<Point>& starts = area.area().starts;
  survey.endless_shadows = starts.size() == 1 && starts[0].z() == z && !area.area().legs && !area.spread;
  figure.cut = trace_contours(survey, in_shape, [&](const Plan& spot) {
    const bool reached = reaches(area, raised(spot, z));
    figure.shadowed |= !reached;
    return reached;
  });
  if (detail == Detail::quick) survey.spokes /= 2;  // there are no thin shadows to find
  figure.whole = figure.shadowed ? trace_contours(survey, in_shape) : figure.cut;
  return figure;
}

void draw_area_fill(Drawing& drawing, const Stage& stage, const AreaFigure& figure) {
  std::vector<Polyline> rings = on_page(stage.camera, figure.cut);
  if (is_gridless(stage)) drawing.add(mark::Polygon{rings, theme::lit(Cover::none)});
  if (figure.shadowed) {
    for (Polyline& ring : on_page(stage.camera, figure.whole)) rings.push_back(std::move(ring));
    drawing.add(mark::Polygon{std::move(rings), theme::shadow});
  }
  if (is_gridless(stage)) return;
  for (const Cover cover : {Cover::none, Cover::half, Cover::three_quarters}) {
    drawing.add(tiles_of(stage, figure, cover, theme::lit(cover)));
  }
}

void draw_area_outline(Drawing& drawing, const Stage& stage, const AreaFigure& figure) {
  if (figure.shadowed) {
    drawing.add(mark::Polygon{on_page(stage.camera, figure.whole), {}, {theme::white.faded(0.75), 1.2, 4}});
  }
  std::vector<Polyline> rings = on_page(stage.camera, figure.cut);
  drawing.add(mark::Polygon{rings, {}, {theme::outline_edge, 3.6}});
  drawing.add(mark::Polygon{std::move(rings), {}, {theme::outline, 1.5}});
}

void draw_origin_sign(Drawing& drawing, const Pixel& at) {
  drawing.add(mark::Disc{at, 6.5, theme::white, {theme::ink, 1.5}});
  drawing.add(mark::Disc{at, 3, theme::lit(Cover::none).opaque()});
}

void draw_asked_sign(Drawing& drawing, const Pixel& at) {
  const std::vector<Polyline> cross{{at - Pixel{5, 5}, at + Pixel{5, 5}},
                                    {at - Pixel{5, -5}, at + Pixel{5, -5}}};
  drawing.add(mark::Lines{cross, {theme::ink, 4.5}});
  drawing.add(mark::Lines{cross, {theme::white, 2}});
}

void draw_origin(Drawing& drawing, Stage& stage, const AreaFigure& figure) {
  if (figure.from_token) return;
  const Pixel origin = stage.camera(plan(figure.origin));
  if (figure.moved) {
    const Pixel asked = stage.camera(plan(figure.asked));
    drawing.line(asked, origin, {theme::ink.faded(0.7), 3.5});
    drawing.line(asked, origin, {theme::white, 1.5, 4});
    draw_asked_sign(drawing, asked);
  }
  draw_origin_sign(drawing, origin);
  const Frame round = Frame{origin, origin}.grown(8);
  stage.reserve(round);
  const Coord height = figure.origin.z() - stage.storey.bottom;
  if (height > cell_steps && stage.camera.frame.contains(origin)) {
    stage.label(drawing,
                {.text = "↑ " + stage.map().scale.text({height}),
                 .size = 11,
                 .colour = theme::outline,
                 .plate = theme::plate},
                round);
  }
}

std::vector<Veil> draw_zones(Drawing& drawing, const Stage& stage, const CastingRef& except, Detail detail,
                             ZoneFigures& kept) {
  constexpr std::size_t most_kept = 256;
  if (kept.size() > most_kept) kept.clear();
  std::vector<Veil> veils;
  for (const Zone& zone : stage.encounter.zones) {
    if (!zone.area || zone.casting == except || !shows(stage, zone)) continue;
    const Layer layer = layer_on(stage, *zone.area);
    const auto [entry, is_new] = kept.try_emplace({zone.area, layer});
    if (is_new) entry->second = figure_of(*zone.area, stage.map().grid, layer, detail);
    const AreaFigure& figure = entry->second;
    const Veil veil = zone.casting->feature().veil;
    const Colour fill = zone_fill(veil);
    if (!is_gridless(stage)) drawing.add(tiles_of(stage, figure, std::nullopt, fill));
    drawing.add(mark::Polygon{
        on_page(stage.camera, figure.cut), is_gridless(stage) ? fill : Colour{}, {fill.opaque(), 2, 5}});
    if (!figure.cut.empty()) add_once(veils, veil);
  }
  return veils;
}

void draw_zone_labels(Drawing& drawing, Stage& stage) {
  for (const Zone& zone : stage.encounter.zones) {
    if (!shows(stage, zone) || (zone.area && !starts_on_storey(stage, *zone.area))) continue;
    const Frame frame = stage.camera(zone.wall ? bounds_of(stage.encounter.board[*zone.wall].points)
                                               : plan(bounds_of(zone.area->area().shape)));
    if (!stage.camera.frame.contains(frame.middle())) continue;
    const mark::Text text{.text = casting_text(*zone.casting, stage.encounter),
                          .size = 11,
                          .colour = theme::white,
                          .plate = theme::zone_plate,
                          .width = 240};
    const Frame inner = frame.grown(-frame.size().minCoeff() / 4);
    if (zone.wall || !stage.label(drawing, text, inner)) stage.label(drawing, text, frame.grown(5), true);
  }
}

std::string casting_text(const Casting& casting, const Encounter& encounter) {
  if (!casting.ends || casting.ends->time <= encounter.now.time) return casting.feature().title;
  return casting.feature().title + ", " + time_text(casting.ends->time - encounter.now.time) + " left";
}

}  // namespace areacast
