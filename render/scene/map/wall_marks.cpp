// Walls, doors, windows and solids.
#include <fmt/format.h>

#include <map>
#include <utility>

#include "geometry/core/polygon.hpp"
#include "render/scene/core/theme.hpp"
#include "render/scene/map/map_marks.hpp"

namespace areacast::render {
namespace {

struct WallStyle {
  const char* name;
  Colour colour;
  double weight;  ///< line width, relative to a plain wall's
  bool dashed;
};

WallStyle style_of(WallLook look) {
  switch (look) {
    case WallLook::wall: return {"wall", theme::wall, 1, false};
    case WallLook::low_wall: return {"low wall", theme::low_wall, 0.8, false};
    case WallLook::overhead: return {"overhead", theme::low_wall, 0.4, true};
    case WallLook::partial_cover: return {"partial cover", theme::low_wall, 0.7, true};
    case WallLook::terrain: return {"terrain or one-way", theme::terrain, 0.6, true};
    case WallLook::door: return {"door", theme::door, 1.25, false};
    case WallLook::secret_door: return {"secret door", theme::door, 1, true};
    case WallLook::window: return {"window", theme::window, 0.9, false};
    case WallLook::curtain: return {"curtain", theme::curtain, 0.7, true};
    case WallLook::conjured: return {"conjured wall", theme::zone, 1.5, false};
  }
  std::unreachable();
}

double wall_width(double cell, bool on_art) { return std::clamp(cell * (on_art ? 0.05 : 0.11), 1.0, 9.0); }

template <class Wanted, class Visit>
void each_seen(const Stage& stage, Wanted&& wanted, Visit&& visit) {
  const Rect seen = stage.camera.seen().grown(half_cell);
  for (const ObstructionId id : stage.encounter.board.ids()) {
    const Obstruction& obstruction = stage.encounter.board[id];
    if (wanted(obstruction) && stage.shows(id) && bounds_of(obstruction.points).meets(seen))
      visit(id, obstruction);
  }
}

/// An open door is drawn ajar on its hinge, and anything else that is open as two stubs.
std::vector<Polyline> opened(const Polyline& line, WallLook look) {
  const Pixel along = line.back() - line.front();
  if (look != WallLook::door && look != WallLook::secret_door) {
    return {{line.front(), line.front() + along * 0.15}, {line.back(), line.back() - along * 0.15}};
  }
  return {{line.front(), line.front() + along * 0.3 + Pixel{along.y(), -along.x()} * 0.6}};
}

Colour solid_fill(WallLook look, bool on_art) {
  if (look == WallLook::wall) return theme::solid.faded(0.35);
  const Colour colour = style_of(look).colour;
  return colour.faded(look == WallLook::low_wall && !on_art ? 0.6 : 0.2);
}

std::string height_text(const Stage& stage, const Obstruction& obstruction, WallLook look) {
  const auto above_floor = [&](Coord z) { return stage.map().scale.text({z - stage.storey.bottom}); };
  if (look == WallLook::low_wall) return above_floor(obstruction.top) + " high";
  if (look == WallLook::overhead) return above_floor(obstruction.bottom) + " up";
  return {};
}

}  // namespace

WallLook look_of(const Stage& stage, ObstructionId id) {
  const Obstruction& obstruction = stage.encounter.board[id];
  if (stage.encounter.zone_with(id) != nullptr) return WallLook::conjured;
  const bool secret = stage.encounter.label(id).secret;
  if (secret && stage.for_players && !stage.encounter.board.is_open(id)) return WallLook::wall;
  if (secret && !stage.for_players) return WallLook::secret_door;
  if (obstruction.kind == ObstructionKind::door) return WallLook::door;
  if (obstruction.kind == ObstructionKind::window) return WallLook::window;
  if (obstruction.kind == ObstructionKind::curtain) return WallLook::curtain;
  if (obstruction.limited.any() || obstruction.one_way != OneWay::no) return WallLook::terrain;
  if (!obstruction.stops.has(Sense::effect)) return WallLook::partial_cover;
  if (obstruction.bottom >= stage.storey.bottom + cell_steps) return WallLook::overhead;
  const bool to_ceiling =
      obstruction.top == unlimited_height || obstruction.top >= stage.storey.top - half_cell;
  return to_ceiling ? WallLook::wall : WallLook::low_wall;
}

const char* wall_look_name(WallLook look) { return style_of(look).name; }

void draw_wall_lines(Drawing& drawing, std::vector<Polyline> lines, WallLook look, double cell, bool on_art) {
  const WallStyle style = style_of(look);
  const bool plain = look == WallLook::wall;
  const double width = std::max(1.0, wall_width(cell, on_art && look < WallLook::door) * style.weight);
  const double dash = style.dashed ? 2.5 + width * 1.6 : 0;
  if (plain && !on_art) {
    drawing.add(mark::Lines{lines, {theme::ink.faded(0.1), width * 2.4}});
  } else {
    const double edge = std::clamp(cell * 0.05, 1.0, 2.2);
    drawing.add(
        mark::Lines{lines, {theme::ink.faded(0.85), width + edge, look == WallLook::secret_door ? 0 : dash}});
  }
  drawing.add(
      mark::Lines{std::move(lines), {plain && on_art ? theme::wall_on_art : style.colour, width, dash}});
}

std::vector<WallLook> draw_walls(Drawing& drawing, const Stage& stage, bool on_art) {
  std::map<WallLook, std::vector<Polyline>> by_look;
  std::vector<Polyline> rock;
  mark::Lines thresholds{{}, {theme::door, 1.5, 3}};
  const auto all = [](const Obstruction&) { return true; };
  each_seen(stage, all, [&](ObstructionId id, const Obstruction& obstruction) {
    const WallLook look = look_of(stage, id);
    Polyline line = stage.camera(obstruction.points);
    if (stage.encounter.board.is_open(id)) {
      for (Polyline& piece : opened(line, look)) by_look[look].push_back(std::move(piece));
      thresholds.lines.push_back(std::move(line));
      return;
    }
    if (obstruction.solid && look == WallLook::wall && !on_art) {
      line.push_back(line.front());
      rock.push_back(std::move(line));
      return;
    }
    if (obstruction.solid) {
      drawing.add(mark::Polygon{{line}, solid_fill(look, on_art)});
      line.push_back(line.front());
    }
    by_look[look].push_back(std::move(line));
  });
  drawing.add(std::move(thresholds));
  if (!rock.empty()) by_look.try_emplace(WallLook::wall);
  // Rock is filled over its own edges, so that no seam shows between two pieces.
  draw_wall_lines(drawing, rock, WallLook::wall, stage.camera.cell * 1.6, false);
  for (Polyline& piece : rock)
    drawing.add(mark::Polygon{{std::move(piece)}, theme::solid, {theme::solid, 1}});

  std::vector<WallLook> used;
  used.reserve(by_look.size());
  for (const auto& entry : by_look) used.push_back(entry.first);
  // What is lower goes under plain walls, and what opens goes over them.
  const auto openings = std::ranges::lower_bound(used, WallLook::door);
  std::vector<WallLook> order(std::make_reverse_iterator(openings), used.rend());
  order.insert(order.end(), openings, used.end());
  for (const WallLook look : order)
    draw_wall_lines(drawing, std::move(by_look[look]), look, stage.camera.cell, on_art);
  return used;
}

void draw_wall_labels(Drawing& drawing, Stage& stage) {
  constexpr double smallest_labelled_cell = 18;
  constexpr int most_heights = 24;  // an imported map may give every wall one
  if (stage.camera.cell < smallest_labelled_cell || stage.for_players) return;
  std::vector<std::pair<std::string, Frame>> ids;
  std::vector<std::pair<std::string, Frame>> heights;
  // Most walls have no label, and this runs for every frame.
  const auto is_special = [](const Obstruction& obstruction) {
    return obstruction.kind != ObstructionKind::wall || obstruction.bottom > 0 ||
           obstruction.top != unlimited_height;
  };
  each_seen(stage, is_special, [&](ObstructionId id, const Obstruction& obstruction) {
    const WallLook look = look_of(stage, id);
    if (look == WallLook::wall || look == WallLook::conjured) return;
    const std::size_t half = obstruction.points.size() / 2;
    const Pixel middle =
        obstruction.solid
            ? stage.camera(bounds_of(obstruction.points)).middle()
            : Pixel{(stage.camera(obstruction.points[half - 1]) + stage.camera(obstruction.points[half])) /
                    2};
    if (!stage.camera.frame.contains(middle)) return;
    const std::string& name = stage.encounter.label(id).id;
    if (look >= WallLook::door && !name.empty()) {
      const Frame frame = stage.camera(bounds_of(obstruction.points)).grown(4);
      stage.reserve(frame);
      ids.emplace_back(name, frame);
    } else if (std::string text = height_text(stage, obstruction, look); !text.empty()) {
      const bool straight = obstruction.points.size() == 2;
      heights.emplace_back(
          std::move(text),
          (straight ? stage.camera(bounds_of(obstruction.points)) : Frame{middle, middle}).grown(4));
    }
  });
  if (heights.size() <= most_heights) ids.insert(ids.end(), heights.begin(), heights.end());
  for (auto& [text, frame] : ids) {
    stage.label(drawing,
                {.text = std::move(text),
                 .size = 10,
                 .colour = theme::ink,
                 .plate = theme::floor.faded(0.88),
                 .width = 110},
                frame);
  }
}

}  // namespace areacast::render
