// What the desk shows on the map.
#include <fmt/format.h>

#include "geometry/lines.hpp"
#include "render/scene/core/theme.hpp"
#include "render/scene/map/map_marks.hpp"
#include "render/scene/map/side_view.hpp"
#include "render/window/tools/map_editor.hpp"
#include "sim/rules/queries/perception.hpp"

namespace areacast::render {
namespace {

void draw_guide(Drawing& drawing, const Polyline& line, bool blocked = false) {
  drawing.add(mark::Lines{{line}, {theme::ink.faded(0.8), 5}});
  drawing.add(mark::Lines{{line}, {blocked ? theme::safe : theme::accent, 2.5, blocked ? 6.0 : 0.0}});
  for (const Pixel& end : {line.front(), line.back()})
    drawing.add(mark::Disc{end, 4, theme::white, {theme::ink, 1.5}});
}

/// Better places are larger and brighter.
void draw_heat(Drawing& drawing, const Stage& stage, const HeatMap& heat, const std::optional<Plan>& user) {
  std::array bands{mark::Tiles{{}, theme::teams[4].faded(0.45)}, mark::Tiles{{}, theme::teams[0].faded(0.7)},
                   mark::Tiles{{}, theme::zone}, mark::Tiles{{}, theme::ink}};
  const auto add = [&](const Pixel& at, double score) {
    const double share = score / heat.best;
    const std::size_t band = share > 0.98 ? 3 : share > 0.75 ? 2 : share > 0.4 ? 1 : 0;
    if (!stage.camera.frame.contains(at)) return;
    bands[band].pieces.push_back(
        Frame{at, at}
            .grown(std::max(1.0, stage.camera.cell * 0.03 * static_cast<double>(band + 1)))
            .corners());
  };
  for (const HeatMap::Spot& spot : heat.spots) {
    if (stage.map().grid.extent().contains(plan(spot.at))) add(stage.camera(plan(spot.at)), spot.score);
  }
  for (const HeatMap::Ray& ray : heat.rays) {
    const Pixel path = plan(heading_direction(ray.heading)).cast<double>().normalized();
    if (user) add(stage.camera(*user) + path * stage.camera.cell * 2.5, ray.score);
  }
  for (mark::Tiles& band : bands) drawing.add(std::move(band));
}

/// Words beside the pointer, within the map's frame, and on the side of it away from `avoid`.
void draw_tip(Drawing& drawing, Stage& stage, const Pixel& at, const std::optional<Pixel>& avoid,
              std::string words, bool warns) {
  if (words.empty()) return;
  mark::Text text{.at = at + Pixel{18, 22},
                  .text = std::move(words),
                  .size = 14,
                  .colour = warns ? theme::ink : theme::text,
                  .plate = warns ? theme::warning : theme::page,
                  .width = 340,
                  .lines = 5};
  const Pixel size = stage.medium.measure(text);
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

}  // namespace

Drawing MapEditor::backdrop(const Camera& view, bool for_players) const {
  Drawing drawing{view.frame.high};
  Stage stage{document.now(), view, storey(), *medium_, for_players};
  drawing.add(mark::Rectangle{view.frame, theme::page});
  draw_walls(drawing, stage, draw_floor(drawing, stage));
  return drawing;
}

void MapEditor::draw_pieces(Drawing& drawing, Stage& stage) {
  const bool hidden = stage.for_players && showing_ && showing_->played.step.use() != nullptr &&
                      showing_->played.step.use()->by &&
                      shown()[*showing_->played.step.use()->by].character->hidden &&
                      (showing_->kind == ShownStep::Kind::preview ||
                       (showing_->played.outcome.area && showing_->played.outcome.area->source));
  const AreaFigure* figure = showing_ && showing_->figure && !hidden ? &*showing_->figure : nullptr;
  const std::span<const Badge> badges = showing_ && !hidden ? showing_->badges : std::span<const Badge>{};
  draw_zones(drawing, stage, figure != nullptr ? showing_->played.outcome.casting : nullptr, Detail::quick,
             zones_);
  if (figure != nullptr) {
    draw_area_fill(drawing, stage, *figure);
    draw_area_outline(drawing, stage, *figure);
  }
  if (!stage.for_players && selected && tool_ == Tool::sight) draw_sight(drawing, stage);
  if (!stage.for_players && selected && stage.shows(shown()[*selected])) {
    if (tool_ == Tool::cast) draw_range(drawing, stage);
    const Frame frame = token_frame(camera, shown()[*selected]).grown(shown().acting() == selected ? 8 : 5);
    drawing.add(mark::Disc{frame.middle(), frame.size().x() / 2, theme::ink, {theme::ink, 5}});
    drawing.add(mark::Disc{frame.middle(), frame.size().x() / 2, {}, {theme::white, 2.5}});
  }
  if (is_advised() && !stage.for_players) {
    draw_heat(drawing, stage, advice_->heat,
              selected ? std::optional{plan(shown()[*selected].body->anchor)} : std::nullopt);
  }
  draw_tokens(drawing, stage);
  draw_badges(drawing, stage, badges);
  if (tool_ == Tool::sight && selected && !stage.for_players) draw_badges(drawing, stage, unseen_);
  if (figure != nullptr) draw_origin(drawing, stage, *figure);
  draw_token_names(drawing, stage, badges);
  draw_zone_labels(drawing, stage);
  draw_wall_labels(drawing, stage);
}

void MapEditor::draw_sight(Drawing& drawing, const Stage& stage) {
  const Rect whole = stage.map().grid.extent();
  const std::string source =
      fmt::format("{} {} {}", document.revision(), static_cast<int>(*selected), trial_ ? trial_->line : "");
  if (std::exchange(sight_.source, source) != source) {
    sight_.contours = field_of_view(shown(), *selected, whole);
    unseen_.clear();
    for (const TokenId other : shown().present()) {
      if (other != selected && !sees(shown(), *selected, other))
        unseen_.push_back({other, Badge::Kind::shielded, "not seen"});
    }
  }
  std::vector<Polyline> rings = on_page(camera, sight_.contours);
  rings.push_back(camera(whole).corners());
  drawing.add(mark::Polygon{std::move(rings), theme::page.faded(0.68)});
}

void MapEditor::draw_range(Drawing& drawing, const Stage& stage) {
  const Range range = aiming.feature ? aiming.feature->range : Range{};
  if (range.kind != Range::Kind::length && range.kind != Range::Kind::reach) return;
  const Length length = range.kind == Range::Kind::reach ? shown()[*selected].character->reach : range.length;
  const std::string source =
      fmt::format("{} {} {}", document.revision(), static_cast<int>(*selected), length.steps);
  if (std::exchange(range_.source, source) != source)
    range_.contours = range_ring(stage.encounter, *selected, length);
  drawing.add(mark::Polygon{on_page(camera, range_.contours), {}, {theme::ink.faded(0.5), 3.5}});
  drawing.add(mark::Polygon{on_page(camera, range_.contours), {}, {theme::safe, 1.8, 8}});
}

std::string MapEditor::draw_tool(Drawing& drawing, const Stage& stage) const {
  const Encounter& now = document.now();
  const auto distance_text = [&](const Plan& from, const Plan& to) {
    return now.map->scale.text(measure(raised(to - from, 0), now.rules->measures.ruler()));
  };
  if (trial_ && trial_->played.outcome.refusal) return refusal_text(*trial_->played.outcome.refusal, now);
  if (trial_ && drag_ && drag_->token) {
    const Plan from = plan(now[*drag_->token].foot);
    const Plan to = plan(shown()[*drag_->token].foot);
    drawing.line(camera(from), camera(to), {theme::accent, 2.5, 6});
    return distance_text(from, to);
  }
  if (tool_ == Tool::ruler && !corners_.empty()) {
    const Plan to = snapped(now.map->grid, pointer().spot, snap == Snap::grid ? Snap::centres : snap);
    const Coord z = storey().bottom + half_cell;
    const auto blockage = first_blockage(now.board, raised(corners_[0], z), raised(to, z));
    draw_guide(drawing, camera(corners_[0], to), blockage.has_value());
    return distance_text(corners_[0], to) +
           (blockage ? ", through " + obstruction_text(blockage->by, now) : "");
  }
  if (tool_ == Tool::draw) {
    std::vector<Plan> corners = corners_;
    corners.push_back(drawing_spot());
    draw_guide(drawing, camera(corners));
    if (building == WallKind::solid && corners.size() == 2) {
      drawing.add(
          mark::Polygon{{camera(Rect::between(corners[0], corners[1])).corners()}, theme::accent.faded(0.3)});
    }
    return corners_.empty() ? ""
                            : now.map->scale.text(
                                  measure(raised(corners.back() - corners_.back(), 0), Diagonals::euclidean));
  }
  if (tool_ == Tool::align && drag_) {
    const Frame box = camera(Rect::between(drag_->spot, camera.spot(pixel_)));
    for (int line = 0; line <= cells_dragged; ++line) {
      const Pixel at = box.low + box.size() * line / cells_dragged;
      drawing.line({at.x(), box.low.y()}, {at.x(), box.high.y()}, {theme::accent, 1.5});
      drawing.line({box.low.x(), at.y()}, {box.high.x(), at.y()}, {theme::accent, 1.5});
    }
  }
  if (tool_ == Tool::cast && !pinned && showing_ && showing_->figure &&
      showing_->played.outcome.area->placement.moved_by) {
    return "It is stopped short by " +
           obstruction_text(*showing_->played.outcome.area->placement.moved_by, now);
  }
  if (tool_ == Tool::cast && aiming.is_wall() && (!showing_ || !showing_->figure)) {
    for (std::size_t i = 0; i < aiming.pins.size(); ++i) {
      const bool is_last = i + 1 == aiming.pins.size();
      draw_guide(drawing, camera(aiming.pins[i], is_last ? snapped(now.map->grid, pointer().spot, snap)
                                                         : aiming.pins[i + 1]));
    }
  }
  if (const auto wall = tool_ == Tool::erase && !pointer().token
                            ? obstruction_at(stage, pointer().spot, false)
                            : std::nullopt) {
    draw_highlight(drawing, stage, *wall, theme::harm);
  }
  return {};
}

std::string MapEditor::draw_hover(Drawing& drawing, const Stage& stage) const {
  const bool points =
      over_map_ && !drag_ && !cast_from_ && (tool_ == Tool::select || tool_ == Tool::sight || pinned);
  if (!points && !listed) return {};
  const Encounter& now = document.now();
  const Pointer at = pointer();
  const std::optional<TokenId> token = listed ? listed : at.token;
  if (const auto door = token || pinned ? std::nullopt : obstruction_at(stage, at.spot, true)) {
    draw_highlight(drawing, stage, *door, theme::accent);
    return fmt::format("Click to {} {}", now.board.is_open(*door) ? "close" : "open",
                       obstruction_text(*door, now));
  }
  if (showing_ && showing_->figure) {
    const PlacedArea& area = *showing_->played.outcome.area;
    const Cell cell = now.map->grid.cell_at(at.spot);
    const Explanation why = token ? explain(now, area, *token) : explain(now, area, cell, showing_->layer);
    const bool stopped =
        std::ranges::any_of(why.traces, [](const Trace& trace) { return trace.stopped_at.has_value(); });
    if ((pinned && !is_advised()) || stopped || (token && !why.traces.empty())) {
      draw_traces(drawing, stage, why.traces);
      return why.text;
    }
  }
  if (!token) return {};
  const Frame frame = token_frame(camera, now[*token]);
  if (listed && stage.shows(now[*token]))
    drawing.add(mark::Disc{frame.middle(), frame.size().x() / 2 + 5, {}, {theme::accent, 3}});
  if (listed) return {};
  return selected && selected != token ? sight_text(now, *selected, *token) : "";
}

Drawing MapEditor::overlay() {
  Drawing drawing{camera.frame.high};
  drawing.marks.reserve(64 + 8 * shown().tokens.size());
  Stage here = stage();
  if (tool_ == Tool::align && !drag_) draw_grid(drawing, here, theme::accent);
  draw_pieces(drawing, here);
  const std::string measured = over_map_ ? draw_tool(drawing, here) : "";
  const std::string why = draw_hover(drawing, here);
  std::string warning = notice;
  if (warning.empty() && showing_ && showing_->kind != ShownStep::Kind::played) warning = showing_->refusal;
  std::optional<Pixel> origin;  // the lines that are traced come from there
  if (!why.empty() && showing_ && showing_->figure)
    origin = camera(plan(showing_->played.outcome.area->area().origin));
  if (!over_map_ && listed) {
    draw_tip(drawing, here, token_frame(camera, shown()[*listed]).middle(), origin, why, false);
  } else if (over_map_) {
    draw_tip(drawing, here, pixel_, origin, !warning.empty() ? warning : measured + why, !warning.empty());
  }
  const Frame outer{camera.frame.low - Pixel::Constant(names_margin), camera.frame.high};
  drawing.add(mark::Rectangle{{outer.low, {outer.high.x(), camera.frame.low.y()}}, theme::page});
  drawing.add(mark::Rectangle{{outer.low, {camera.frame.low.x(), outer.high.y()}}, theme::page});
  draw_cell_names(drawing, here, names_margin);
  return drawing;
}

Drawing MapEditor::players_overlay(const Camera& view) {
  Drawing drawing{view.frame.high};
  Stage theirs{shown(), view, storey(), *medium_, true};
  draw_pieces(drawing, theirs);
  return drawing;
}

Drawing MapEditor::side_view(const Frame& frame) const {
  Drawing drawing{frame.high};
  if (!showing_ || !showing_->figure) return drawing;
  const Encounter& now = document.now();
  const PlacedArea& area = *showing_->played.outcome.area;
  const step::Use& use = *showing_->played.step.use();
  const Point origin = area.area().origin;
  // Toward the token in question, or along the area's axis, or from its user.
  Plan direction = Plan::Zero();
  if (const auto token = listed ? listed : pinned && over_map_ ? pointer().token : std::nullopt) {
    direction = plan(Point{now[*token].body->anchor - origin});
  } else if (area.spec.turns()) {
    direction = plan(area.placement.direction);
  } else if (use.by) {
    direction = plan(Point{origin - now[*use.by].body->anchor});
  }
  if (direction.isZero()) direction = {1, 0};
  if (direction.x() < 0) direction = -direction;
  draw_side_view(drawing, stage(), area, direction.cast<double>(), showing_->badges, frame);
  return drawing;
}

}  // namespace areacast::render
