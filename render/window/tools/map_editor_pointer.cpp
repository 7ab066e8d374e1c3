// What each tool does with the pointer.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "render/window/tools/map_editor.hpp"
#include "render/window/tools/phrases.hpp"
#include "sim/files/maps/images/images.hpp"

namespace areacast::render {
namespace {

constexpr double drag_slack = 5;  // pixels that a click may slip
constexpr double largest_cell = 400;

/// `, elevation: 10`, or nothing on the ground.
std::string elevation_keys(Coord height, const Scale& scale) {
  return height == 0 ? "" : ", elevation: " + feet_phrase(height, scale);
}

}  // namespace

Pointer MapEditor::pointer() const {
  const Plan spot = camera.spot(pixel_);
  const Stage standing{document.now(), camera, storey(), *medium_};
  return {document.now().map->grid.extent().nearest(spot), token_at(standing, spot), storey().bottom, snap};
}

void MapEditor::move(const Pixel& pixel) {
  if (drag_ && (pixel - drag_->from).norm() > drag_slack && !drag_->moved) {
    drag_->moved = true;
    pixel_ = drag_->from;
  }
  if (drag_ && drag_->moved && !drag_->token && (tool_ == Tool::select || tool_ == Tool::sight))
    camera.corner += pixel - pixel_;
  if ((pixel - pixel_).norm() > drag_slack) notice.clear();
  if (cast_from_ && (pixel - *cast_from_).norm() > 3 * drag_slack) cast_from_.reset();
  pixel_ = pixel;
  over_map_ = true;
  if (!pinned) aim_ = pointer();
}

void MapEditor::zoom(double notches, const Pixel& pivot) {
  const double whole = Camera::fitting(document.now().map->grid.extent(), camera.frame, largest_cell).cell;
  camera.zoom_to(std::clamp(camera.cell * std::pow(1.2, notches), std::min(whole / 2, 20.0), largest_cell),
                 pivot);
}

void MapEditor::fit() {
  const Frame frame = camera.frame;
  camera = Camera::fitting(document.now().map->grid.extent(), frame.grown(-6), 90);
  camera.frame = frame;
}

std::optional<std::string> MapEditor::trial_line() const {
  const Encounter& now = document.now();
  const Grid& grid = now.map->grid;
  if (drag_ && drag_->moved && drag_->token) {
    const Token& token = now[*drag_->token];
    const Plan foot =
        snapped_foot(grid, plan(token.foot) + camera.spot(pixel_) - drag_->spot, token.body->size, snap);
    return fmt::format("place: {{token: {}, at: {}}}", token_phrase(*drag_->token, now),
                       foot_phrase(foot, token.body->size, now));
  }
  if (!over_map_) return std::nullopt;
  if (tool_ == Tool::shift) {
    return fmt::format("shift: {{{}, at: {}}}", zone_keys_,
                       spot_phrase(snapped(grid, pointer().spot, snap), now));
  }
  if (tool_ != Tool::add) return std::nullopt;
  // Its size is known once it has been tried.
  const Size size = trial_ && trial_->after->tokens.size() > now.tokens.size()
                        ? trial_->after->tokens.back().body->size
                        : Size::medium;
  return fmt::format("add: {{{}, {}, team: {}, at: {}{}}}", naming_keys(captioned(creature), now),
                     creature.empty() ? "hp: 20" : "like: " + yaml_scalar(creature), yaml_scalar(team),
                     foot_phrase(snapped_foot(grid, pointer().spot, size, snap), size, now),
                     elevation_keys(storey().bottom, now.map->scale));
}

void MapEditor::press(bool shift) {
  notice.clear();
  if (resolution_ && resolution_->pending) {
    notice = "Press Enter to apply the rolls, or Esc to drop them.";
    return;
  }
  drag_ = Drag{pixel_, camera.spot(pixel_)};
  switch (tool_) {
    case Tool::select:
    case Tool::sight: press_to_select(); break;
    case Tool::cast:
      drag_.reset();
      cast(shift);
      break;
    case Tool::add:
    case Tool::shift:
      refresh();
      if (act(*trial_line()) && tool_ == Tool::shift) take_tool(Tool::select);
      break;
    case Tool::draw: add_corner(); break;
    case Tool::erase:
      if (const auto token = pointer().token) {
        act("remove: " + token_phrase(*token, document.now()));
      } else if (const auto wall = obstruction_at(stage(), drag_->spot, false)) {
        act("erase: " + yaml_scalar(document.now().name_of(*wall)));
      }
      break;
    case Tool::ruler:
      corners_ = {
          snapped(document.now().map->grid, pointer().spot, snap == Snap::grid ? Snap::centres : snap)};
      break;
    case Tool::align: break;
  }
}

void MapEditor::press_to_select() {
  drag_->token = pointer().token;
  if (!drag_->token) return;
  selected = drag_->token;
  dismissed_ = document.revision();
}

void MapEditor::release() {
  if (!drag_) return;
  const Drag drag = *drag_;
  const bool selects = tool_ == Tool::select || tool_ == Tool::sight;
  if (drag.token && drag.moved) drop_token();
  if (tool_ == Tool::draw && drag.moved && !corners_.empty()) {
    add_corner();
    confirm();
  }
  if (tool_ == Tool::align && drag.moved) align_grid();
  drag_.reset();
  if (!selects || drag.moved || drag.token) return;
  const Encounter& now = document.now();
  if (const auto door = obstruction_at(stage(), drag.spot, true)) {
    act(fmt::format("{}: {}", now.board.is_open(*door) ? "close" : "open", yaml_scalar(now.name_of(*door))));
  } else if (tool_ == Tool::select) {
    selected.reset();
    dismissed_ = document.revision();
  }
}

void MapEditor::drop_token() {
  refresh();
  const std::string line = *trial_line();
  const TokenId id = *drag_->token;
  const Encounter& now = document.now();
  const bool refused = !trial_ || trial_->played.outcome.refusal;
  const Plan foot = refused ? Plan{} : plan((*trial_->after)[id].foot);
  drag_.reset();
  if (!refused && foot == plan(now[id].foot)) return;
  // In a fight it walks, so that the areas on its way act on it. Where it cannot, the GM still has the last
  // word.
  if (!refused && now.acting() &&
      act(fmt::format("move: {{token: {}, to: {}}}", token_phrase(id, now),
                      foot_phrase(foot, now[id].body->size, now)))) {
    return;
  }
  const std::string why = notice;
  if (act(line) && !why.empty()) notice = why + " It is put there all the same.";
}

void MapEditor::other_click() {
  if (tool_ == Tool::cast && aiming.area() != nullptr) {
    pinned = !pinned;
    advice_.reset();
    move(pixel_);
  } else if (tool_ == Tool::draw && !corners_.empty()) {
    confirm();
  } else {
    cancel();
  }
}

Plan MapEditor::drawing_spot() const {
  const Plan spot = pointer().spot;
  return joint_at(stage(), spot)
      .value_or(snapped(document.now().map->grid, spot, snap == Snap::grid ? Snap::corners : snap));
}

void MapEditor::add_corner() {
  const Plan spot = drawing_spot();
  if (!corners_.empty() && (spot == corners_.back() || spot == corners_.front())) {
    confirm();
    return;
  }
  corners_.push_back(spot);
  if (building == WallKind::solid || corners_.size() < 2) return;
  build(corners_);
  corners_.clear();
  if (building == WallKind::wall) corners_ = {spot};
}

void MapEditor::build(const std::vector<Plan>& corners) {
  constexpr std::array kinds{"wall", "door", "window", "curtain", "solid", "cover"};
  const Encounter& now = document.now();
  const char* kind = kinds[static_cast<std::size_t>(building)];
  const bool solid = building == WallKind::solid;
  const Plan& a = corners.front();
  const Plan& b = corners.back();
  std::vector<std::string> points;
  for (const Plan& corner :
       solid&& corners.size() == 2 ? std::vector<Plan>{a, {b.x(), a.y()}, b, {a.x(), b.y()}} : corners) {
    points.push_back(spot_phrase(corner, now));
  }
  std::string keys = fmt::format("points: [{}]", fmt::join(points, ", "));
  if (building == WallKind::half_cover) {
    keys += ", cover: half";
  } else if (!solid && building != WallKind::wall) {
    keys += fmt::format(", kind: {}", kind);
  }
  const Storey here = storey();
  const Coord top = building_height.steps > 0 ? here.bottom + building_height.steps : here.top;
  if (here.bottom > 0) keys += ", bottom: " + feet_phrase(here.bottom, now.map->scale);
  if (top != unlimited_height) keys += ", top: " + feet_phrase(top, now.map->scale);
  act(fmt::format("draw: {{{}: {{{}}}}}", solid ? "solid" : "wall", keys));
}

void MapEditor::align_grid() {
  const MapArt art = document.now().map->art.front();
  try {
    const Eigen::Vector2d per_step =
        maps::image_size(art.bytes()).cwiseQuotient((art.extent.high - art.extent.low).cast<double>());
    const Rect box = Rect::between(drag_->spot, camera.spot(pixel_));
    const Eigen::Vector2d corner = (box.low - art.extent.low).cast<double>().cwiseProduct(per_step);
    const double measured = (box.high - box.low).cast<double>().cwiseProduct(per_step).mean() / cells_dragged;
    // Most maps have a whole number of pixels a cell, and no hand is truer than a pixel over the whole drag.
    const double whole = std::round(measured);
    const double cell = std::abs(measured - whole) * cells_dragged < 1 ? whole : measured;
    // A line within a tenth of a cell of the image's edge is taken to be that edge's.
    const auto offset = [&](double at) { return at - cell * std::floor(at / cell + 0.1); };
    const Frame art_frame = camera(art.extent);
    document.rebase(scenario_for_image(document.image(), cell, offset(corner.x()), offset(corner.y())));
    // The image stays where it is on the screen, and the grid moves.
    const Rect extent = document.now().map->art.front().extent;
    camera.cell *= art_frame.size().x() / camera(extent).size().x();
    camera.corner += art_frame.low - camera(extent).low;
  } catch (const std::runtime_error& error) {
    notice = error.what();
  }
}

std::string MapEditor::hint() const {
  if (resolution_ && resolution_->pending)
    return "Type the players' rolls on the right. Enter applies them, and Esc drops them.";
  const char* dots = is_advised() && advice_->heat.best > 0 ? "; larger dots score more" : "";
  switch (tool_) {
    case Tool::select:
      return selected ? "Type a spell's name, or press 1 to 6 for a shape. Drag a token to move it. ? lists "
                        "the keys."
                      : "Click a token to act as it, or type a spell's name. Click a door to open it. ? "
                        "lists the keys.";
    case Tool::cast:
      if (aiming.area() == nullptr && aiming.feature->wall)
        return "Click one end of the wall, and then the other.";
      if (is_searching() && advice_->places.empty()) return "Looking for the best place… Esc gives up.";
      if (aiming.is_wall() && !is_advised())
        return aiming.pins.empty() ? "Click where the wall starts."
                                   : "Click where the wall ends, or Shift-click to make a corner.";
      if (aiming.area() == nullptr)
        return "Click a target. Shift-click to take several, and then press Enter.";
      if (aiming.area()->copies > 1 && !is_advised()) {
        return fmt::format("Click point {} of up to {}. Click a point twice to stop there and roll.",
                           aiming.pins.size() + 1, aiming.area()->copies);
      }
      if (is_advised() && advice_->places.size() == 1) {
        return fmt::format("This is the best place{}. Click to roll, or right-click to let go.", dots);
      }
      if (is_advised()) {
        return fmt::format(
            "Place {} of the best {}{}. Press 0 for the next, click to roll, or "
            "right-click to let go.",
            advice_->chosen + 1, advice_->places.size(), dots);
      }
      return pinned ? "Point at a token or a cell to see why. Click to roll, or right-click to let go."
                    : "Click to roll, or press 0 for the best place. Right-click pins the area, Page Up "
                      "raises it, and Esc puts it away.";
    case Tool::add: return "Pick a creature on the right, and click to add one. Esc stops.";
    case Tool::draw:
      return building == WallKind::solid
                 ? "Drag a box, or click each corner and press Enter."
                 : "Drag from end to end, or click each corner. Right-click ends a wall.";
    case Tool::erase: return "Click a wall or a token to erase it.";
    case Tool::ruler: return "Click where the ruler starts, and point at where it ends.";
    case Tool::sight:
      return "Click a token to see what it sees, and point at another for its cover and distance.";
    case Tool::shift: return "Click where the area goes.";
    case Tool::align:
      return fmt::format("Drag over a block of {0} by {0} cells of the image, from corner to corner.",
                         cells_dragged);
  }
  return {};
}

}  // namespace areacast::render
