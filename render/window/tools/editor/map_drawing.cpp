#include "render/window/tools/editor/map_drawing.hpp"

#include "render/scene/core/theme.hpp"
#include "render/scene/map/map_marks.hpp"
#include "render/scene/map/side_view.hpp"
#include "render/window/tools/editor/tooltip.hpp"

namespace areacast::render {
namespace {

/// Whether the step would show the players where a hidden user is, or what that user is about to do.
bool reveals_hidden_user(const ShownStep& shown, const Encounter& encounter) {
  const step::Use* use = shown.played.step.use();
  const std::optional<PlacedArea>& area = shown.played.outcome.area;
  return use != nullptr && use->by && encounter[*use->by].character->hidden &&
         (shown.kind == ShownStep::Kind::preview || (area && area->source));
}

void draw_selection_ring(Drawing& drawing, const Stage& stage, TokenId selected) {
  const Token& token = stage.encounter[selected];
  if (!stage.shows(token)) return;
  const Frame frame = token_frame(stage.camera, token).grown(stage.encounter.acting() == selected ? 8 : 5);
  drawing.add(mark::Disc{frame.middle(), frame.size().x() / 2, theme::ink, {theme::ink, 5}});
  drawing.add(mark::Disc{frame.middle(), frame.size().x() / 2, {}, {theme::white, 2.5}});
}

void draw_areas_and_tokens(Drawing& drawing, Stage& stage, ToolContext& context, ZoneFigures& zones) {
  const ShownStep* shown = context.shown_step();
  if (shown != nullptr && stage.for_players && reveals_hidden_user(*shown, stage.encounter)) shown = nullptr;
  const AreaFigure* figure = shown != nullptr && shown->figure ? &*shown->figure : nullptr;
  const std::span<const Badge> badges = shown != nullptr ? shown->badges : std::span<const Badge>{};
  const auto draw_tool = [&](DrawPass pass) {
    if (!stage.for_players) context.active_tool().draw(drawing, stage, pass);
  };
  draw_tool(DrawPass::under_areas);
  draw_zones(drawing, stage, figure != nullptr ? shown->played.outcome.casting : nullptr, Detail::quick,
             zones);
  if (figure != nullptr) {
    draw_area_fill(drawing, stage, *figure);
    draw_area_outline(drawing, stage, *figure);
  }
  draw_tool(DrawPass::over_areas);
  if (!stage.for_players && context.selected) draw_selection_ring(drawing, stage, *context.selected);
  draw_tool(DrawPass::under_tokens);
  draw_tokens(drawing, stage);
  draw_badges(drawing, stage, badges);
  draw_tool(DrawPass::over_tokens);
  if (figure != nullptr) draw_origin(drawing, stage, *figure);
  draw_token_names(drawing, stage, badges);
  draw_zone_labels(drawing, stage);
  draw_wall_labels(drawing, stage);
}

/// Toward the token that the pointer is on, or along the area's axis, or from its user. Never westward.
Plan side_view_direction(const ToolContext& context, const PlacedArea& area) {
  const Encounter& now = context.document.now();
  const Point origin = area.area().origin;
  std::optional<TokenId> token = context.hovered_row;
  if (!token && is_area_pinned(context.active_tool().hover()) && context.mouse.over_map)
    token = context.pointer().token;
  Plan direction = Plan::Zero();
  if (token) {
    direction = plan(Point{now[*token].body->anchor - origin});
  } else if (area.spec.turns()) {
    direction = plan(area.placement.direction);
  } else if (const std::optional<TokenId> user = context.shown_step()->played.step.use()->by) {
    direction = plan(Point{origin - now[*user].body->anchor});
  }
  if (direction.isZero()) direction = {1, 0};
  if (direction.x() < 0) direction = -direction;
  return direction;
}

}  // namespace

Drawing backdrop_drawing(const ToolContext& context, const Camera& view, bool for_players) {
  Drawing drawing{view.frame.high};
  Stage stage{context.document.now(), view, context.storey(), context.backend(), for_players};
  drawing.add(mark::Rectangle{view.frame, theme::page});
  draw_walls(drawing, stage, draw_floor(drawing, stage));
  return drawing;
}

Drawing gm_overlay(ToolContext& context, ZoneFigures& zones) {
  const Frame frame = context.camera.frame;
  Drawing drawing{frame.high};
  drawing.marks.reserve(64 + 8 * context.shown().tokens.size());
  Stage stage = context.stage();
  draw_areas_and_tokens(drawing, stage, context, zones);
  draw_tooltip(drawing, stage, context);
  const Pixel corner = frame.low - Pixel::Constant(names_margin);
  drawing.add(mark::Rectangle{{corner, {frame.high.x(), frame.low.y()}}, theme::page});
  drawing.add(mark::Rectangle{{corner, {frame.low.x(), frame.high.y()}}, theme::page});
  draw_cell_names(drawing, stage, names_margin);
  return drawing;
}

Drawing players_overlay(ToolContext& context, const Camera& view, ZoneFigures& zones) {
  Drawing drawing{view.frame.high};
  Stage stage{context.shown(), view, context.storey(), context.backend(), true};
  draw_areas_and_tokens(drawing, stage, context, zones);
  return drawing;
}

Drawing side_view_drawing(const ToolContext& context, const Frame& frame) {
  Drawing drawing{frame.high};
  if (const PlacedArea* area = context.shown_area()) {
    draw_side_view(drawing, context.stage(), *area, side_view_direction(context, *area).cast<double>(),
                   context.shown_step()->badges, frame);
  }
  return drawing;
}

}  // namespace areacast::render
