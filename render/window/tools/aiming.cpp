#include "render/window/tools/aiming.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "geometry/board/space.hpp"
#include "render/window/tools/phrases.hpp"
#include "sim/files/output/log.hpp"
#include "sim/files/scenario.hpp"

namespace areacast::render {
namespace {

constexpr double degree = std::numbers::pi / 180;

std::string area_phrase(const Aiming& aiming, const Scale& scale) {
  const AreaSpec& area = aiming.bare;
  const auto key = [&](const char* name, Length length) {
    return fmt::format(", {}: {}", name, feet_phrase(length.steps, scale));
  };
  std::string keys = key(aiming.has_direction() ? "length" : "radius", area.size);
  if (area.shape == ShapeKind::line) keys += key("width", area.width);
  if (area.shape == ShapeKind::cube) keys = key("size", area.size) + ", face: bottom";
  if (area.shape == ShapeKind::cylinder) keys += key("height", area.height);
  return fmt::format("area: {{shape: {}{}}}", shape_words[static_cast<std::size_t>(area.shape)], keys);
}

/// A level heading, or a point to aim at if it is tilted. That point is never under the ground.
std::string direction_keys(const Point& from, int heading, int tilt, const Scale& scale) {
  if (tilt == 0 || (tilt < 0 && from.z() == 0)) return fmt::format(", heading: {}", heading);
  const double rise = std::sin(tilt * degree);
  const double length = tilt > 0 ? 20.0 * cell_steps : static_cast<double>(from.z()) / -rise;
  const double level = length * std::cos(tilt * degree);
  const Point offset{nearest_step(level * std::cos(heading * degree)),
                     nearest_step(level * std::sin(heading * degree)), nearest_step(length * rise)};
  return ", toward: " + point_phrase(from + offset, scale);
}

std::string pointed_keys(const Aiming& aiming, TokenId user, const Pointer& pointer,
                         const Encounter& encounter) {
  if (pointer.token && pointer.token != user && aiming.tilt == 0 && pointer.snap != Snap::free) {
    return ", toward: " + token_phrase(*pointer.token, encounter);
  }
  const Point anchor = encounter[user].body->anchor;
  const Eigen::Vector2d offset = (pointer.spot - plan(anchor)).cast<double>();
  const double notch = pointer.snap == Snap::free ? 1 : 5;
  const double heading = std::round(std::atan2(offset.y(), offset.x()) / degree / notch) * notch;
  return direction_keys(anchor, (static_cast<int>(heading) + 360) % 360, aiming.tilt, encounter.map->scale);
}

/// Each with a comma after it. `last` is left out, as it follows them.
std::string pin_phrases(const Aiming& aiming, const Plan& last, const Encounter& encounter) {
  std::string phrases;
  for (const Plan& pin : aiming.pins) {
    const bool closes_wall = aiming.is_wall() && &pin != &aiming.pins.back();
    if (pin != last || closes_wall) phrases += spot_phrase(pin, encounter) + ", ";
  }
  return phrases;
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
      point == usual ? spot_phrase(spot, encounter) : point_phrase(point, encounter.map->scale);
  const std::string others = pin_phrases(aiming, spot, encounter);
  std::string keys = others.empty() ? ", at: " + at : fmt::format(", at: [{}{}]", others, at);
  const AreaSpec& area = *aiming.area();
  const bool is_pointed = aiming.has_direction() || aiming.heading;
  if (area.stands(area.face_for(is_pointed)) && aiming.raise > 0) keys += ", floating: true";
  if (is_pointed) {
    keys += direction_keys(point, aiming.heading.value_or(0), aiming.tilt, encounter.map->scale);
  }
  return keys;
}

/// Lower is better, and nothing is no fit.
std::optional<int> fit(const std::string& name, const std::string& query) {
  if (name.starts_with(query)) return name.size() == query.size() ? 0 : 1;
  if (name.contains("_" + query)) return 2;
  if (name.contains(query)) return 3;
  std::size_t found = 0;
  for (const char letter : name) found += found < query.size() && letter == query[found] ? 1 : 0;
  return found == query.size() && name[0] == query[0] ? std::optional{4} : std::nullopt;
}

}  // namespace

Aiming Aiming::at_shape(ShapeKind shape, const Scale& scale) {
  constexpr std::array feet{20, 30, 60, 15, 10, 10};
  Aiming aiming;
  aiming.bare.shape = shape;
  aiming.bare.size = scale.length(feet[static_cast<std::size_t>(shape)]);
  aiming.bare.width = scale.length(5);
  aiming.bare.height = scale.length(40);
  return aiming;
}

bool Aiming::has_direction() const { return area() != nullptr && area()->points(); }

bool Aiming::is_wall() const {
  if (!feature || feature->range.kind == Range::Kind::self) return feature && feature->wall;
  return feature->wall || (feature->area && feature->area->takes_path());
}

bool Aiming::wants_more(const Plan& spot, bool shift) const {
  if (is_wall()) return pins.empty() || shift;
  return area() != nullptr && pins.size() + 1 < area()->copies && !std::ranges::contains(pins, spot);
}

bool Aiming::is_from_self(bool has_user) const {
  const Range::Kind range = feature ? feature->range.kind : Range::Kind::unlimited;
  const bool is_aura = area() != nullptr && area()->shape == ShapeKind::aura;
  return has_user && (range == Range::Kind::self ||
                      (range == Range::Kind::unlimited && !is_wall() && (has_direction() || is_aura)));
}

std::string Aiming::title(const Scale& scale) const {
  return feature ? captioned(feature->title) : area_text(bare, scale);
}

std::string choice_keys(const Aiming& aiming, std::optional<TokenId> user, const Encounter& encounter) {
  std::string keys = aiming.feature ? "feature: " + yaml_scalar(aiming.feature->name.text())
                                    : area_phrase(aiming, encounter.map->scale);
  if (!aiming.damage.empty()) keys += ", damage: " + yaml_scalar(aiming.damage);
  if (!aiming.save.empty())
    keys += fmt::format(", save: {{ability: {}, dc: {}, success: half}}", aiming.save, aiming.dc);
  if (user) keys += ", by: " + token_phrase(*user, encounter);
  if (aiming.advantage != Advantage::none)
    keys += aiming.advantage == Advantage::advantage ? ", advantage: true" : ", disadvantage: true";
  if (aiming.level) keys += fmt::format(", level: {}", *aiming.level);
  if (!aiming.option.empty()) keys += ", option: " + yaml_scalar(aiming.option.text());
  if (!aiming.spared.empty()) keys += ", spare: " + tokens_phrase(aiming.spared, encounter);
  return aiming.force ? keys + ", force: true" : keys;
}

std::optional<std::string> pointer_keys(const Aiming& aiming, std::optional<TokenId> user,
                                        const Pointer& pointer, const Encounter& encounter) {
  const AreaSpec* area = aiming.area();
  if (aiming.is_wall()) {
    const Plan end = snapped(encounter.map->grid, pointer.spot, pointer.snap);
    if (aiming.pins.empty() || aiming.pins == std::vector{end}) return std::nullopt;
    return fmt::format(", path: [{}{}]", pin_phrases(aiming, end, encounter), spot_phrase(end, encounter));
  }
  if (area == nullptr) {
    std::vector<TokenId> targets = aiming.is_from_self(user.has_value()) ? std::vector{*user} : aiming.picked;
    if (pointer.token && !aiming.is_from_self(user.has_value())) add_once(targets, *pointer.token);
    if (targets.empty()) return std::nullopt;
    return ", targets: " + tokens_phrase(targets, encounter);
  }
  if (aiming.is_from_self(user.has_value())) {
    const bool points = area->turns() || area->shape == ShapeKind::cube;
    return points ? pointed_keys(aiming, *user, pointer, encounter) : "";
  }
  if (area->shape != ShapeKind::aura) return placed_keys(aiming, user, pointer, encounter);
  if (!pointer.token) return std::nullopt;
  return ", at: " + token_phrase(*pointer.token, encounter);
}

std::vector<std::string> search_library(const Library& library, Library::Category category,
                                        std::string_view query) {
  const std::string key = key_form(query);
  std::vector<std::string> names = library.names(category);
  if (key.empty()) return names;
  std::erase_if(names, [&](const std::string& name) { return !fit(name, key); });
  std::ranges::stable_sort(names, {},
                           [&](const std::string& name) { return std::pair{*fit(name, key), name.size()}; });
  return names;
}

std::vector<FeatureRef> search_features(const Library& library, const Character* user, std::string_view query,
                                        std::size_t most) {
  std::vector<std::string> names = search_library(library, Library::Category::features, query);
  const auto owned = [&](const std::string& name) {
    return user != nullptr ? user->owned(FeatureName{name}) : nullptr;
  };
  std::ranges::stable_partition(names, [&](const std::string& name) { return owned(name) != nullptr; });
  std::vector<FeatureRef> found;
  for (std::size_t i = 0; i < names.size() && found.size() < most; ++i) {
    const OwnedFeature* own = owned(names[i]);
    const FeatureRef feature = own != nullptr ? own->feature() : library.feature(names[i]);
    if (!feature->is_passive()) found.push_back(feature);
  }
  return found;
}

}  // namespace areacast::render
