#include "render/window/tools/casting/aiming.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "geometry/board/space.hpp"
#include "render/window/tools/document/step_yaml.hpp"
#include "sim/files/output/log.hpp"
#include "sim/files/scenario.hpp"

namespace areacast::render {
namespace {

constexpr double degree = std::numbers::pi / 180;

constexpr int notch_degrees = 15;

const BareShape& bare_shape(ShapeKind kind) {
  return *std::ranges::find(bare_shapes, kind, &BareShape::kind);
}

std::string area_yaml(const Aiming& aiming, const Scale& scale) {
  const AreaSpec& area = aiming.bare;
  const auto key = [&](const char* name, Length length) {
    return fmt::format(", {}: {}", name, feet_yaml(length.steps, scale));
  };
  std::string keys = key(aiming.has_direction() ? "length" : "radius", area.size);
  if (area.shape == ShapeKind::line) keys += key("width", area.width);
  if (area.shape == ShapeKind::cube) keys = key("size", area.size) + ", face: bottom";
  if (area.shape == ShapeKind::cylinder) keys += key("height", area.height);
  return fmt::format("area: {{shape: {}{}}}", bare_shape(area.shape).word, keys);
}

/// A level heading, or a point to aim at if there is a tilt. That point is never under the ground.
std::string direction_keys(const Point& from, int heading, int tilt, const Scale& scale) {
  if (tilt == 0 || (tilt < 0 && from.z() == 0)) return fmt::format(", heading: {}", heading);
  const double rise = std::sin(tilt * degree);
  const double length = tilt > 0 ? 20.0 * cell_steps : static_cast<double>(from.z()) / -rise;
  const double level = length * std::cos(tilt * degree);
  const Point offset{nearest_step(level * std::cos(heading * degree)),
                     nearest_step(level * std::sin(heading * degree)), nearest_step(length * rise)};
  return ", toward: " + point_yaml(from + offset, scale);
}

std::string pointed_keys(const Aiming& aiming, TokenId user, const Pointer& pointer,
                         const Encounter& encounter) {
  if (pointer.token && pointer.token != user && aiming.tilt == 0 && pointer.snap != Snap::free) {
    return ", toward: " + token_yaml(*pointer.token, encounter);
  }
  const Point anchor = encounter[user].body->anchor;
  const Eigen::Vector2d offset = (pointer.spot - plan(anchor)).cast<double>();
  const double notch = pointer.snap == Snap::free ? 1 : 5;
  const double heading = std::round(std::atan2(offset.y(), offset.x()) / degree / notch) * notch;
  return direction_keys(anchor, (static_cast<int>(heading) + 360) % 360, aiming.tilt, encounter.map->scale);
}

/// The clicked points, each with a comma after it. `last` is left out, as the caller writes it next.
std::string clicked_points_yaml(const Aiming& aiming, const Plan& last, const Encounter& encounter) {
  std::string yaml;
  for (const Plan& point : aiming.clicked_points) {
    const bool closes_wall = aiming.is_wall() && &point != &aiming.clicked_points.back();
    if (point != last || closes_wall) yaml += spot_yaml(point, encounter) + ", ";
  }
  return yaml;
}

std::string placed_keys(const Aiming& aiming, std::optional<TokenId> user, const Pointer& pointer,
                        const Encounter& encounter) {
  const Board& board = encounter.board;
  const auto lifted = [&](const Plan& spot) {
    return Point{with_height(board, spot, pointer.floor + half_cell) + Point{0, 0, aiming.raise}};
  };
  Plan spot = snapped(encounter.map->grid, pointer.spot, pointer.snap);
  if (!user) spot = on_side_of(board, pointer.spot, spot, lifted(pointer.spot).z());
  const Point point = lifted(spot);
  const Point usual = with_height(board, spot, user ? encounter[*user].body->anchor.z() : half_cell);
  const std::string at =
      point == usual ? spot_yaml(spot, encounter) : point_yaml(point, encounter.map->scale);
  const std::string others = clicked_points_yaml(aiming, spot, encounter);
  std::string keys = others.empty() ? ", at: " + at : fmt::format(", at: [{}{}]", others, at);
  const AreaSpec& area = *aiming.area();
  const bool is_pointed = aiming.has_direction() || aiming.heading;
  if (area.stands(area.face_for(is_pointed)) && aiming.raise > 0) keys += ", floating: true";
  if (is_pointed) {
    keys += direction_keys(point, aiming.heading.value_or(0), aiming.tilt, encounter.map->scale);
  }
  return keys;
}

}  // namespace

Aiming Aiming::at_shape(ShapeKind shape, const Scale& scale) {
  Aiming aiming;
  aiming.bare.shape = shape;
  aiming.bare.size = scale.length(bare_shape(shape).feet);
  aiming.bare.width = scale.length(5);
  aiming.bare.height = scale.length(40);
  return aiming;
}

void Aiming::turn_by(int notches) {
  heading = ((heading.value_or(0) + notch_degrees * notches) % 360 + 360) % 360;
}

void Aiming::tilt_by(int notches) {
  if (has_direction()) tilt = std::clamp(tilt + notch_degrees * notches, -90, 90);
}

bool Aiming::has_direction() const { return area() != nullptr && area()->points(); }

bool Aiming::is_wall() const {
  if (!feature || feature->range.kind == Range::Kind::self) return feature && feature->wall;
  return feature->wall || (feature->area && feature->area->takes_path());
}

bool Aiming::wants_more(const Plan& spot, bool shift) const {
  if (is_wall()) return clicked_points.empty() || shift;
  return area() != nullptr && clicked_points.size() + 1 < area()->copies &&
         !std::ranges::contains(clicked_points, spot);
}

bool Aiming::is_from_self(bool has_user) const {
  const Range::Kind range = feature ? feature->range.kind : Range::Kind::unlimited;
  const bool is_aura = area() != nullptr && area()->shape == ShapeKind::aura;
  return has_user && (range == Range::Kind::self ||
                      (range == Range::Kind::unlimited && !is_wall() && (has_direction() || is_aura)));
}

std::string Aiming::title(const Scale& scale) const {
  return feature ? display_name(feature->title) : area_text(bare, scale);
}

std::string choice_keys(const Aiming& aiming, std::optional<TokenId> user, const Encounter& encounter) {
  std::string keys = aiming.feature ? "feature: " + yaml_scalar(aiming.feature->name.text())
                                    : area_yaml(aiming, encounter.map->scale);
  if (!aiming.damage.empty()) keys += ", damage: " + yaml_scalar(aiming.damage);
  if (!aiming.save.empty())
    keys += fmt::format(", save: {{ability: {}, dc: {}, success: half}}", aiming.save, aiming.dc);
  if (user) keys += ", by: " + token_yaml(*user, encounter);
  if (aiming.advantage != Advantage::none)
    keys += aiming.advantage == Advantage::advantage ? ", advantage: true" : ", disadvantage: true";
  if (aiming.level) keys += fmt::format(", level: {}", *aiming.level);
  if (!aiming.option.empty()) keys += ", option: " + yaml_scalar(aiming.option.text());
  if (!aiming.spared.empty()) keys += ", spare: " + tokens_yaml(aiming.spared, encounter);
  return aiming.force ? keys + ", force: true" : keys;
}

std::optional<std::string> pointer_keys(const Aiming& aiming, std::optional<TokenId> user,
                                        const Pointer& pointer, const Encounter& encounter) {
  const AreaSpec* area = aiming.area();
  if (aiming.is_wall()) {
    const Plan end = snapped(encounter.map->grid, pointer.spot, pointer.snap);
    if (aiming.clicked_points.empty() || aiming.clicked_points == std::vector{end}) return std::nullopt;
    return fmt::format(", path: [{}{}]", clicked_points_yaml(aiming, end, encounter),
                       spot_yaml(end, encounter));
  }
  if (area == nullptr) {
    std::vector<TokenId> targets = aiming.is_from_self(user.has_value()) ? std::vector{*user} : aiming.picked;
    if (pointer.token && !aiming.is_from_self(user.has_value())) add_once(targets, *pointer.token);
    if (targets.empty()) return std::nullopt;
    return ", targets: " + tokens_yaml(targets, encounter);
  }
  if (aiming.is_from_self(user.has_value())) {
    const bool points = area->turns() || area->shape == ShapeKind::cube;
    return points ? pointed_keys(aiming, *user, pointer, encounter) : "";
  }
  if (area->shape != ShapeKind::aura) return placed_keys(aiming, user, pointer, encounter);
  if (!pointer.token) return std::nullopt;
  return ", at: " + token_yaml(*pointer.token, encounter);
}

}  // namespace areacast::render
