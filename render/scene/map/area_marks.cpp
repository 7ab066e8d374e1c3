#include "render/scene/map/area_marks.hpp"

#include <ranges>
#include <utility>

#include "geometry/core/polygon.hpp"
#include "render/scene/core/theme.hpp"

namespace areacast::render {
namespace {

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

void draw_sub_area_signs(Drawing& drawing, const Stage& stage, const AreaFigure& figure) {
  for (const AreaFigure::SubArea& sub_area : figure.sub_areas) {
    mark::Tiles signs{{}, sub_area_colour(sub_area.id)};
    signs.pieces.reserve(sub_area.cells.size());
    for (const Cell cell : sub_area.cells)
      signs.pieces.push_back(
          sub_area_sign(stage.camera(stage.map().grid.centre(cell)), stage.camera.cell / 7));
    drawing.add(std::move(signs));
  }
}

void draw_spines(Drawing& drawing, const Stage& stage, const Outline& outline, Colour colour) {
  if (outline.spines.empty()) return;
  const std::vector<Polyline> lines = on_page(stage.camera, outline.spines);
  drawing.add(mark::Lines{lines, {theme::outline_edge, 7}});
  drawing.add(mark::Lines{lines, {colour, 4}});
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

Colour zone_fill(Obscurement obscures) {
  if (obscures == Obscurement::none) return theme::zone.faded(0.24);
  return (obscures == Obscurement::fog ? theme::fog : theme::darkness).faded(0.6);
}

void draw_area_fill(Drawing& drawing, const Stage& stage, const AreaFigure& figure) {
  for (const Outline& outline : figure.outlines) {
    std::vector<Polyline> rings = on_page(stage.camera, outline.cut);
    if (is_gridless(stage))
      drawing.add(mark::Polygon{rings, outline.sub_area == SubAreaId::main
                                           ? theme::lit(Cover::none)
                                           : sub_area_colour(outline.sub_area).faded(0.35)});
    if (!outline.shadowed) continue;
    for (Polyline& ring : on_page(stage.camera, outline.whole)) rings.push_back(std::move(ring));
    drawing.add(mark::Polygon{std::move(rings), theme::shadow});
  }
  if (is_gridless(stage)) return;
  for (const Cover cover : {Cover::none, Cover::half, Cover::three_quarters}) {
    drawing.add(tiles_of(stage, figure, cover, theme::lit(cover)));
  }
  draw_sub_area_signs(drawing, stage, figure);
}

void draw_area_outline(Drawing& drawing, const Stage& stage, const AreaFigure& figure) {
  for (const Outline& outline : figure.outlines | std::views::reverse) {
    if (outline.shadowed || outline.cut.empty()) {
      const Colour colour = outline.shadowed ? theme::white.faded(0.75) : theme::outline_edge;
      drawing.add(mark::Polygon{on_page(stage.camera, outline.whole), {}, {colour, 1.2, 4}});
    }
    const bool is_main = outline.sub_area == SubAreaId::main;
    std::vector<Polyline> rings = on_page(stage.camera, outline.cut);
    if (is_main) drawing.add(mark::Polygon{rings, {}, {theme::outline_edge, 3.6}});
    drawing.add(mark::Polygon{
        std::move(rings), {}, {is_main ? theme::outline : sub_area_colour(outline.sub_area), 1.5}});
    draw_spines(drawing, stage, outline, theme::outline);
  }
}

Colour sub_area_colour(SubAreaId sub_area) {
  return theme::sub_areas[(std::to_underlying(sub_area) - 1) % theme::sub_areas.size()];
}

Polyline sub_area_sign(const Pixel& at, double size) {
  return {at - Pixel{size, 0}, at - Pixel{0, size}, at + Pixel{size, 0}, at + Pixel{0, size}};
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
  for (const auto& [point, asked] : figure.origins) {
    const Pixel origin = stage.camera(plan(point));
    if (asked) {
      const Pixel wanted = stage.camera(plan(*asked));
      drawing.line(wanted, origin, {theme::ink.faded(0.7), 3.5});
      drawing.line(wanted, origin, {theme::white, 1.5, 4});
      draw_asked_sign(drawing, wanted);
    }
    draw_origin_sign(drawing, origin);
    const Frame round = Frame{origin, origin}.grown(8);
    stage.reserve(round);
    const Coord height = point.z() - stage.storey.bottom;
    if (height <= cell_steps || !stage.camera.frame.contains(origin)) continue;
    stage.label(drawing,
                {.text = "↑ " + stage.map().scale.text({height}),
                 .size = 11,
                 .colour = theme::outline,
                 .plate = theme::plate},
                round);
  }
}

std::vector<Obscurement> draw_zones(Drawing& drawing, const Stage& stage, const CastingRef& except,
                                    Detail detail, ZoneFigures& kept) {
  constexpr std::size_t most_kept = 256;
  if (kept.size() > most_kept) kept.clear();
  std::vector<Obscurement> obscuring;
  for (const Zone& zone : stage.encounter.zones) {
    if (!zone.area || zone.casting == except || !shows(stage, zone)) continue;
    const Layer layer = layer_on(stage, *zone.area);
    const auto [entry, is_new] = kept.try_emplace({zone.area, layer});
    if (is_new) entry->second = figure_of(*zone.area, stage.map().grid, layer, detail);
    const AreaFigure& figure = entry->second;
    const Obscurement obscures = zone.casting->feature().obscures;
    const Colour fill = zone_fill(obscures);
    if (!is_gridless(stage)) drawing.add(tiles_of(stage, figure, std::nullopt, fill));
    if (!is_gridless(stage)) draw_sub_area_signs(drawing, stage, figure);
    for (const Outline& outline : figure.outlines) {
      drawing.add(mark::Polygon{
          on_page(stage.camera, outline.cut), is_gridless(stage) ? fill : Colour{}, {fill.opaque(), 2, 5}});
      draw_spines(drawing, stage, outline, fill.opaque());
      if (!outline.cut.empty() || !outline.spines.empty()) add_once(obscuring, obscures);
    }
  }
  return obscuring;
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

}  // namespace areacast::render
