#include "render/window/tools/editor/tooltip.hpp"

#include <fmt/format.h>

#include "render/scene/core/theme.hpp"
#include "render/scene/map/why_marks.hpp"
#include "sim/rules/queries/perception.hpp"

namespace areacast::render {
namespace {

/// Text beside `at`, within the map's frame, and on the side away from `avoid`.
void draw_text_beside(Drawing& drawing, Stage& stage, const Pixel& at, const std::optional<Pixel>& avoid,
                      std::string words, bool warns) {
  if (words.empty()) return;
  mark::Text text{.at = at + Pixel{18, 22},
                  .text = std::move(words),
                  .size = 14,
                  .colour = warns ? theme::ink : theme::text,
                  .plate = warns ? theme::warning : theme::page,
                  .width = 340,
                  .lines = 5};
  const Pixel size = stage.backend.measure(text);
  if (avoid) {
    const double gap = std::min(stage.camera.cell, 90.0) + 6;
    text.at = at + Pixel{-size.x() / 2, avoid->y() > at.y() ? -gap - size.y() : gap};
  }
  if (text.at.y() + size.y() > stage.camera.frame.high.y()) text.at.y() = at.y() - 14 - size.y();
  text.at = text.at.cwiseMin(stage.camera.frame.high - size).cwiseMax(stage.camera.frame.low);
  drawing.add(std::move(text));
}

std::string sight_text(const Encounter& encounter, TokenId from, TokenId to) {
  const SightReport report = sight_report(encounter, from, to);
  return fmt::format("{}: {} from {}, {}, {}", encounter[to].name(),
                     encounter.map->scale.text(report.distance), encounter[from].name(),
                     report.visible ? "seen" : "not seen", cover_text(report.cover));
}

/// Returns the tool's text, or why its trial line would be refused.
std::string draw_tool_marks(Drawing& drawing, const Stage& stage, const ToolContext& context) {
  const Document::Entry* trial = context.trial();
  if (trial != nullptr && trial->played.outcome.refusal)
    return refusal_text(*trial->played.outcome.refusal, context.document.now());
  return context.active_tool().draw_at_pointer(drawing, stage);
}

/// Marks the door, token or cell that the pointer is on, and returns the text about it.
std::string draw_hover(Drawing& drawing, const Stage& stage, const ToolContext& context) {
  const Mouse& mouse = context.mouse;
  const Hover hover = context.active_tool().hover();
  const bool points = mouse.over_map && !mouse.drag && !mouse.cast_at && hover != Hover::nothing;
  if (!points && !context.hovered_row) return {};
  const Encounter& now = context.document.now();
  const Pointer at = context.pointer();
  const std::optional<TokenId> token = context.hovered_row ? context.hovered_row : at.token;
  if (const auto door =
          token || is_area_pinned(hover) ? std::nullopt : obstruction_at(stage, at.spot, true)) {
    draw_highlight(drawing, stage, *door, theme::accent);
    return fmt::format("Click to {} {}", now.board.is_open(*door) ? "close" : "open",
                       obstruction_text(*door, now));
  }
  if (const PlacedArea* area = context.shown_area()) {
    const Cell cell = now.map->grid.cell_at(at.spot);
    const Explanation why =
        token ? explain(now, *area, *token) : explain(now, *area, cell, context.shown_step()->layer);
    const bool stopped =
        std::ranges::any_of(why.traces, [](const Trace& trace) { return trace.stopped_at.has_value(); });
    if (hover == Hover::pinned_area || stopped || (token && !why.traces.empty())) {
      draw_traces(drawing, stage, why.traces);
      return why.text;
    }
  }
  if (!token) return {};
  if (!context.hovered_row)
    return context.selected && context.selected != token ? sight_text(now, *context.selected, *token) : "";
  const Frame frame = token_frame(stage.camera, now[*token]);
  if (stage.shows(now[*token]))
    drawing.add(mark::Disc{frame.middle(), frame.size().x() / 2 + 5, {}, {theme::accent, 3}});
  return {};
}

std::string warning_text(const ToolContext& context) {
  const ShownStep* shown = context.shown_step();
  const bool is_unplayed = shown != nullptr && shown->kind != ShownStep::Kind::played;
  return context.notice.empty() && is_unplayed ? shown->refusal : context.notice;
}

}  // namespace

void draw_tooltip(Drawing& drawing, Stage& stage, const ToolContext& context) {
  const std::string measured = context.mouse.over_map ? draw_tool_marks(drawing, stage, context) : "";
  const std::string why = draw_hover(drawing, stage, context);
  std::optional<Pixel> origin;  // of the traced lines, which the text keeps off
  if (const PlacedArea* area = context.shown_area(); area != nullptr && !why.empty())
    origin = stage.camera(plan(area->area().origin));
  if (context.mouse.over_map) {
    const std::string warning = warning_text(context);
    draw_text_beside(drawing, stage, context.mouse.at, origin, !warning.empty() ? warning : measured + why,
                     !warning.empty());
  } else if (context.hovered_row) {
    const Pixel token = token_frame(stage.camera, context.shown()[*context.hovered_row]).middle();
    draw_text_beside(drawing, stage, token, origin, why, false);
  }
}

}  // namespace areacast::render
