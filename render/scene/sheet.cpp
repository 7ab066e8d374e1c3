#include "render/scene/sheet.hpp"

#include <fmt/format.h>
#include <utility>

#include "render/scene/core/theme.hpp"
#include "render/scene/map/legend.hpp"
#include "render/scene/map/token_marks.hpp"

namespace areacast::render {
namespace {

constexpr double border = 24;
constexpr double margin = 24;  // for the names of cells
constexpr double panel_width = 310;

const PlacedArea* area_of(const Played* played) {
  return played != nullptr && played->outcome.area ? &*played->outcome.area : nullptr;
}

/// The tokens that a step is about.
std::vector<TokenId> tokens_involved(const Played* played) {
  std::vector<TokenId> involved;
  if (played == nullptr) return involved;
  if (const step::Use* use = played->step.use(); use != nullptr && use->by) involved.push_back(*use->by);
  if (const auto* sight = std::get_if<step::Sight>(&played->step.kind)) involved = {sight->from, sight->to};
  for (const Result& result : played->outcome.results) involved.push_back(result.token);
  return involved;
}

Storey storey_for(const Encounter& encounter, const Played* played) {
  const BattleMap& map = *encounter.map;
  if (map.storey_is_pinned) return map.storeys[*map.shown_storey];
  if (const PlacedArea* area = area_of(played)) return storey_at(map, area->layer().centre());
  std::vector<TokenId> involved = tokens_involved(played);
  if (involved.empty() && map.shown_storey) return map.storeys[*map.shown_storey];
  if (involved.empty()) involved = encounter.present();
  return storey_at(map, involved.empty() ? 0 : encounter[involved.front()].body->anchor.z());
}

/// The whole map, unless its cells would be too small to read and there is a step to close in on.
Rect view_for(const Encounter& encounter, const Played* played, bool whole_map) {
  Rect map = encounter.map->grid.extent();
  const Plan comfortable = Plan{34, 26} * cell_steps;
  std::optional<Rect> action;
  const auto take = [&](const Rect& rect) { action = action.value_or(rect).joined(rect); };
  for (const TokenId id : tokens_involved(played)) take(plan(encounter[id].body->box));
  if (const PlacedArea* area = area_of(played)) {
    take(plan(bounds_of(area->area().shape)));
    take(Rect::around(plan(area->placement.asked), 0));
  }
  if (whole_map || !action || (map.high.array() <= comfortable.array() + 6 * cell_steps).all()) return map;
  const Rect wanted = Rect{map.nearest(action->low), map.nearest(action->high)}.grown(2 * cell_steps);
  const Plan size = (wanted.high - wanted.low).cwiseMax(comfortable * 4 / 5).cwiseMin(map.high);
  const Plan low = ((wanted.low + wanted.high - size) / 2).cwiseMin(map.high - size).cwiseMax(0);
  return {low / cell_steps * cell_steps,
          map.nearest((low + size + Plan::Constant(cell_steps - 1)) / cell_steps * cell_steps)};
}

Camera camera_for(const Rect& view, const Pixel& corner) {
  const Pixel cells = (view.high - view.low).cast<double>().cwiseMax(1) / cell_steps;
  const auto fitting = [&](const Pixel& room) { return room.cwiseQuotient(cells).minCoeff(); };
  // A large map gets a larger page before its cells shrink past reading.
  double cell = std::clamp(fitting({1120, 860}), std::min(22.0, fitting({2000, 1600})), 84.0);
  if (cell > 4) cell = std::floor(cell);
  return {Frame::sized(corner, (cells * cell).array().ceil()),
          corner - view.low.cast<double>() * cell / cell_steps, cell};
}

std::vector<Badge> badges_for(const Encounter& encounter, const Played* played) {
  const step::Use* use = played != nullptr ? played->step.use() : nullptr;
  if (use == nullptr || played->outcome.refusal) return {};
  std::vector<Odds> odds;
  if (std::holds_alternative<step::Preview>(played->step.kind)) {
    for (const Result& result : played->outcome.results)
      odds.push_back(odds_of(encounter, *use, played->outcome, result));
  }
  return badges_of(encounter, *use, played->outcome, odds);
}

/// The line of a `sight` step, a walk, or lines from a user to the targets that it names.
void draw_links(Drawing& drawing, const Stage& stage, const Played& played) {
  const auto link = [&](const Polyline& line, bool broken) {
    drawing.add(mark::Lines{{line}, {theme::ink.faded(0.7), 4.5}});
    drawing.add(mark::Lines{{line}, {broken ? theme::safe : theme::accent, 2, broken ? 5.0 : 0.0}});
  };
  if (played.outcome.path && !stage.for_players) {
    Polyline line;
    for (const Point& point : played.outcome.path->points) line.push_back(stage.camera(plan(point)));
    link(line, false);
  }
  const std::vector<TokenId> involved = tokens_involved(&played);
  const step::Use* use = played.step.use();
  if (played.outcome.area || (!played.outcome.sight && (use == nullptr || !use->by))) return;
  for (std::size_t i = 1; i < involved.size(); ++i) {
    const Token& from = stage.encounter[involved.front()];
    const Token& to = stage.encounter[involved[i]];
    if (!stage.shows(from) || !stage.shows(to)) continue;
    link(stage.camera(plan(from.body->anchor), plan(to.body->anchor)),
         played.outcome.sight && !played.outcome.sight->visible);
  }
}

/// Returns the bottom of the legend.
double draw_map(Drawing& drawing, Stage& stage, const Played* played, double legend_width) {
  LegendContents legend;
  ZoneFigures zones;
  std::optional<AreaFigure> figure;
  if (const PlacedArea* area = area_of(played)) {
    legend.area = &figure.emplace(figure_of(*area, stage.map().grid, layer_on(stage, *area), Detail::fine));
  }
  const std::vector<Badge> badges = badges_for(stage.encounter, played);

  legend.on_art = draw_floor(drawing, stage);
  legend.zones = draw_zones(drawing, stage, figure ? played->outcome.casting : nullptr, Detail::fine, zones);
  if (figure) draw_area_fill(drawing, stage, *figure);
  if (figure) draw_area_outline(drawing, stage, *figure);
  legend.walls = draw_walls(drawing, stage, legend.on_art);
  if (played != nullptr) draw_links(drawing, stage, *played);
  draw_tokens(drawing, stage);
  draw_badges(drawing, stage, badges);
  if (figure) draw_origin(drawing, stage, *figure);
  draw_token_names(drawing, stage, badges);
  draw_zone_labels(drawing, stage);
  draw_wall_labels(drawing, stage);
  drawing.add(mark::Clip{});
  draw_cell_names(drawing, stage, margin);

  const Pixel corner{stage.camera.frame.low.x(), stage.camera.frame.high.y() + 16};
  return corner.y() + draw_legend(drawing, stage, legend, corner, legend_width);
}

/// Keeps a number on one line with the word that it counts.
std::string unbroken(std::string text) {
  for (const std::string_view word : {" damage", " hp", " ft"}) {
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at))
      text.replace(at, 1, "\u00A0");
  }
  return text;
}

/// Lists as many lines as fit in `room`, and returns their bottom.
double draw_results(Drawing& drawing, const Stage& stage, std::span<const LogLine> lines, const Frame& room) {
  double y = room.low.y();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const LogLine& line = lines[i];
    const double x = room.low.x() + (line.subject.empty() ? 0 : 38);
    const double top = y + (line.subject.empty() ? 0 : 18);
    const mark::Text words{.at = {x, top},
                           .text = unbroken(line.text),
                           .size = 13,
                           .colour = tone_colour(line.tone),
                           .width = room.high.x() - x,
                           .lines = 6};
    const double bottom = top + stage.backend.measure(words).y();
    if (bottom > room.high.y() - (i + 1 < lines.size() ? 24 : 0)) {
      drawing.add(
          mark::Text{{room.low.x(), y}, fmt::format("and {} more", lines.size() - i), 13, theme::quiet});
      return y + 18;
    }
    drawing.add(words);
    if (!line.subject.empty()) {
      drawing.add(mark::Text{.at = {x, y},
                             .text = line.subject,
                             .size = 14,
                             .colour = theme::text,
                             .bold = true,
                             .width = words.width});
      const auto is_subject = [&](const Token& token) { return token.name() == line.subject; };
      const std::vector<Token>& tokens = stage.encounter.tokens;
      if (std::ranges::count_if(tokens, is_subject) == 1) {
        const Token& token = *std::ranges::find_if(tokens, is_subject);
        draw_token_face(drawing, token, stage.colour_of(token), {room.low.x() + 14, y + 17}, 14);
      }
    }
    y = bottom + 12;
  }
  return y;
}

}  // namespace

Colour tone_colour(LogLine::Tone tone) {
  switch (tone) {
    case LogLine::Tone::harm: return theme::harm;
    case LogLine::Tone::safe: return theme::safe;
    case LogLine::Tone::aside: return theme::quiet;
    case LogLine::Tone::refusal: return theme::warning;
    case LogLine::Tone::heading:
    case LogLine::Tone::plain: return theme::text;
  }
  std::unreachable();
}

Drawing sheet_of(const Encounter& after, const Played* played, const SheetOptions& options,
                 PaintBackend& backend) {
  const Storey storey = options.storey ? *options.storey : storey_for(after, played);
  const Rect view = options.view ? *options.view : view_for(after, played, options.whole_map);
  std::vector<LogLine> lines;
  if (played != nullptr && !options.for_players) lines = narrate(*played, after);
  std::string heading;
  if (!lines.empty() && lines.front().tone == LogLine::Tone::heading) {
    heading = lines.front().text;
    lines.erase(lines.begin());
  }
  const auto names_token = [](const LogLine& line) { return !line.subject.empty(); };
  if (lines.size() <= 3 && std::ranges::none_of(lines, names_token)) {
    for (const LogLine& line : std::exchange(lines, {})) heading += "  ·  " + line.text;
  }
  if (!storey.name.empty()) heading += (heading.empty() ? "" : "  ·  ") + storey.name;

  const double map_right = border + margin + camera_for(view, {0, 0}).frame.high.x();
  const double right = std::max(560.0, map_right + (lines.empty() ? 0 : border + panel_width));
  Drawing drawing;
  drawing.add(mark::Rectangle{});  // the page, whose size is not yet known
  double y = border - 4;
  for (mark::Text text : {mark::Text{.text = options.title, .size = 22, .colour = theme::text, .bold = true},
                          mark::Text{.text = heading, .size = 15, .colour = theme::accent, .lines = 4}}) {
    if (text.text.empty()) continue;
    text.at = {border + margin, y};
    text.width = right - text.at.x();
    y += std::ceil(backend.measure(text).y()) + 4;
    drawing.add(std::move(text));
  }

  Stage stage{after, camera_for(view, {border + margin, y + margin}), storey, backend, options.for_players};
  const Frame frame = stage.camera.frame;
  const double legend_right = lines.empty() || frame.size().y() >= 600 ? right : map_right;
  double bottom = draw_map(drawing, stage, played, legend_right - frame.low.x());
  const Frame panel{{right - panel_width, frame.low.y()},
                    {right, frame.low.y() + std::max(600.0, frame.size().y())}};
  bottom = std::max(bottom, lines.empty() ? 0 : draw_results(drawing, stage, lines, panel));
  drawing.size = Pixel{right + border, bottom + border / 2}.array().ceil();
  drawing.marks.front() = mark::Rectangle{{{0, 0}, drawing.size}, theme::page};
  return drawing;
}

}  // namespace areacast::render
