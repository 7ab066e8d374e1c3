// What the cast tool shows: its hint, the range, the heat map and the path of a wall.
#include <fmt/format.h>

#include "render/scene/core/theme.hpp"
#include "render/scene/map/why_marks.hpp"
#include "render/window/tools/casting/cast_tool.hpp"
#include "render/window/tools/editor/guides.hpp"

namespace areacast::render {

std::string CastTool::hint() const {
  const char* dots = is_at_best_place() && best_->search.heat().best > 0 ? "; larger dots score more" : "";
  if (aiming.area() == nullptr && aiming.feature->wall)
    return "Click one end of the wall, and then the other.";
  if (is_searching() && best_->search.places().empty()) return "Looking for the best place… Esc gives up.";
  if (aiming.is_wall() && !is_at_best_place())
    return aiming.clicked_points.empty() ? "Click where the wall starts."
                                         : "Click where the wall ends, or Shift-click to make a corner.";
  if (aiming.area() == nullptr) return "Click a target. Shift-click to take several, and then press Enter.";
  if (aiming.area()->copies > 1 && !is_at_best_place()) {
    return fmt::format("Click point {} of up to {}. Click a point twice to stop there and roll.",
                       aiming.clicked_points.size() + 1, aiming.area()->copies);
  }
  if (is_at_best_place() && best_->search.places().size() == 1) {
    return fmt::format("This is the best place{}. Click to roll, or right-click to let go.", dots);
  }
  if (is_at_best_place()) {
    return fmt::format(
        "Place {} of the best {}{}. Press 0 for the next, click to roll, or "
        "right-click to let go.",
        best_->chosen + 1, best_->search.places().size(), dots);
  }
  return pinned_ ? "Point at a token or a cell to see why. Click to roll, or right-click to let go."
                 : "Click to roll, or press 0 for the best place. Right-click pins the area, Page Up "
                   "raises it, and Esc puts it away.";
}

Hover CastTool::hover() const {
  if (!pinned_) return Hover::nothing;
  return is_at_best_place() ? Hover::best_place : Hover::pinned_area;
}

void CastTool::draw(Drawing& drawing, Stage& stage, DrawPass pass) {
  const std::optional<TokenId> user = context_.selected;
  if (pass == DrawPass::over_areas && user && stage.shows(stage.encounter[*user]))
    draw_range(drawing, stage, *user);
  if (pass == DrawPass::under_tokens && is_at_best_place()) {
    draw_heat_map(drawing, stage, best_->search.heat(),
                  user ? std::optional{plan(stage.encounter[*user].body->anchor)} : std::nullopt);
  }
}

void CastTool::draw_range(Drawing& drawing, const Stage& stage, TokenId user) {
  const Range range = aiming.feature ? aiming.feature->range : Range{};
  if (range.kind != Range::Kind::length && range.kind != Range::Kind::reach) return;
  const Length length =
      range.kind == Range::Kind::reach ? stage.encounter[user].character->reach : range.length;
  const std::string key =
      fmt::format("{} {} {}", context_.document.revision(), std::to_underlying(user), length.steps);
  if (std::exchange(range_ring_key_, key) != key) range_ring_ = range_ring(stage.encounter, user, length);
  drawing.add(mark::Polygon{on_page(stage.camera, range_ring_), {}, {theme::ink.faded(0.5), 3.5}});
  drawing.add(mark::Polygon{on_page(stage.camera, range_ring_), {}, {theme::safe, 1.8, 8}});
}

std::string CastTool::draw_at_pointer(Drawing& drawing, const Stage& stage) const {
  const PlacedArea* area = context_.shown_area();
  if (area != nullptr && !pinned_ && area->placement.moved_by)
    return "It is stopped short by " + obstruction_text(*area->placement.moved_by, stage.encounter);
  if (area == nullptr && aiming.is_wall()) {
    const std::vector<Plan>& path = aiming.clicked_points;
    for (std::size_t i = 0; i < path.size(); ++i)
      draw_guide(drawing,
                 stage.camera(path[i], i + 1 == path.size() ? context_.snapped_pointer() : path[i + 1]));
  }
  return {};
}

}  // namespace areacast::render
