#include "render/window/tools/map_tools/draw_tool.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "render/scene/core/theme.hpp"
#include "render/window/tools/document/step_yaml.hpp"
#include "render/window/tools/editor/guides.hpp"

namespace areacast::render {
namespace {

const char* wall_kind_keys(WallKind kind) {
  switch (kind) {
    case WallKind::wall:
    case WallKind::solid: return "";
    case WallKind::door: return ", kind: door";
    case WallKind::window: return ", kind: window";
    case WallKind::curtain: return ", kind: curtain";
    case WallKind::half_cover: return ", cover: half";
  }
  std::unreachable();
}

}  // namespace

std::string DrawTool::hint() const {
  return kind == WallKind::solid ? "Drag a box, or click each corner and press Enter."
                                 : "Drag from end to end, or click each corner. Right-click ends a wall.";
}

void DrawTool::release(const Drag& drag) {
  if (!drag.moved || corners_.empty()) return;
  add_corner();
  confirm();
}

bool DrawTool::right_click() {
  if (corners_.empty()) return false;
  confirm();
  return true;
}

void DrawTool::confirm() {
  if (kind == WallKind::solid && corners_.size() > 1) context_.add_step(step_line());
  corners_.clear();
}

Plan DrawTool::next_corner() const {
  return joint_at(context_.stage(), context_.pointer().spot)
      .value_or(context_.snapped_pointer(Snap::corners));
}

void DrawTool::add_corner() {
  const Plan spot = next_corner();
  if (!corners_.empty() && (spot == corners_.back() || spot == corners_.front())) {
    confirm();
    return;
  }
  corners_.push_back(spot);
  if (kind == WallKind::solid || corners_.size() < 2) return;
  context_.add_step(step_line());
  corners_.clear();
  if (kind == WallKind::wall) corners_ = {spot};
}

std::string DrawTool::step_line() const {
  const Encounter& now = context_.document.now();
  const bool solid = kind == WallKind::solid;
  const bool is_box = solid && corners_.size() == 2;
  const Plan& a = corners_.front();
  const Plan& b = corners_.back();
  std::vector<std::string> points;
  for (const Plan& corner : is_box ? std::vector<Plan>{a, {b.x(), a.y()}, b, {a.x(), b.y()}} : corners_)
    points.push_back(spot_yaml(corner, now));
  std::string keys = fmt::format("points: [{}]{}", fmt::join(points, ", "), wall_kind_keys(kind));
  const Storey storey = context_.storey();
  const Coord top = height.steps > 0 ? storey.bottom + height.steps : storey.top;
  if (storey.bottom > 0) keys += ", bottom: " + feet_yaml(storey.bottom, now.map->scale);
  if (top != unlimited_height) keys += ", top: " + feet_yaml(top, now.map->scale);
  return fmt::format("draw: {{{}: {{{}}}}}", solid ? "solid" : "wall", keys);
}

std::string DrawTool::draw_at_pointer(Drawing& drawing, const Stage& stage) const {
  std::vector<Plan> corners = corners_;
  corners.push_back(next_corner());
  draw_guide(drawing, stage.camera(corners));
  if (kind == WallKind::solid && corners.size() == 2) {
    drawing.add(mark::Polygon{{stage.camera(Rect::between(corners[0], corners[1])).corners()},
                              theme::accent.faded(0.3)});
  }
  if (corners_.empty()) return {};
  return stage.map().scale.text(measure(raised(corners.back() - corners_.back(), 0), Diagonals::euclidean));
}

}  // namespace areacast::render
